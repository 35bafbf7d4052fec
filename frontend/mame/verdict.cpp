#include "frontend/mame/verdict.h"

#include <fmt/format.h>

#include <atomic>
#include <mutex>
#include <utility>

#include "core/diagnostics/diagnostics.h"
#include "core/formats/png.h"
#include "core/io/files.h"
#include "frontend/mame/bus.h"
#include "frontend/mame/frames.h"
#include "frontend/system/parallel.h"
#include "roms_free/free_roms.h"

namespace qixlab {
namespace {

constexpr int64_t kFramesAfterReplay = 280;

struct Verdict {
  std::string name;
  std::string text;
  bool equal = false;
  std::optional<Image> picture{};
};

class MameJudge {
 public:
  explicit MameJudge(const MameComparisonOptions& options)
      : mame_(findMame(options.mame)), picture_(options.picture), timing_(timingToFollow(mame_)) {
    refuseClashes({mame_}, {picture_});
    fmt::print("MAME {} ({})\n", mameVersion(mame_), mame_.string());
  }

  Timing timing() const { return timing_; }

  Verdict frames(const std::string& name, const Setup& setup, int64_t count, bool quietly = false) const {
    if (count <= kFirstComparedFrame)
      throw InputError("--frames", "comparison starts at frame 2, so give at least 3");
    const std::optional<FrameDifference> difference = compareFramesWithMame(mame_, setup, count, quietly);
    if (difference) return {name, difference->describe(), false, difference->sideBySide()};
    return {name, fmt::format("frames {} to {} are equal in every pixel", kFirstComparedFrame, count - 1),
            true};
  }

  Verdict bus(const std::string& name, const Setup& setup, int64_t count, bool quietly = false) const {
    const auto& [cycles, dacWrites, difference] = compareBusWithMame(mame_, setup, count, quietly);
    if (!difference.empty()) return {name, difference, false};
    return {name,
            fmt::format("{} frames of bus cycles are equal: data {}, video {}, sound {} ({} to the DAC)",
                        count, cycles[0], cycles[1], cycles[2], dacWrites),
            true};
  }

  // Returns whether it was equal.
  bool announce(const Verdict& verdict) const {
    say(verdict.name, verdict.text);
    if (verdict.picture) {
      writeFile(picture_, encodePng(*verdict.picture));
      say(picture_, "ours, MAME's and the difference");
    }
    return verdict.equal;
  }

 private:
  static void say(const std::string& name, const std::string& text) {
    fmt::print("{}: {}\n", name, text);
    std::fflush(stdout);
  }

  std::filesystem::path mame_;
  std::string picture_;
  Timing timing_;
};

Setup diagnosticSetup(const std::string& name, Timing timing) {
  SetupOptions options;
  options.timing = timingName(timing);
  options.diagnostic = name;
  return loadSetup(options);
}

using Comparison = std::function<Verdict()>;

// Runs them on every core, and announces them in their order, as far as the first difference.
bool allAreEqual(const MameJudge& judge, const std::vector<Comparison>& comparisons) {
  std::mutex lock;
  std::vector<std::optional<Verdict>> verdicts(comparisons.size());
  size_t announced = 0;
  std::atomic<bool> equal = true;
  try {
    forEachInParallel(comparisons.size(), [&](size_t index) {
      if (!equal) return;
      Verdict verdict = comparisons[index]();
      const std::lock_guard held(lock);
      verdicts[index] = std::move(verdict);
      while (equal && announced < verdicts.size()) {
        const std::optional<Verdict> next = std::exchange(verdicts[announced], std::nullopt);
        if (!next) break;
        equal = judge.announce(*next);
        ++announced;
      }
    });
  } catch (...) {
    if (equal) throw;  // otherwise it came after the difference, where one core would not have got to
  }
  return equal;
}

bool compareEverything(const MameJudge& judge) {
  constexpr int kHelixFrames = 10'000;
  constexpr int kDiagnosticFrames = 200;
  constexpr int kDiagnosticBusFrames = 40;
  constexpr int kRandomPrograms = 200;
  constexpr int kRandomFrames = 70;  // two passes over the cases
  constexpr int kLinkPrograms = 30;
  constexpr int kLinkBusFrames = 3;

  Setup helix = loadSetup({});
  helix.timing = judge.timing();
  helix.replay = parseReplay(freeSource("helix/demos/bot.replay").value(), "bot.replay");
  // Nothing else is announced while the first runs, so it alone may show its progress.
  std::vector<Comparison> comparisons{
      [&] { return judge.frames("HELIX", helix, std::max<int64_t>(kHelixFrames, helix.replay.length())); }};
  const auto add = [&](auto compare, const std::string& name, int frames) {
    comparisons.emplace_back([=, &judge] {
      return (judge.*compare)(name, diagnosticSetup(name, judge.timing()), frames, /*quietly=*/true);
    });
  };
  for (const std::string& name : diagnosticNames()) {
    add(&MameJudge::frames, name, kDiagnosticFrames);
    add(&MameJudge::bus, name, kDiagnosticBusFrames);
  }
  for (int seed = 1; seed <= kRandomPrograms; ++seed)
    add(&MameJudge::frames, fmt::format("random-{}", seed), kRandomFrames);
  for (int seed = 1; seed <= kLinkPrograms; ++seed)
    add(&MameJudge::bus, fmt::format("random-link-{}", seed), kLinkBusFrames);
  return allAreEqual(judge, comparisons);
}

}  // namespace

bool compareWithMame(const MameComparisonOptions& options) {
  if (options.all) return compareEverything(MameJudge(options));
  Setup setup = loadSetup(options.setup);
  refuseClashes(setup.inputs, {options.picture});
  const MameJudge judge(options);
  // Both sides get the same controls, so it does not matter which MAME a replay was made with.
  if (options.setup.timing.empty() && setup.timing != Timing::Board) setup.timing = judge.timing();
  if (setup.timing != judge.timing())
    warn(
        fmt::format("this MAME does not model --timing {}, so expect differences", timingName(setup.timing)));
  if (setup.powerOnRam() != PowerOnRam{})
    warn("MAME's RAM starts as zeroes and this run's does not, so expect differences");
  const std::string& name = setup.program.name();
  const int64_t frames = options.frames != 0 ? options.frames : setup.replay.length() + kFramesAfterReplay;
  return judge.announce(options.bus ? judge.bus(name, setup, frames) : judge.frames(name, setup, frames));
}

}  // namespace qixlab
