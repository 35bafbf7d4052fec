#include "frontend/footage/measure/helix_figures.h"

#include <algorithm>

#include "core/helix/roms.h"
#include "frontend/footage/measure/game_meter.h"

namespace qixlab {
namespace {

// Whether a run leaves paint of both kinds, which costs far less to find out than measuring it.
bool paintsBothBoxes(const RunSetup& setup) {
  constexpr int kMoreThanALine = 300;
  Runner runner(setup);
  runner.runTo(setup.replay.length());
  const auto& pixels = runner.board().picture().raster;
  return std::ranges::count(pixels, kGame.fastFill) > 2 * kMoreThanALine &&
         std::ranges::count(pixels, kGame.slowFill) > kMoreThanALine;
}

template <class See>
void showRun(const RunSetup& setup, int64_t frames, See see) {
  Runner runner(setup);
  PictureReader reader({{}, {}, {255}});
  for (FootagePicture picture; runner.frames() < frames; see(picture)) {
    runner.step();
    reader.take(upright(runner.board().picture()), picture);
  }
}

}  // namespace

Replay showcaseReplay(int attempt, int fillFrames, int fuseFrames) {
  using namespace control;
  const std::pair<Controls, int> moves[] = {
      {0, 30},         {kCoin1, 6},         {0, 14 + 7 * attempt}, {kStart1, 6},
      {0, 50},         {kUp | kSlow, 20},   {kLeft | kSlow, 92},   {kDown | kSlow, 22},
      {0, fillFrames}, {kLeft, 28},         {kUp | kFast, 50},     {kRight | kFast, 84},
      {0, fuseFrames}, {kDown | kFast, 52}, {0, fillFrames + 20}};
  Replay replay;
  int64_t frame = 0;
  for (const auto& [controls, frames] : moves) {
    if (frames > 0) replay.changes.push_back({frame, controls});
    frame += frames;
  }
  replay.changes.push_back({frame, 0});
  return replay;
}

GameFigures measureRun(const RunSetup& setup, int64_t frames) {
  GameMeter meter(kFrameRate, {});
  showRun(setup, frames, [&](const FootagePicture& picture) { meter.add(picture); });
  return meter.finish();
}

// If HELIX changes so that no attempt lives, the last still gives what it can.
GameFigures measureHelix(double qixFrames) {
  constexpr double kMostQixFrames = 1500;  // before the Sparx have had three lives
  constexpr int kPacedFillFrames = 10;
  constexpr int kFuseFrames = 110;
  RunSetup setup{.program = helixProgram()};
  for (int attempt = 0; attempt < kShowcaseAttempts; ++attempt) {
    setup.replay = showcaseReplay(attempt, kPacedFillFrames, kFuseFrames);
    if (paintsBothBoxes(setup)) break;
  }
  GameFigures figures = measureRun(setup, setup.replay.length());

  if (qixFrames < 2 * figures.framesInPlay) return figures;
  // A game that nobody plays has nothing in it but the Qix and the Sparx, so nothing else need be looked for.
  setup.replay.changes.resize(5);
  MovementSpotter spotter({});
  std::vector<Observation> seen;
  showRun(setup, std::llround(std::min(qixFrames, kMostQixFrames)),
          [&, open = Area::wholeField()](const FootagePicture& picture) {
            seen.emplace_back();
            seen.back().time = static_cast<double>(seen.size());
            spotter.add(picture.luma, open, seen.back());
          });
  QixMeter qix;
  qix.add(between(seen, static_cast<double>(setup.replay.length()) + 2 * kNoticeable, INFINITY));
  PlayFigures longer;
  qix.report(longer, 1);
  std::tie(figures.qixLength, figures.qixSpeed) = std::pair(longer.qixLength, longer.qixSpeed);
  return figures;
}

}  // namespace qixlab
