// The figures of a profile's JSON by which it can be compared with another.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/profile/pass_meter.h"

namespace qixlab {

struct ProfileFigures {
  static constexpr size_t kMaxBytes = 256 << 20;
  static constexpr int kDeepest = 32;

  struct Capture {
    std::string label;
    int64_t cycles = 0;
    int64_t expectedPixels = 0;
  };
  struct Line {
    std::string cpu, routine, place, source;
    int64_t cycles = 0;
    bool copied = false;
    bool waiting = false;
  };
  struct Run {
    std::string fill;
    int64_t cycles = 0;
    std::vector<Capture> captures{};
    std::map<std::pair<std::string, std::string>, int64_t> routines{};  // by CPU and name
    std::vector<Line> lines{};
  };
  struct Cpu {
    int64_t work = 0;
    int64_t busiest = 0;
    std::optional<int64_t> overruns{};  // in play, which 1.0 did not give
    int64_t passes = 0;                 // these three are 0 before 1.2, and without a frame_done
    int64_t passCycles = 0;
    int64_t longestPass = 0;

    [[nodiscard]] int64_t meanPass() const { return PassTotals{passes, passCycles}.mean(); }
  };

  std::string timing;
  int64_t firstFrame = 0;
  int64_t frames = 0;               // 0 for a list
  std::map<std::string, Cpu> cpus;  // of a game
  std::vector<Run> runs;
};

// Throws InputError, naming `name`, unless `json` came from `profile --json`.
ProfileFigures parseProfileFigures(std::string_view json, const std::string& name);

}  // namespace qixlab
