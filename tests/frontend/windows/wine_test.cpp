// The unpacked zip under Wine, against the native program. run.sh prepares both.
#include <gmock/gmock.h>

#include "core/formats/png.h"
#include "tests/frontend/debug/raw_client.h"
#include "tests/frontend/play/keyed_window.h"

namespace qixlab::play_test {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

std::filesystem::path fromRunScript(const char* variable) {
  const char* value = std::getenv(variable);
  if (value == nullptr) throw std::runtime_error("run these tests by ./windows.sh --test");
  return value;
}

Words underWine(Words arguments) {
  arguments.insert(arguments.begin(),
                   {"env", "-u", "SDL_VIDEODRIVER", "wine", fromRunScript("QIXLAB_UNPACKED") / "qixlab.exe"});
  return arguments;
}

std::string windowsName(std::string path) {
  std::ranges::replace(path, '/', '\\');
  return "Z:" + path;
}

// Each program works in a folder of its own, by the same relative names.
class Wine : public testing::Test {
 protected:
  void SetUp() override {
    for (const std::filesystem::path& folder : {native_, windows_}) makeFolder(folder);
  }

  CommandResult onWindows(const Words& arguments) const {
    return runProgram(underWine(arguments), {.folder = windows_, .environment = {"DISPLAY="}});
  }

  // Gives what they printed.
  std::string expectSame(const Words& arguments, const Words& outputs = {}) const {
    const CommandResult expected = runQixlab(arguments, {.folder = native_});
    const CommandResult result = onWindows(arguments);
    EXPECT_EQ(expected.status, 0) << expected.err;
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_TRUE(result.out == expected.out) << result.out.substr(0, 4000) << expected.out.substr(0, 4000);
    for (const std::string& name : outputs)
      EXPECT_TRUE(contentsOf(windows_ / name) == contentsOf(native_ / name)) << name;
    return result.out;
  }

  TemporaryFolder scratch_;
  std::filesystem::path native_ = scratch_.path() / "native" / "Données d'été";
  std::filesystem::path windows_ = scratch_.path() / "windows" / "Données d'été";
};

TEST_F(Wine, FramesThroughAPipeSoundAndScoresAreTheNativeOnes) {
  const std::string frames =
      expectSame({"run", "--replay", sourcePath("roms_free/helix/demos/bot.replay"), "--frames", "600",
                  "--raw-video", "-", "--wav", "son é.wav", "--save-nvram", "雪.nv"},
                 {"son é.wav", "雪.nv"});
  EXPECT_EQ(frames.size(), 600 * 3 * kScreenSize * kScreenSize);
}

TEST_F(Wine, TheRankingIsTheNativeOne) {
  EXPECT_THAT(expectSame({"profile", "--fill", "all", "--json", "fills.json"}, {"fills.json"}),
              HasSubstr("polygon"));
}

TEST_F(Wine, TheStudyIsTheNativeOne) {
  for (const std::filesystem::path& folder : {native_, windows_}) {
    const Words chips{"roms", "export", folder, "--source", sourcePath("tests/games/birch"), "--no-sources"};
    ASSERT_EQ(runQixlab(chips).status, 0);
  }
  EXPECT_THAT(expectSame({"study", "--roms", "qixb", "--json", "study.json", "--save-replay", "study.replay"},
                         {"study.json", "study.replay"}),
              HasSubstr("The data CPU decides"));
}

TEST_F(Wine, ANewProgramIsCheckedProfiledAndDebuggedByEitherSlash) {
  expectSame({"new", "jeu"}, {"jeu/data/main.asm"});
  expectSame({"check", "--source", "jeu"});
  expectSame({"profile", "--source", "jeu", "--replay", "jeu/demo.replay", "--json", "p.json"}, {"p.json"});
  Process debugger(underWine({"debug", "--source", ".\\JEU"}),
                   {.folder = windows_, .feed = true, .environment = {"DISPLAY="}});
  debugger.write(asBytes("break jeu\\data\\MAIN.asm:30\r\ncontinue\r\nquit\r\n"));
  EXPECT_THAT(debugger.readAll(), HasSubstr("Breakpoint 1, ")) << debugger.messages();
}

TEST_F(Wine, AnEditorStopsAtItsBreakpoint) {
  ASSERT_EQ(runQixlab({"new", windows_ / "jeu"}).status, 0);
  debug::RawClient client({.environment = {"DISPLAY="}}, underWine({"dap"}));
  ASSERT_EQ(client.ask("launch", {{"source", windowsName(windows_ / "jeu")}})["success"], true);
  std::string source = windowsName(windows_ / "jeu/data/main.asm");
  source[0] = 'z';  // as VS Code spells a drive
  const debug::Json placed =
      client.ask("setBreakpoints", {{"source", {{"path", source}}}, {"breakpoints", {{{"line", 30}}}}});
  ASSERT_EQ(placed["body"]["breakpoints"][0]["verified"], true) << placed;
  client.ask("configurationDone");
  EXPECT_EQ(client.await("stopped")["body"]["reason"], "breakpoint");
  const debug::Json top = client.ask("stackTrace", {{"threadId", 1}})["body"]["stackFrames"][0];
  EXPECT_EQ(top["source"]["path"], source);
  EXPECT_EQ(top["line"], placed["body"]["breakpoints"][0]["line"]);
  EXPECT_EQ(client.wait(), 0);
}

TEST_F(Wine, AMissingMameOrFfmpegIsNamedWithItsSite) {
  EXPECT_TRUE(refusedWith(onWindows({"compare", "mame"}), "https://www.mamedev.org"));
  EXPECT_TRUE(refusedWith(onWindows({"run", "--frames", "9", "--video", "é.mp4"}),
                          "é.mp4: video needs ffmpeg: get it from https://ffmpeg.org"));
  EXPECT_TRUE(std::filesystem::is_empty(windows_));
}

class WineWindow : public KeyedWindow {
 protected:
  // A Wine server stays with the display that it first saw.
  WineWindow() { runProgram({"wineserver", "--wait"}); }
  ~WineWindow() override { runProgram({"wineserver", "--kill"}); }
};

TEST_F(WineWindow, KeysCloseABoxAndItsReplayAndSlotOpenOnLinux) {
  ASSERT_NO_FATAL_FAILURE(launch(underWine({"--paused", "--record", windowsName(recording_)})));
  closeABox();
  xdotool("key F5");
  if (const char* picture = std::getenv("QIXLAB_SCREENSHOT"))
    writeFile(picture, encodePng(display_->grab({0, 0, VirtualDisplay::kWidth, VirtualDisplay::kHeight})));
  ASSERT_EQ(quit(), 0) << program_->messages();

  const auto report = debug::Json::parse(runQixlab({"profile", "--replay", recording_, "--json", "-"}).out);
  EXPECT_EQ(report["captures"][0]["fills"]["polygon"]["pixels"], kInside);
  Paths slots;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(fromRunScript("WINEPREFIX") / "drive_c/users")) {
    if (entry.path().extension() == ".slot") slots.push_back(entry);
  }
  ASSERT_THAT(slots, testing::ElementsAre(testing::Property(&std::filesystem::path::native,
                                                            HasSubstr("AppData/Roaming/qixlab/"))));
  EXPECT_EQ(runQixlab({"profile", "--slot", slots[0], "--frames", "9"}).status, 0);
}

TEST_F(WineWindow, AZipDroppedOnTheProgramIsPlayed) {
  ASSERT_EQ(
      runQixlab({"roms", "export", home_.folder.path(), "--source", sourcePath("tests/games/birch")}).status,
      0);
  const std::string zip = home_.folder / "mon jeu é.zip";
  std::filesystem::rename(home_.folder / "qixb", home_.folder / "ロム é");
  ASSERT_EQ(
      runProgram({"cmake", "-E", "tar", "cf", zip, "--format=zip", "ロム é"}, {.folder = home_.folder.path()})
          .status,
      0);
  ASSERT_NO_FATAL_FAILURE(
      launch(underWine({windowsName(zip), "--paused", "--record", windowsName(recording_)})));
  step(5);
  ASSERT_EQ(quit(), 0) << program_->messages();
  EXPECT_THAT(runQixlab({"run", "--roms", zip, "--replay", recording_, "--frames", "5"}).err,
              testing::AllOf(HasSubstr("first-boot page"), testing::Not(HasSubstr("ROMs"))));
  EXPECT_THAT(runQixlab({"run", "--replay", recording_, "--frames", "5"}).err, HasSubstr("ROMs"));
}

}  // namespace
}  // namespace qixlab::play_test
