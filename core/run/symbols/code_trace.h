// Which instructions a run reaches.
#pragma once

#include <bitset>

#include "core/run/runner.h"

namespace qixlab {

struct CodeTrace {
  std::bitset<0x10000> ran;
  std::bitset<0x10000> called;  // through a register or a table, which the code alone does not show
};

// By CPU. Following the 6802 too takes several times as long.
std::vector<CodeTrace> traceCode(const RunSetup& setup, int64_t frames, bool withSound);

}  // namespace qixlab
