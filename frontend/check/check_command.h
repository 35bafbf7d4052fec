// `qixlab check`: runs a program, and lists its mistakes.
#pragma once

#include "core/check/fault.h"
#include "frontend/setup/setup.h"

namespace qixlab {

struct CheckOptions {
  static constexpr int64_t kFramesWithoutReplay = 3000;
  static constexpr int64_t kFramesAfterReplay = 300;

  SetupOptions setup;
  int64_t frames = 0;  // 0 for the default
  std::string json;
  check::FaultKinds allowed = 0;
};

// False if there are faults.
bool runCheck(const CheckOptions& options);

}  // namespace qixlab
