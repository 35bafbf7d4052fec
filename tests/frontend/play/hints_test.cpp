// The line under the picture names only keys that are bound, on devices that are there.
#include <gmock/gmock.h>

#include "tests/frontend/play/support.h"

namespace qixlab::play_test {
namespace {

PlayStatus statusAt(GameStage stage, bool controller = false) {
  PlayStatus status;
  status.stage = stage;
  status.controller = controller;
  return status;
}

Bindings bindingsWith(const std::string& lines) {
  return parseSettings("qixlab-settings 1\n" + lines, "settings.txt").bindings;
}

TEST(PlayHints, NameAControllersButtonsOnlyWhileThereIsOne) {
  const Bindings bindings = bindingsWith("bind fast pad-a q\nbind slow pad-b\nbind help pad-guide\n");
  EXPECT_EQ(statusAt(GameStage::Playing).text(bindings), "Draw:  Q fast");
  EXPECT_EQ(statusAt(GameStage::Playing, true).text(bindings), "Draw:  Q or A fast,  B slow.  Guide: help");
}

TEST(PlayHints, FallBackOnAnotherKeyOrSayThatThereIsNone) {
  const PlayStatus idle = statusAt(GameStage::WantsCoin);
  EXPECT_EQ(idle.text(bindingsWith("bind pause 5\n")), "Press 6 for a coin, then 1 to start.  F1: help");
  EXPECT_EQ(idle.text(bindingsWith("bind coin1\nbind coin2\nbind coin3\n")),
            "No key inserts a coin.  F1: help");
  PlayStatus paused;
  paused.paused = true;
  EXPECT_EQ(paused.text(bindingsWith("bind step\n")), "Paused:  P resumes");
}

TEST(PlayHints, SayWhichKeyGetsTheFillThatAViewNeeds) {
  const PlayStatus playing = statusAt(GameStage::Playing);
  EXPECT_EQ(playing.fillHint(bindingsWith("bind test-up w\n"), false), "Press W until it is chosen.");
  EXPECT_EQ(playing.fillHint(bindingsWith("bind test-up\n"), false), "Press D until it is chosen.");
  EXPECT_EQ(statusAt(GameStage::WantsCoin).fillHint({}, false), "During a game, press F until it is chosen.");
  EXPECT_THAT(playing.fillHint({}, true), testing::HasSubstr("--fill quadtree"));

  Playthrough run(loadSetup(firstCaptures()));
  runTo(run, kPlayBegun);
  Canvas canvas(400, 640, 1);
  run.overlay().draw(canvas, run.board(), OverlayView::Quadtree, playing.fillHint({}, false));
  EXPECT_THAT(canvas.transcript(), testing::Contains("Press F until it is chosen."));
}

TEST(PlayHints, FollowTheGameFromCoinToMenu) {
  const ScratchHome home;
  PlayOptions options;
  options.setup.timing = "board";
  writeUserFile(home.folder / "data/qixlab/nvram/helix", asText(Nvram{1}));  // so the door starts shut
  DrivenPlayer player(home, options);
  for (int frame = 0; frame < 60; ++frame, player.tick())
    ASSERT_EQ(player->statusText(), "Press 5 for a coin, then 1 to start.  F1: help") << frame;
  const auto after = [&](SDL_Scancode key, int frames = 60) {
    player.tap(key);
    player.tick(frames);
    return player->statusText();
  };
  EXPECT_THAT(after(SDL_SCANCODE_1), testing::StartsWith("Press 5 for a coin"));
  EXPECT_EQ(after(SDL_SCANCODE_5), "Press 1 to start.  F1: help");
  EXPECT_EQ(after(SDL_SCANCODE_1), "Draw:  Left Ctrl fast,  Left Alt slow.  F1: help");
  EXPECT_EQ(after(SDL_SCANCODE_9), "Operator menu:  9 again ends this game and opens it");
  EXPECT_EQ(after(SDL_SCANCODE_9), "Operator menu:  8 opens the door to allow saving,  9 leaves");
  EXPECT_EQ(after(SDL_SCANCODE_8, 200), "Operator menu:  9 saves and leaves");
  EXPECT_THAT(after(SDL_SCANCODE_9), testing::StartsWith("Press 5 for a coin"));
}

}  // namespace
}  // namespace qixlab::play_test
