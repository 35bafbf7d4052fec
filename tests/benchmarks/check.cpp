// What checking costs the host, against profiling the same run. It fails past three times.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "core/check/checker.h"
#include "frontend/profile/measure_profile.h"

namespace qixlab {
namespace {

constexpr double kMostTimesAProfile = 3;

double leastProcessorSeconds(const auto& job) {
  double least = 1e9;
  for (int run = 0; run < 3; ++run) {
    const std::clock_t start = std::clock();
    job();
    least = std::min(least, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return least;
}

bool isQuickEnough(const std::string& name, const SetupOptions& options) {
  const Setup setup = loadSetup(options);
  const int64_t frames = setup.replay.length();
  const double profiled = leastProcessorSeconds([&] { profilePlay(setup, frames); });
  const double checked = leastProcessorSeconds([&] {
    Runner runner(setup);
    runner.observe(check::checkerOf(setup.program));
    runner.runTo(frames);
  });
  const double scale = 1e6 / static_cast<double>(frames);
  fmt::print("{:<8} profiled {:6.1f} us a frame, checked {:6.1f}: {:.2f} x\n", name, scale * profiled,
             scale * checked, checked / profiled);
  return checked <= kMostTimesAProfile * profiled;
}

bool timeChecking() {
  const std::string root = QIXLAB_SOURCE_DIR;
  SetupOptions options;
  options.replay = root + "/roms_free/helix/demos/bot.replay";
  bool quick = isQuickEnough("HELIX", options);
  for (const std::string game : {"birch", "rowan"}) {
    options.source = fmt::format("{}/tests/games/{}", root, game);
    options.replay = options.source + "/replays/1.replay";
    quick = isQuickEnough(game, options) && quick;
  }
  return quick;
}

}  // namespace
}  // namespace qixlab

int main() {
  try {
    return qixlab::timeChecking() ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
