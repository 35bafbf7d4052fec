// Profiles a cabinet, and notes each frame of play that either 6809 overruns.
#pragma once

#include <fmt/format.h>

#include "core/helix/profiler.h"
#include "core/helix/roms.h"
#include "core/profile/frame_phase.h"
#include "tests/roms_free/helix/cabinet.h"

namespace qixlab::helix {

class Timekeeper {
 public:
  // Keeps the cabinet's watcher, and must outlive its frames.
  explicit Timekeeper(Cabinet& cabinet) : profiler_(cabinet.board, helixSymbols()) {
    cabinet.log = &log_;
    cabinet.watcher = [this, other = cabinet.watcher](const Cabinet& watched) {
      check(watched);
      if (other) other(watched);
    };
  }
  Timekeeper(const Timekeeper&) = delete;
  Timekeeper& operator=(const Timekeeper&) = delete;

  bool capturesMayOverrun = false;
  std::vector<std::string> overruns;
  int wrongFills = 0;
  int mostCorners = 0;  // of a line that closed

 private:
  void check(const Cabinet& cabinet) {
    profiler_.addFrame(cabinet.board, log_);
    for (const CaptureRecord& record : profiler_.justFinished()) {
      wrongFills += record.correct == true ? 0 : 1;
      if (record.capture) mostCorners = std::max(mostCorners, record.capture->corners());
    }
    const std::optional<Cycles> change = std::max(screenChangeIn(profiler_.timeline(CpuId::Data)),
                                                  screenChangeIn(profiler_.timeline(CpuId::Video)));
    for (const CpuId cpu : k6809s) {
      const bool inPlay = phases_[cpu].phaseOf(profiler_.timeline(cpu), change) == FramePhase::Play;
      if (!inPlay || !profiler_.budget().cpus[cpu].overrun) continue;
      if (capturesMayOverrun && cpu == CpuId::Video && cabinet.phase() == Phase::Fill) continue;
      overruns.push_back(fmt::format("frame {}: {} CPU, in mode {} and phase {}", log_.frame, cpuName(cpu),
                                     cabinet.byte("mode"), cabinet.byte("phase")));
    }
  }

  FrameLog log_;
  Profiler profiler_;
  Per6809<PhaseTracker> phases_{PhaseTracker(helixSymbols().data.get()),
                                PhaseTracker(helixSymbols().video.get())};
};

}  // namespace qixlab::helix
