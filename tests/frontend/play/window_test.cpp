// The program in a window of a real X server, worked by real key events and a virtual controller.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "frontend/overlay/style.h"
#include "tests/frontend/play/keyed_window.h"

namespace qixlab::play_test {
namespace {

class PlayWindow : public KeyedWindow {
 protected:
  // The overlay that the recording so far should have led to, once the window shows exactly that.
  std::vector<std::string> awaitOverlay(int width, int height) {
    xdotool("windowsize " + window_ + ' ' + std::to_string(width) + ' ' + std::to_string(height));
    SetupOptions options;
    options.replay = recording_;
    Playthrough run(loadSetup(options));
    runTo(run, pausedAt());
    const WindowLayout layout(width, height, 1, {});
    Canvas canvas(layout.panel.width, layout.panel.height, layout.scale);
    run.overlay().draw(canvas, run.board());
    const Image expected = canvas.image();
    EXPECT_TRUE(eventually([&] { return display_->grab(layout.panel) == expected; }))
        << width << "x" << height;
    return canvas.transcript();
  }
};

TEST_F(PlayWindow, RealKeysCloseABoxAndTheOverlayShowsItsCycles) {
  ASSERT_NO_FATAL_FAILURE(launch());
  closeABox();
  const std::vector<std::string> shown = awaitOverlay(1024, 768);
  const int filled = pixelsOfColour(WindowLayout(1024, 768, 1, {}).picture, 0x007F7F);
  ASSERT_EQ(quit(), 0) << program_->messages();

  EXPECT_NEAR(filled, kInside, 30);  // the marker hides a corner
  const std::string report = home_.folder / "profile.json";
  ASSERT_EQ(runQixlab({"profile", "--replay", recording_, "--json", report}).status, 0);
  const nlohmann::json captures = nlohmann::json::parse(contentsOf(report)).at("captures");
  ASSERT_EQ(captures.size(), 1U);
  const nlohmann::json& capture = captures[0].at("fills").front();
  EXPECT_EQ(capture.at("pixels"), kInside);
  EXPECT_THAT(shown, testing::IsSupersetOf({std::string("Last capture"), look::grouped(kInside),
                                            look::grouped(capture.at("cycles").get<int64_t>())}));
}

TEST_F(PlayWindow, PlaysPausesStepsRewindsSavesLoadsResizesAndQuits) {
  ASSERT_NO_FATAL_FAILURE(launch());
  const auto recordedFrames = [&] { return parseReplay(contentsOf(recording_), recording_).length(); };
  xdotool("key p");
  ASSERT_TRUE(eventually([&] { return recordedFrames() > 20; }));
  xdotool("key 5 p");
  ASSERT_TRUE(eventually([&] { return pausedAt() > 20; }));
  step(5);
  awaitOverlay(640, 480);
  awaitOverlay(320, 240);
  awaitOverlay(400, 760);
  awaitOverlay(1200, 700);
  const int saved = pausedAt();
  xdotool("key F5");
  step(10);
  xdotool("key comma");
  ASSERT_TRUE(eventually([&] { return pausedAt() == saved + 9; }));
  xdotool("keydown BackSpace");
  ASSERT_TRUE(eventually([&] { return pausedAt() == 1; }));
  xdotool("keyup BackSpace key F7");
  ASSERT_TRUE(eventually([&] { return pausedAt() == saved; }));
  step(1);
  ASSERT_EQ(quit(), 0) << program_->messages();

  const Board board = playedBack(recording_);
  EXPECT_EQ(board.state().frame, saved + 1);
  EXPECT_EQ(asText(board.state().nvram), contentsOf(home_.folder / "data/qixlab/nvram/helix"));
}

class VirtualController {
 public:
  VirtualController()
      : index_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                         SDL_CONTROLLER_BUTTON_MAX, 0)),
        joystick_(SDL_JoystickOpen(index_)) {
    move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
  }

  void hold(SDL_GameControllerButton button, bool down = true) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0);
  }
  void move(SDL_GameControllerAxis axis, int16_t value) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, value);
  }
  void unplug() const { SDL_JoystickDetachVirtual(index_); }

 private:
  int index_;
  SDL_Joystick* joystick_;
};

TEST_F(PlayWindow, AControllerPluggedInDuringPlayWorksUntilUnplugged) {
  DrivenPlayer player(home_, {}, display_->name());
  player.tick(40);
  VirtualController pad;
  player.tick();
  EXPECT_THAT(player->statusText(), testing::StartsWith("Connected"));
  player.tick(300);
  EXPECT_THAT(player->statusText(), testing::StartsWith("Press 5 or Back for a coin, then 1 or Start to"));
  const auto nextControls = [&] {
    player.tick();
    return player.state().controls;
  };
  const auto tap = [&](SDL_GameControllerButton button) {
    for (const bool down : {true, false}) {
      pad.hold(button, down);
      player.tick();
    }
  };

  pad.move(SDL_CONTROLLER_AXIS_LEFTX, 6'000);
  EXPECT_EQ(nextControls(), 0U) << "the dead zone";
  pad.move(SDL_CONTROLLER_AXIS_LEFTX, 23'000);
  EXPECT_EQ(nextControls(), control::kRight);
  pad.move(SDL_CONTROLLER_AXIS_LEFTY, -24'000);
  EXPECT_EQ(nextControls(), control::kRight) << "a diagonal keeps the direction it had";
  pad.move(SDL_CONTROLLER_AXIS_LEFTY, -31'000);
  EXPECT_EQ(nextControls(), control::kUp);
  pad.hold(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  pad.hold(SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(nextControls(), control::kLeft | control::kFast);

  const int64_t paused = player.frames();
  tap(SDL_CONTROLLER_BUTTON_Y);
  EXPECT_EQ(player.frames(), paused);
  tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
  EXPECT_EQ(player.frames(), paused + 1);
  pad.move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX);
  player.tick(5);
  EXPECT_EQ(player.frames(), paused + 1 - 10);
  pad.move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
  tap(SDL_CONTROLLER_BUTTON_Y);
  EXPECT_EQ(nextControls(), control::kLeft | control::kFast);

  pad.unplug();
  player.tick();
  EXPECT_THAT(player->statusText(), testing::StartsWith("Disconnected"));
  EXPECT_EQ(nextControls(), 0U);
  player.tick(300);
  EXPECT_THAT(player->statusText(), testing::Not(testing::HasSubstr("Back")));
}

TEST_F(PlayWindow, AHintNamesTheLetterThatIsOnTheKey) {
  REQUIRE_PROGRAM("setxkbmap");
  ASSERT_EQ(runProgram({"setxkbmap", "de"}, home_.options(display_->name())).status, 0);
  const DrivenPlayer player(home_, {}, display_->name());
  Bindings bindings;
  bindings.assign(*findPlayCommand("fast"), {"z"});
  EXPECT_EQ(bindings.hint("fast", false), "Y");
}

}  // namespace
}  // namespace qixlab::play_test
