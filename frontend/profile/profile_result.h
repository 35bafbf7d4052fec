// Everything that `qixlab profile` found, from which each of its outputs is made.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/helix/profiler.h"
#include "core/helix/strategies.h"
#include "frontend/profile/play_summary.h"
#include "frontend/report/short_paths.h"

namespace qixlab {

// The captures that get charts and pictures. The tables have them all.
inline constexpr size_t kIllustratedCaptures = 100;

struct ReportedCapture {
  CaptureRecord record;
  std::string paintedPng;  // both empty unless the HTML report shows this capture
  std::string touchedPng;
  size_t listed = 0;  // its index in the list that it came from
  bool inMaze = false;
};

struct FillTotals {
  ActivityCycles parts;
  int64_t pixels = 0;
  Cycles dearest = 0;  // of one capture
  Cycles median = 0;
  Cycles inMazes = 0;
  int mazes = 0;
  int framesOverBudget = 0;
  int memory = 0;  // the peak
  int wrong = 0;

  [[nodiscard]] Cycles cycles() const { return parts.total(); }
  [[nodiscard]] double cyclesPerPixel() const {
    return pixels == 0 ? 0 : static_cast<double>(cycles()) / static_cast<double>(pixels);
  }
};

// One strategy on a capture list, or the captures of a game as it was played.
struct FillRun {
  std::string name;
  bool own = false;
  bool asked = true;  // and not only there to be compared with
  std::vector<ReportedCapture> captures;

  struct Cpu {
    CpuId id;
    std::shared_ptr<const CodeMap> code;  // null without symbols
    HotSpots spots;
  };
  std::vector<Cpu> cpus;  // the video CPU first; for a list, it alone during its captures

  [[nodiscard]] FillTotals totals() const;
};

struct CaptureShape {
  int corners = 0;
  int lineLength = 0;
};

struct ProfileResult {
  std::string source;  // the replay or the list
  Timing timing = Timing::Mame;
  bool estimated = false;  // its waiting is
  bool estimatedCaptures = false;
  std::optional<PlaySummary> play;  // if the one run is a game; otherwise all the runs share a list
  std::vector<std::string> labels;  // of the captures
  std::vector<FillRun> runs;
  std::vector<std::optional<CaptureShape>> shapes;  // of the captures, where they are known
  bool byScreen = false;                            // the captures matter only in sum
  bool marksCaptures = true;                        // false of one whose source marks none
  FillStrategy defaultStrategy = FillStrategy::Polygon;
  ShortPaths paths;  // of the sources

  // Takes absolute paths out of all that the reports name. `project` is the folder of the sources, if known.
  void shortenPaths(const std::string& project);

  // Those that were always right come first; then the cheapest.
  [[nodiscard]] std::vector<const FillRun*> ranking() const;
  // The user's own if there is one, and else the winner.
  [[nodiscard]] const FillRun& mainRun() const;
  // The number, from 1, of the capture that a frame of the game was part of.
  [[nodiscard]] std::optional<size_t> captureOf(const NotedFrame& frame) const;
};

}  // namespace qixlab
