// Everything in which the timings differ, as named rules. docs/accuracy.md says how each is known.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "core/board/timing.h"
#include "cpu_model/m6802/state.h"
#include "cpu_model/m6809/state.h"

namespace qixlab {

// The defaults are MAME 0.251's.
struct TimingRules {
  int mameVersion = 251;  // after "0."; 0 for the real board

  M6809Rules m6809{.haltingOpcodesHalt = false,
                   .extraPrefixesAreSkipped = false,
                   .unassignedRunsUnprefixed = false,
                   .ccAndDpFillBothBytes = true};
  bool resetTakesCycles = false;  // a 6809 reads its reset vector on the bus, in four cycles

  M6802Rules m6802{};
  // What follows CLI, SEI, TAP, RTI or WAI at once is run before their own cycles are counted.
  bool countsHeldCyclesLate = true;
  bool irqChangesCanCross = false;  // see IrqLine

  bool crtcWaitsForARaster = false;  // its first line starts once its registers are valid, not at power-on
  bool newRastersSpoilThePicture = true;  // see video/mame_bitmaps.h
  bool volumePinsFloatHigh = false;       // while they are inputs

  bool sharedRamStealsCycles = false;
  bool doorGuardsNvram = false;
  uint8_t undrivenVideoBus = 0;  // what the video CPU reads where no device answers
};

inline constexpr std::array<TimingRules, kTimings.size()> kTimingRules{{
    {},
    {.mameVersion = 0,
     .m6809 = {},
     .m6802 = kSilicon6802,
     .countsHeldCyclesLate = false,
     .newRastersSpoilThePicture = false,
     .sharedRamStealsCycles = true,
     .doorGuardsNvram = true,
     .undrivenVideoBus = 0xFF},
    {.mameVersion = 276,
     .m6809 = {.unassignedRunsUnprefixed = false, .ccAndDpFillBothBytes = true},
     .resetTakesCycles = true,
     .m6802 = {.clearReadsFirst = true, .holdsOnlyWhenUnmasking = true, .unassignedCycles = 4},
     .irqChangesCanCross = true,
     .crtcWaitsForARaster = true,
     .volumePinsFloatHigh = true},
}};

constexpr const TimingRules& rulesOf(Timing timing) { return kTimingRules[static_cast<size_t>(timing)]; }

struct MeasuredMame {
  int version;  // after "0."
  std::string_view name;
  Timing timing;
};

inline constexpr std::array<MeasuredMame, 3> kMeasuredMames{{{251, "mame-0.251", Timing::Mame},
                                                             {276, "mame-0.276", Timing::Mame276},
                                                             {289, "mame-0.289", Timing::Mame276}}};

// By timingName(), or by the name of a measured MAME.
constexpr std::optional<Timing> findTiming(std::string_view name) {
  for (const Timing timing : kTimings) {
    if (name == timingName(timing)) return timing;
  }
  for (const MeasuredMame& mame : kMeasuredMames) {
    if (name == mame.name) return mame.timing;
  }
  return std::nullopt;
}

inline MeasuredMame nearestMeasuredMame(int version) {
  return std::ranges::min(kMeasuredMames, {},
                          [&](const MeasuredMame& mame) { return std::abs(mame.version - version); });
}

}  // namespace qixlab
