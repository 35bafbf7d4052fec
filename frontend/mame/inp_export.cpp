#include "frontend/mame/inp_export.h"

#include <fmt/format.h>

#include "core/formats/inp.h"
#include "frontend/mame/program.h"

namespace qixlab {

std::string exportInp(const Setup& setup, int64_t frames, Timing mame) {
  Runner runner({setup.program, mame, setup.nvram, setup.replay, PowerOnRam{}});
  std::vector<Cycles> frameStarts;
  for (int64_t frame = 0; frame < frames; ++frame) {
    frameStarts.push_back(runner.board().state().now);
    runner.step();
  }
  return formatInp(setup.program.roms().mameName, setup.replay, frameStarts, rulesOf(mame).mameVersion);
}

Timing timingForInp(const std::string& mame, const SetupOptions& options, const Setup& setup) {
  const Timing own = setup.timing == Timing::Board ? Timing::Mame : setup.timing;
  const bool named = !options.timing.empty() && setup.timing != Timing::Board;
  return !mame.empty() || (!named && findProgram("mame")) ? timingToFollow(findMame(mame)) : own;
}

void warnOfWhatInpLacks(const std::string& path, const Setup& setup, Timing mame) {
  if (setup.nvram != Nvram{}) {
    warn(path + ": a .inp holds no NVRAM, and this run starts with some; MAME needs the same in nvram/" +
         setup.program.roms().mameName + "/nvram");
  }
  if (setup.powerOnRam() != PowerOnRam{})
    warn(path + ": MAME's RAM starts as zeroes and this run's does not, so it may play differently");
  if (setup.timing != mame) {
    warn(fmt::format(
        "{}: it is for MAME 0.{}, whose timing is not this run's ({}), so it may play differently", path,
        rulesOf(mame).mameVersion, timingName(setup.timing)));
  }
}

}  // namespace qixlab
