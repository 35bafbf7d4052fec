// The log has no registers. Running a frame's steps again on the CPU's model, with the logged reads, gives
// them.
#pragma once

#include "core/debug/history.h"

namespace qixlab::debug {

struct RegisterWatch {
  CpuId cpu;
  Register which;
  uint8_t flag = 0;  // one bit of CC

  int valueIn(const Registers& registers) const {
    return flag != 0 ? static_cast<int>((registers.cc & flag) != 0) : registerValue(registers, which);
  }
  bool isSetBy(const Edit& edit) const;
};

struct RegisterChange {
  Position before;
  Position after;
  uint16_t pc;
  int old;
  int value;
};

// In order, by the steps whose successors start in this frame, which must be in LogDetail::Bus. The user's
// own changes are not among them.
std::vector<RegisterChange> registerChanges(History& history, const Frame& frame, const RegisterWatch& watch);

}  // namespace qixlab::debug
