// The limits that make `qixlab profile` fail, for a CI job.
#pragma once

#include "frontend/profile/baseline.h"

namespace qixlab {

struct ProfileGates {
  bool wrong = false;
  bool overrun = false;
  bool slower = false;
  std::optional<Cycles> maxCycles;       // of a capture; in a program that has none, as the next
  std::optional<Cycles> maxFrameCycles;  // of a pass; in a CPU that marks none, of a frame's work
};

// A sentence for each limit that was passed. Only the fills that were asked for count, and only frames of
// play.
std::vector<std::string> failedGates(const ProfileGates& gates, const ProfileResult& result,
                                     const BaselineComparison* baseline);

}  // namespace qixlab
