// The bot's game that ships as roms_free/helix/demos/bot.replay. Any change to the ROMs' timing can derail
// it; QIXLAB_WRITE_DEMO=1 has the bot play it afresh.
#include <gtest/gtest.h>

#include "core/helix/profiler.h"
#include "core/helix/roms.h"
#include "core/io/files.h"
#include "core/profile/frame_phase.h"
#include "core/run/runner.h"
#include "tests/roms_free/helix/bot.h"
#include "tests/roms_free/helix/referee.h"
#include "tests/support/environment.h"

namespace qixlab::helix {
namespace {

constexpr int kDemoPlayFrames = 10'000;

std::string botDemoPath() { return sourcePath("roms_free/helix/demos/bot.replay"); }

void enterInitialsAsBot(Cabinet& cabinet) {
  cabinet.await(Phase::Initials);
  for (const char letter : std::string("BOT")) {
    while (cabinet.peek(symbol("initials") + static_cast<int>(std::string("BOT").find(letter))) != letter)
      cabinet.press(letter < 'N' ? control::kUp : control::kDown);
    cabinet.press(control::kFast);
  }
}

void writeBotDemo() {
  Cabinet cabinet;
  int playFrames = 0;
  cabinet.watcher = [&](const Cabinet& game) { playFrames += game.phase() == Phase::Play ? 1 : 0; };
  cabinet.hold(0, 80);
  cabinet.start();
  Bot bot(1981);
  while (cabinet.screen() <= 4 || playFrames < kDemoPlayFrames) {
    const int screen = cabinet.screen();
    bot.style = {.mostPercent = screen == 2 ? 5.0 : 14.0};
    if (screen == 3) bot.style = {.ideas = 120, .trials = 60, .mostPercent = 4, .splits = true};
    bot.playUntil(cabinet, [&](const Cabinet& game) { return game.screen() > screen; });
  }
  while (cabinet.lives() > 0) {  // it leaves each life out on a line, to the Qix or the fuse
    cabinet.await(Phase::Play);
    cabinet.hold(control::kUp | control::kFast, 30);
    cabinet.await(Phase::Death);
    cabinet.await(cabinet.lives() > 1 ? Phase::Pause : Phase::Initials);
  }
  enterInitialsAsBot(cabinet);
  cabinet.hold(0, 120);

  Replay replay;
  for (size_t frame = 0; frame < cabinet.played.size(); ++frame)
    replay.hold(static_cast<int64_t>(frame), cabinet.played[frame]);
  replay.changes.push_back({static_cast<int64_t>(cabinet.played.size()), 0});
  writeFile(botDemoPath(),
            "# A whole game by the test bot, from zeroed NVRAM. docs/helix.md says how to make it afresh.\n" +
                formatReplay(replay));
}

TEST(HelixBotDemo, ClearsFourScreensAndSplitsTwoQix) {
  if (std::getenv("QIXLAB_WRITE_DEMO") != nullptr) writeBotDemo();
  const Replay replay = parseReplay(readFile(botDemoPath(), kReplayFileLimit), "bot.replay");
  Cabinet cabinet(Referee::guardedNvram({}), Timing::Mame);
  Referee referee(fullRun() ? 4 : 512);
  referee.watch(cabinet);
  int screen = 0;
  int multiplier = 0;
  while (std::ssize(cabinet.played) < replay.length()) {
    cabinet.frame(replay.at(std::ssize(cabinet.played)));
    if (cabinet.mode() != Mode::Game) continue;
    screen = cabinet.screen();
    multiplier = cabinet.byte("multiplier");
  }
  ASSERT_GT(screen, 4)
      << "The ROMs have changed. Run this test with QIXLAB_WRITE_DEMO=1 and commit the replay.";
  EXPECT_GT(multiplier, 1);
  EXPECT_GE(referee.playFrames, kDemoPlayFrames);
  EXPECT_TRUE(cabinet.shows("BOT"));
}

TEST(HelixBotDemo, IsTheSameGameOnARealBoardWithAnyRam) {
  const Replay replay = parseReplay(readFile(botDemoPath(), kReplayFileLimit), "bot.replay");
  std::mt19937 random(1);
  Nvram neverSaved;
  std::ranges::generate(neverSaved, random);
  Board emulated(helixRoms());
  Board real(helixRoms(), Timing::Board, neverSaved, {PowerOnRam::Pattern::Random});
  for (int64_t frame = 0; frame < replay.length(); ++frame) {
    for (Board* board : {&emulated, &real}) board->runFrame(replay.at(frame));
    if (frame % 100 == 99) {
      ASSERT_TRUE(real.state().video.ram == emulated.state().video.ram) << "frame " << frame;
    }
  }
}

TEST(HelixBotDemo, OnlyBootAndScreenChangesOverrunAFrame) {
  const Replay replay = parseReplay(readFile(botDemoPath(), kReplayFileLimit), "bot.replay");
  Runner runner({.program = helixProgram(), .replay = replay});
  const Profiler& profiler =
      runner.observe([](const Board& board) { return Profiler(board, helixSymbols()); });
  PhaseTracker phases(helixSymbols().video.get());
  size_t captures = 0;
  int64_t watchedUntil = 0;
  while (runner.frames() < replay.length()) {
    runner.step();
    captures += profiler.justFinished().size();
    // With the frame after, in which the sprites may come back.
    if (profiler.captureInProgress() != nullptr || !profiler.justFinished().empty())
      watchedUntil = runner.frames() + 1;
    const Timeline& video = profiler.timeline(CpuId::Video);
    const bool inPlay = phases.phaseOf(video, screenChangeIn(video)) == FramePhase::Play;
    if (!inPlay && runner.frames() > watchedUntil) continue;
    EXPECT_FALSE(profiler.budget().cpus.video.overrun) << "frame " << runner.frames() - 1;
    EXPECT_FALSE(profiler.budget().cpus.data.overrun) << "frame " << runner.frames() - 1;
  }
  EXPECT_GT(captures, 40);
}

}  // namespace
}  // namespace qixlab::helix
