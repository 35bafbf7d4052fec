// The console's commands, on small programs of the user's.
#include "frontend/debug/console/console.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/io/files.h"
#include "core/io/temporary_folder.h"
#include "tests/support/test_games.h"

namespace qixlab::debug {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class ConsoleCommands : public testing::Test {
 protected:
  void write(const std::string& code, const std::string& cpu = "data") const {
    makeFolder(folder_ / cpu);
    writeFile(folder_ / (cpu + "/main.asm"),
              " org $F800\nreset\n" + code + "halt bra halt\n org $FFFE\n fdb reset\n");
  }

  void open(const std::string& code, const std::string& cpu = "data") {
    write(code, cpu);
    SessionOptions options;
    options.setup.source = folder_.path();
    session_ = std::make_unique<Session>(options);
    session_->debugger().onLog = [this](const std::string& text) { logged_ += text + "\n"; };
    console_ = std::make_unique<Console>(*session_);
    run("cpu " + cpu);
  }

  std::string run(const std::string& line) { return console_->run(line).text; }

  TemporaryFolder folder_;
  std::unique_ptr<Session> session_;
  std::unique_ptr<Console> console_;
  std::string logged_;
};

TEST_F(ConsoleCommands, FindFillAndDumpMemory) {
  open(" bra halt\ntext fcc \"A, in B\"\n fdb $1234\n");
  run("goto frame 1");
  EXPECT_EQ(run("find \"A, in\", 32"), "$F802 <text>\n1 found.\n");
  EXPECT_EQ(run("find/w $1234 in $F800..$F80A"), "$F809 <text+7>\n1 found.\n");
  EXPECT_EQ(run("find/w $1234 in $F800..$F809"), "Not found.\n");
  EXPECT_THAT(run("find 0 in $8000..$87FF"), HasSubstr("2048 found, of which these are the first 100"));
  run("fill $8401,5 with 1, \"a\"");
  run("fill/w $8406..$8407 with -2");
  run("goto frame 2");
  run("dump $8400,9 to " + folder_ / "my ram.bin");
  EXPECT_EQ(readFile(folder_ / "my ram.bin", 99), std::string("\0\1a\1a\1\xFF\xFE\0", 9));
  run("fill pixel(0,255),$10000 with 7");
  run("set pixel(3,4) = 8");
  EXPECT_EQ(run("find 7,8 in pixel(0,255)..pixel(255,0)"), "pixel(3,5)\n1 found.\n");
  for (const char* bad : {"find 256", "find \"a", "find \"a\" 1", "find/q 1", "fill $8400,2",
                          "fill $8400 with 1,2", "fill $87FF,2 with 9", "dump $8400"})
    EXPECT_THROW(run(bad), Refusal) << bad;
  EXPECT_EQ(run("p/d [$87FF]"), "0\n");
  EXPECT_THROW(run("dump $8400 to " + folder_ / "data/main.asm"), InputError);
}

TEST_F(ConsoleCommands, PrintHeedsItsFormatAndNeverGuessesAtDollarA) {
  open(" ldd #$41FE\n");
  run("until halt");
  const std::pair<const char*, const char*> cases[] = {{"p/t a", "%01000001"}, {"p/t x", "%0000000000000000"},
                                                       {"p /x d", "$41FE"},    {"p/d signed(b)", "-2"},
                                                       {"p/u b", "254"},       {"p/o a", "@101"},
                                                       {"p/c a", "65 'A'"},    {"p $0a + $CC", "$D6 (214)"}};
  for (const auto& [line, shown] : cases) EXPECT_EQ(run(line), std::string(shown) + "\n") << line;
  EXPECT_EQ(run("display/t b"), "  /t b = %11111110\n");
  EXPECT_THROW(run("p/s a"), Refusal);
  EXPECT_THAT([&] { run("print $a"); }, testing::ThrowsMessage<Refusal>(HasSubstr("write a or $0a")));
}

TEST_F(ConsoleCommands, DisassembleShowsThePresentInstructionWhateverLiesBefore) {
  for (const char* before : {" fcb $8C\n", " fcb $10,$8E\n", " fcb 1,2,3,$10,$AE,$9F\n"}) {
    open(fmt::format(" jmp here\n{}here fcb $4C,$12,$12,$12\n", before));
    run("until *here");
    EXPECT_THAT(run("disassemble"), testing::ContainsRegex("=> [^\n]*here +inca")) << before;
    EXPECT_THAT(run("x/9i reset"), HasSubstr("=> ")) << before;
  }
}

TEST_F(ConsoleCommands, TheSoundCpusStepsTakeItsOwnCycles) {
  open(" nop\nfirst ldaa #1\n inc $0010\n ldx #0\n inx\n", "sound");
  run("until first");
  for (const int cycles : {2, 6, 3, 4})  // from the 6800's data sheet
    EXPECT_THAT(run("stepi"), HasSubstr(fmt::format("(+{} of its own)", cycles)));
}

TEST_F(ConsoleCommands, LogTakesAPlaceAWatchOrAnEvent) {
  open(" ldb #2\nlog stb $8400\n decb\n bne log\n");
  EXPECT_THAT(run("log log \"b if {/d b}\" if b == 1"), StartsWith("Logpoint 1: log (data $F802)"));
  run("log watch $8400 == 2");
  run("log catch frame 1 \"next\"");
  run("catch frame 2");
  run("continue");
  EXPECT_THAT(logged_,
              testing::MatchesRegex("\\$8400 = \\$02 \\(2\\), in frame 0, cycle [0-9]+\nb if 1\nnext\n"));
  EXPECT_THAT(run("info branches 3"),
              testing::ContainsRegex("main.asm:6 -> \\$F802 <log> .*main.asm:4\n.* times\n$"));
}

TEST_F(ConsoleCommands, ShortNamesKeepTheirMeanings) {
  open("");
  for (const auto& [start, name] : {std::pair("f", "finish"),
                                    {"fi", "finish"},
                                    {"l", "list"},
                                    {"lo", "log"},
                                    {"d", "delete"},
                                    {"fil", "fill"},
                                    {"rel", "reload"}})
    EXPECT_THAT(run(std::string("help ") + start), StartsWith(name));
}

TEST_F(ConsoleCommands, RunTakesUpAnEditAndABrokenOneLeavesTheSession) {
  open(" lda #1\n nop\n");
  run("break data/main.asm:4");
  run("display a");
  EXPECT_THAT(run("run"), StartsWith("Breakpoint 1"));
  write(" clrb\n lda #2\n nop\n");
  EXPECT_THAT(run("run"), testing::AllOf(StartsWith("Read the files again"), HasSubstr("main.asm:5  nop"),
                                         HasSubstr("a = $02")));
  write(" nonsense\n");
  for (const char* line : {"run", "reload"}) EXPECT_THROW(run(line), std::runtime_error);
  EXPECT_EQ(run("p/d a"), "2\n");
  run("break halt");
  write(" lda #3\n nop\n");
  EXPECT_THAT(run("reload"), HasSubstr("cycle 0"));
  EXPECT_THAT(run("continue"), HasSubstr("a = $03"));
  EXPECT_THAT(run("continue"), StartsWith("Breakpoint 2, halt"));
}

TEST(DebugSession, OpensAtASlotWithTheGameBeforeIt) {
  const TemporaryFolder folder;
  SetupOptions played;
  played.roms = "helix-1.0";
  played.timing = "board";
  qixlab::Setup setup = loadSetup(played);
  setup.replay = parseReplay("60 coin1\n65 -\n100 start1\n105 -\n", "");
  Runner runner(setup);
  runner.runTo(200);
  SessionOptions options;
  options.slot = folder / "1.slot";
  writeFile(options.slot, encodeSlot(runner.save()));

  Session session(options);
  EXPECT_THAT(session.open().notes, testing::IsEmpty());
  EXPECT_EQ(session.debugger().now().position().cycle, runner.board().state().now);
  EXPECT_EQ(session.debugger().now().board().state().dataRam, runner.board().state().dataRam);
  session.debugger().goToFrame(62);
  EXPECT_EQ(session.debugger().now().peek(CpuId::Data, 0x9402) & 0x10, 0);  // the coin switch

  options.setup.diagnostic = "flip";
  EXPECT_THAT([&] { const Session other(options); },
              testing::ThrowsMessage<InputError>(HasSubstr("other ROMs")));
}

TEST(DebugSession, CatchesEachCaptureOfAGameWithoutSymbolsOnceAndBothWays) {
  constexpr size_t kCaptures = 3;
  const nlohmann::json truth =
      nlohmann::json::parse(readFile(sourcePath("tests/games/birch/truth.json"), 1 << 20))["1"]["captures"];
  qixlab::Setup setup;
  setup.program = Program("bare", testGame("birch", 1).roms());
  setup.replay = testGameReplay("birch", "1");
  Debugger debugger(setup, eventsOf(setup, nullptr));
  debugger.breakpoints().add({Catch{EventKind::Capture}, "capture"}, CpuId::Data);
  std::vector<Position> stops;
  while (debugger.resume(truth[kCaptures]["frame"].get<int>() - 10).reason == StopReason::Event) {
    EXPECT_NEAR(debugger.now().frame().number(), truth[stops.size()]["frame"].get<int>(), 1);
    stops.push_back(debugger.now().position());
  }
  ASSERT_EQ(stops.size(), kCaptures);
  debugger.resumeBackwards();
  EXPECT_EQ(debugger.now().position(), stops.back());
}

}  // namespace
}  // namespace qixlab::debug
