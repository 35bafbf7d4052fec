// Devices that go away, or that SDL knows nothing about.
#include <gmock/gmock.h>

#include "tests/frontend/play/support.h"

namespace qixlab::play_test {
namespace {

// SDL's disk driver takes a failed write as the device having gone.
TEST(PlayDevices, SoundReturnsAfterItsDeviceHasGone) {
  const TemporaryFolder folder;
  const std::string path = folder / "sound.raw";
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
  setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
  {
    Speaker speaker;
    speaker.configure(60, 100);
    setenv("SDL_DISKAUDIOFILE", path.c_str(), 1);
    const std::vector<StereoSample> loud(2000, {9000, 9000});
    EXPECT_TRUE(eventually([&] {
      speaker.play(loud);
      return std::filesystem::exists(path) && contentsOf(path).find_first_not_of('\0') != std::string::npos;
    }));
  }
  SDL_Quit();
}

TEST(PlayDevices, AJoystickWithNoMappingPlaysAndCanBeBound) {
  const ScratchHome home;
  DrivenPlayer player(home);
  const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_STICK, 2, 12, 1);
  ASSERT_EQ(SDL_IsGameController(index), SDL_FALSE);
  SDL_Joystick* stick = SDL_JoystickOpen(index);
  player.tick();
  EXPECT_THAT(player->statusText(),
              testing::HasSubstr("buttons 1 and 2 are A and B, and 9 and 10 are Back and Start"));
  const auto holding = [&](int button) {
    SDL_JoystickSetVirtualButton(stick, button - 1, 1);
    player.tick();
    const Controls controls = player.state().controls;
    SDL_JoystickSetVirtualButton(stick, button - 1, 0);
    player.tick(3);
    return controls;
  };
  EXPECT_EQ(holding(9), control::kCoin1);
  SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_LEFT);
  EXPECT_EQ(holding(1), control::kLeft | control::kFast);
  SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_CENTERED);
  SDL_JoystickSetVirtualAxis(stick, 1, SDL_JOYSTICK_AXIS_MAX);
  EXPECT_EQ(holding(2), control::kDown | control::kSlow);
  SDL_JoystickSetVirtualAxis(stick, 1, 0);

  for (const SDL_Scancode key : {SDL_SCANCODE_F1, SDL_SCANCODE_RETURN}) player.tap(key);
  holding(7);
  player.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(holding(7), control::kUp);
}

}  // namespace
}  // namespace qixlab::play_test
