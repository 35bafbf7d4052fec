#include <gmock/gmock.h>

#include "tests/frontend/play/support.h"

namespace qixlab::play_test {
namespace {

using testing::ElementsAre;

class ControlPanelTest : public testing::Test {
 protected:
  void press(const std::string& input) { panel_.press({input}, *Bindings().commandOf(input)); }
  void release(const std::string& input) { panel_.release({input, false}); }

  ControlPanel panel_;
};

TEST_F(ControlPanelTest, TheNewestDirectionWinsAndTheOlderReturns) {
  press("up");
  press("z");
  press("right");
  EXPECT_EQ(panel_.nextFrame(), control::kRight | control::kFast);
  release("right");
  EXPECT_EQ(panel_.nextFrame(), control::kUp | control::kFast);
}

TEST_F(ControlPanelTest, OppositesCancel) {
  press("up");
  press("left");
  press("pad-dpright");
  EXPECT_EQ(panel_.nextFrame(), control::kUp);
  press("down");
  EXPECT_EQ(panel_.nextFrame(), 0U);
}

TEST_F(ControlPanelTest, EachPlayerHasAStickOfTheirOwn) {
  press("up");
  press("k");
  press("l");
  EXPECT_EQ(panel_.nextFrame(), control::kUp | control::player2(control::kRight));
}

TEST_F(ControlPanelTest, ATapBetweenFramesIsNotLost) {
  for (const char* input : {"left", "5"}) {
    press(input);
    release(input);
  }
  const std::array frames{panel_.nextFrame(), panel_.nextFrame(), panel_.nextFrame(), panel_.nextFrame()};
  EXPECT_THAT(frames, ElementsAre(control::kLeft | control::kCoin1, control::kCoin1, control::kCoin1, 0U));
}

TEST_F(ControlPanelTest, AButtonStaysDownWhileAnyOfItsKeysIs) {
  press("z");
  press("left-ctrl");
  panel_.nextFrame();
  release("z");
  EXPECT_EQ(panel_.nextFrame(), control::kFast);
}

TEST(PlayBindings, EveryDefaultIsAKnownInputWithOneCommand) {
  const Bindings bindings;
  for (const PlayCommand& command : playCommands()) {
    const std::vector<std::string>& inputs = bindings.inputsOf(command);
    EXPECT_EQ(std::ssize(inputs), std::ranges::count(command.defaultInputs, ' ') + 1) << command.name;
    EXPECT_TRUE(std::ranges::all_of(inputs, isKnownInput)) << command.name;
  }
  for (const NamedControl& control : kControlNames)
    EXPECT_EQ(findPlayCommand(control.name)->control, control.bit);
}

TEST(PlayBindings, EveryKeySurvivesTheSettingsFile) {
  for (int scancode = 0; scancode < SDL_NUM_SCANCODES; ++scancode) {
    if (!isKnownInput(keyInput(scancode))) continue;
    PlaySettings settings;
    settings.bindings.rebind(*findPlayCommand("fast"), keyInput(scancode));
    ASSERT_TRUE(parseSettings(formatSettings(settings), "settings") == settings) << keyInput(scancode);
  }
}

TEST(PlayBindings, TheHelpPanelRebindsAKeyForGood) {
  const ScratchHome home;
  {
    DrivenPlayer player(home);
    for (const SDL_Scancode key : {SDL_SCANCODE_F1, SDL_SCANCODE_RETURN, SDL_SCANCODE_W}) player.tap(key);
    player.tick(3);
    EXPECT_EQ(player.frames(), 0) << "the game waits for the panel";
    player.tap(SDL_SCANCODE_ESCAPE);
    EXPECT_TRUE(player->running());
  }
  DrivenPlayer player(home);
  player.key(SDL_SCANCODE_UP, true);
  player.tick();
  EXPECT_EQ(player.state().controls, 0U);
  player.key(SDL_SCANCODE_W, true);
  player.tick();
  EXPECT_EQ(player.state().controls, control::kUp);
  EXPECT_EQ(player->settings().bindings.commandOf("pad-dpup")->name, "up");
}

TEST(PlayBindings, TheHelpPanelKeepsItsOwnKey) {
  PlaySettings settings;
  HelpPanel help;
  help.press({"return"}, settings);
  help.press({"f1"}, settings);
  EXPECT_TRUE(settings == PlaySettings{});
}

TEST(PlaySettingsFile, OpensVersion1) {
  const PlaySettings settings =
      parseSettings(contentsOf(sourcePath("tests/fixtures/settings_v1.txt")), "fixture");
  EXPECT_EQ(settings.overlay, 0);
  EXPECT_EQ(settings.scanLines, 1);
  EXPECT_EQ(settings.runAhead, 2);
  EXPECT_EQ(settings.soundBufferMs, 90);
  EXPECT_THAT(settings.bindings.inputsOf(*findPlayCommand("down")), ElementsAre("s", "pad-lefty+"));
  EXPECT_THAT(settings.bindings.inputsOf(*findPlayCommand("slow-motion")), ElementsAre())
      << "S was its default";
  EXPECT_THAT(settings.bindings.inputsOf(*findPlayCommand("tilt")), ElementsAre());
}

TEST(PlaySettingsFile, OtherEditorsMakeNoDifference) {
  EXPECT_TRUE(parseSettings("\xEF\xBB\xBFVolume\t30\r\n\r\nBIND Up  W # mine\r\n", "a") ==
              parseSettings("volume 30\nbind up w", "b"));
}

TEST(PlaySettingsFile, MistakesNameTheLineAndTheCause) {
  for (const auto& [text, message] : std::vector<std::pair<const char*, const char*>>{
           {"\ncolume 3", "s:2: 'colume' is not a setting"},
           {"volume", "s:1: 'volume' takes one value"},
           {"volume 101", "s:1: '101' is not a number from 0 to 100"},
           {"sound-buffer 0", "s:1: sound-buffer is at least 40"},
           {"overlay 1", "s:1: overlay is on or off, not '1'"},
           {"bind", "s:1: bind takes a command and then its keys"},
           {"bind jump a", "s:1: 'jump' is not a command"},
           {"bind up pad-z", "s:1: 'pad-z' is not a key or a controller input"},
           {"bind up w\nbind down w", "s:2: 'w' is already bound to up"}}) {
    std::string said;
    parseSettings(text, "s", [&](const std::string& mistake) { said += mistake; });
    EXPECT_EQ(said, message + std::string("; that line is ignored"));
  }
}

}  // namespace
}  // namespace qixlab::play_test
