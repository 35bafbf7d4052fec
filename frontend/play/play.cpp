#include "frontend/play/play.h"

#include <fmt/format.h>

#include <thread>

#include "frontend/play/pacer.h"
#include "frontend/play/pacing_stats.h"
#include "frontend/play/player.h"
#include "frontend/system/signals.h"

namespace qixlab {

void play(PlayOptions options) {
  if (!options.dropped.empty()) options.setup = withDroppedFile(options.setup, options.dropped);
  const GentleStop stop;
  Player player(options, UserFiles::fromEnvironment());
  Pacer pacer(Pacer::Clock::now());
  PacingStats stats;
  while (player.running() && !stop.takeRequest()) {
    // Sleeping comes first, so that the controls are read just before the frame that uses them.
    std::this_thread::sleep_until(pacer.due());
    player.handleEvents();
    const Pacer::Clock::time_point now = Pacer::Clock::now();
    while (player.running() && pacer.takeFrame(now)) {
      stats.countFrame();
      stats.charge(PacingStats::Emulation, [&] { player.tick(); });
    }
    stats.charge(PacingStats::Drawing, [&] { player.drawPanes(); });
    stats.charge(PacingStats::Presenting, [&] { player.present(); });
  }
  if (options.stats) fmt::print("{}sound        {}\n", stats.report(), player.soundReport());
  player.finish();
}

}  // namespace qixlab
