#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/io/files.h"
#include "tests/support/commands.h"

namespace qixlab {
namespace {

using testing::HasSubstr;
using testing::Not;

class CheckCommand : public testing::Test {
 protected:
  CheckCommand() { run({"new", "mine"}); }

  ProcessOptions options() const {
    return {.folder = folder_.path(),
            .environment = {"HOME=" + folder_ / "home", "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"}};
  }
  CommandResult run(const std::vector<std::string>& arguments) const {
    return runQixlab(arguments, options());
  }

  // Puts a line in front of the first `anchor`, and gives its place.
  std::string plant(const std::string& file, const std::string& anchor, const std::string& line) const {
    std::string text = readFile(folder_ / file, 1 << 20);
    const size_t at = text.rfind('\n', text.find(anchor)) + 1;
    writeFile(folder_ / file, text.insert(at, line + "\n"));
    return file + ":" +
           std::to_string(std::count(text.begin(), text.begin() + static_cast<ptrdiff_t>(at), '\n') + 1);
  }

  // `command` is a line for the shell that starts with "qixlab".
  std::string debug(const std::string& command, const std::string& script) const {
    writeFile(folder_ / "script", script);
    return runProgram({"sh", "-c", shellQuoted(QIXLAB_PROGRAM) + command.substr(6) + " <script"}, options())
        .out;
  }

  TemporaryFolder folder_;
};

TEST_F(CheckCommand, PassesTheStarter) {
  for (const std::string timing : {"mame", "board"}) {
    const CommandResult result = run(
        {"check", "--source", "mine", "--replay", "mine/demo.replay", "--timing", timing, "--ram", "random"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out + result.err, testing::MatchesRegex("No faults in [0-9]+ frames.\n"));
  }
}

TEST_F(CheckCommand, PassesHelixOverAWholeGame) {
  for (const std::string timing : {"mame", "board"}) {
    const CommandResult result =
        run({"check", "--replay", sourcePath("roms_free/helix/demos/bot.replay"), "--timing", timing});
    EXPECT_EQ(result.status, 0) << result.out;
    EXPECT_THAT(result.err, Not(HasSubstr("warning")));
  }
}

TEST_F(CheckCommand, GivesEachFaultWithACommandThatOpensTheDebuggerThere) {
  const std::vector<std::string> places{plant("mine/sound/main.asm", "quiet   ldaa", " staa $F800"),
                                        plant("mine/data/main.asm", "inc     brush_pen", " inc $10"),
                                        plant("mine/video/main.asm", "lda     brush_pen", " ldx $8100")};
  const CommandResult result = run({"check", "--source", "mine", "--frames", "60", "--json", "-"});
  EXPECT_EQ(result.status, 1);
  const nlohmann::json faults = nlohmann::json::parse(result.out)["faults"];
  ASSERT_EQ(faults.size(), 3) << result.out;
  const std::vector<std::string> kinds{"rom-store", "unmapped-store", "uninitialised"},
      cpus{"sound", "data", "video"};
  for (size_t i = 0; i < faults.size(); ++i) {
    EXPECT_EQ(faults[i]["place"], places[i]);
    EXPECT_EQ(faults[i]["kind"], kinds[i]);
    EXPECT_EQ(faults[i]["cpu"], cpus[i]);
    EXPECT_THAT(debug(faults[i]["command"], ""), HasSubstr(places[i].substr(places[i].find('/') + 1)));
  }
  EXPECT_EQ(faults[0]["frame"], 0);
  EXPECT_EQ(run({"check", "--source", "mine", "--frames", "60", "--allow",
                 "rom-store,Unmapped-Store,uninitialised"})
                .status,
            0);
  EXPECT_TRUE(refusedWith(run({"check", "--allow", "typos"}), "typos"));
  EXPECT_TRUE(refusedWith(run({"check", "--source", "mine", "--json", "mine/board.inc"}), "board.inc"));
}

TEST_F(CheckCommand, TheOtherCommandsNameTheFirstFaultAndGoOn) {
  const std::string first = plant("mine/data/main.asm", "ldd     #$8080", " sta $C000");
  const std::string second = plant("mine/data/main.asm", "inc     brush_pen", " sta $C001");
  for (const std::string command : {"run", "profile", "play"}) {
    const CommandResult told = run({command, "--source", "mine", "--frames", "30"});
    EXPECT_EQ(told.status, 0);
    EXPECT_THAT(told.err, testing::AllOf(HasSubstr(first + ": rom-store"), Not(HasSubstr(second))))
        << command;
    if (command == "play") continue;
    const CommandResult quiet = run({command, "--source", "mine", "--frames", "30", "--no-check"});
    EXPECT_EQ(told.out, quiet.out);
    EXPECT_THAT(quiet.err, Not(HasSubstr("rom-store")));
  }
  run({"roms", "export", "bare", "--source", "mine"});
  EXPECT_THAT(run({"run", "--roms", "bare/qixb", "--frames", "30"}).err, HasSubstr("rom-store"));
  std::filesystem::remove(folder_ / "bare/qixb/qixlab.debug");
  EXPECT_THAT(run({"run", "--roms", "bare/qixb", "--frames", "30"}).err, Not(HasSubstr("rom-store")));
  EXPECT_THAT(run({"check", "--roms", "bare/qixb", "--frames", "30"}).out, HasSubstr("2 faults"));
}

TEST_F(CheckCommand, TheDebuggerStopsAtEachFault) {
  plant("mine/data/main.asm", "ldd     #$8080", " sta $C000");
  plant("mine/video/main.asm", "lda     brush_pen", " ldx $8100");
  const std::string session = debug("qixlab debug --source mine", "continue\ncontinue\n");
  EXPECT_THAT(session, testing::ContainsRegex("rom-store.*sta +.C000.*uninitialised.*ldx +.8100"));
}

TEST_F(CheckCommand, ABadAnnotationStopsOnlyCheck) {
  const std::string place = plant("mine/data/main.asm", "inc     brush_pen", ";@allow everything");
  EXPECT_TRUE(refusedWith(run({"check", "--source", "mine"}), place));
  const CommandResult result = run({"run", "--source", "mine", "--frames", "1"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr(place));
}

}  // namespace
}  // namespace qixlab
