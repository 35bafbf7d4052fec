// Profiles of a user's own program. Cycle counts are worked out from the data sheets.
#include "tests/frontend/profile/profile_fixture.h"

namespace qixlab {
namespace {

using testing::HasSubstr;

// Waits for the beam, and works for about 8 * 256 * `count` cycles, or 13 times that in every tenth turn.
std::string pacedLoop(int count) {
  return R"(
        clr $8400
;@class waiting
await   lda $9800
        bne await
top@    lda $9800
        cmpa #8
        blo top@
;@class thinking
think   ldx #256*)" +
         std::to_string(count) + R"(
        bsr spin
        inc $8400
        lda $8400
        cmpa #10
        bne rest
        clr $8400
        bsr tidy
;@event frame_done
rest    bra await

tidy    ldx #256*12
dust@   leax -1,x
        bne dust@
        rts

spin    leax -1,x
        bne spin
        rts)";
}

TEST_F(ProfileCommand, NamesAProgramsOwnClassesOnAllThreeCpus) {
  ASSERT_EQ(runQixlab({"new", path("mine")}).status, 0);
  const nlohmann::json json = profileJson(
      {"--source", path("mine"), "--replay", path("mine/demo.replay"), "--frames-csv", path("f.csv")});
  EXPECT_GT(json["play"]["data"]["named_classes"]["input"], 0);
  EXPECT_GT(json["play"]["sound"]["named_classes"]["tone"], 0);
  const nlohmann::json delay =
      named(json["ranking"][0]["sound"]["lines"], "source", "        bne     delay@");
  EXPECT_NEAR(delay["cycles"], 4 * delay["runs"].get<int>(), 4);
  const nlohmann::json hold = named(json["ranking"][0]["sound"]["routines"], "name", "hold_level");
  EXPECT_EQ(hold["with_callees"], hold["cycles"]);
  EXPECT_THAT(contents("f.csv"),
              testing::StartsWith("frame,cpu,decide,paint,qix,sprites,other,interrupt,waiting,"
                                  "stolen,overrun,other.input,other.tone\n"));
}

TEST_F(ProfileCommand, EachLineOfTheSoundCpuGetsItsOwnCyclesUnderEveryTiming) {
  makeFolder(path("own/sound"));
  save("own/sound/main.asm",
       " org $f800\nreset lds #$7f\n ldab #200\nloop cli\n inx\n sei\n dex\n decb\n bne loop\n wai\n"
       " org $fffe\n fdb reset\n");
  for (const std::string timing : {"mame", "mame-0.276", "board"}) {
    const nlohmann::json json = profileJson({"--source", path("own"), "--frames", "3", "--timing", timing});
    const nlohmann::json& lines = json["ranking"][0]["sound"]["lines"];
    for (const auto& [source, cycles] :
         {std::pair(" sei", 400), {"loop cli", 400}, {" inx", 800}, {" wai", 9}})
      EXPECT_EQ(named(lines, "source", source)["cycles"], cycles) << timing << source;
  }
}

TEST_F(ProfileCommand, ListsEachOverrunWithItsRoutinesAndLines) {
  const nlohmann::json video =
      profileJson({"--source", videoProgram(pacedLoop(1)), "--frames", "60"})["play"]["video"];
  ASSERT_EQ(video["play_overruns"], 5);
  for (const nlohmann::json& frame : video["overrun_frames"]) {
    EXPECT_EQ(frame["routines"][0]["name"], "tidy");
    EXPECT_EQ(frame["lines"][0]["source"], "dust@   leax -1,x");
  }
  EXPECT_EQ(video["busiest_frame"], video["worst_frames"][0]["frame"]);
  EXPECT_GT(video["busiest_frame"], 9);
  EXPECT_EQ(video["boot_and_screen_changes"]["worst_frames"][0]["phase"], "boot");
}

TEST_F(ProfileCommand, AMarkedScreenChangeIsNoOverrunOfPlay) {
  const std::vector<std::string> gated{"profile",   "--source", videoProgram(pacedLoop(1)), "--frames", "60",
                                       "--fail-on", "overrun"};
  const CommandResult failed = runQixlab(gated);
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.err, HasSubstr("the video CPU overruns in 5 frames"));
  edit("own/video/main.asm", "tidy    ldx", ";@event screen_change\ntidy    ldx");
  const CommandResult passed = runQixlab(gated);
  EXPECT_EQ(passed.status, 0);
  EXPECT_THAT(passed.out, HasSubstr("screen change  tidy"));
}

TEST_F(ProfileCommand, AProgramThatNeverWaitsIsToldSoAndKeepsItsOpenCalls) {
  const std::string folder =
      videoProgram("main bsr spin\n bra main\n\nspin ldx #5000\nturn@ leax -1,x\n bne turn@\n rts");
  const nlohmann::json json = profileJson({"--source", folder, "--frames", "7"});
  const nlohmann::json spin = named(json["ranking"][0]["video"]["routines"], "name", "spin");
  EXPECT_EQ(spin["with_callees"], spin["cycles"]);
  EXPECT_EQ(json["play"]["video"]["play_overruns"], 7);
  EXPECT_THAT(profile({"--source", folder, "--frames", "7"}), HasSubstr("The video CPU never waits"));
}

TEST_F(ProfileCommand, RangesOfFramesAddUpToTheWhole) {
  const std::string folder = videoProgram(pacedLoop(1));
  const auto tidying = [&](const std::string& from, const std::string& to) {
    const nlohmann::json json = profileJson({"--source", folder, "--from", from, "--to", to});
    EXPECT_EQ(json["play"]["frames"], std::stoi(to) - std::stoi(from) + 1);
    const nlohmann::json tidy = named(json["ranking"][0]["video"]["routines"], "name", "tidy");
    EXPECT_EQ(tidy["with_callees"], tidy["cycles"]);
    return tidy["cycles"].get<int>();
  };
  const int inside =
      profileJson({"--source", folder, "--frames", "40"})["play"]["video"]["overrun_frames"][1]["frame"];
  EXPECT_EQ(tidying("0", "39"), 3 * (3 + 256 * 12 * 8 + 5));
  EXPECT_EQ(tidying("0", std::to_string(inside)) + tidying(std::to_string(inside + 1), "39"),
            tidying("0", "39"));
}

TEST_F(ProfileCommand, ABaselineShowsTheLineThatChangedAlthoughItMoved) {
  const std::vector<std::string> run{"--source", videoProgram(pacedLoop(1)), "--frames", "8"};
  const auto with = [&](std::vector<std::string> more) {
    more.insert(more.begin(), run.begin(), run.end());
    more.insert(more.begin(), "profile");
    return runQixlab(more);
  };
  ASSERT_EQ(with({"--json", path("old.json")}).status, 0);
  EXPECT_EQ(with({"--baseline", path("old.json"), "--fail-on", "slower", "--max-cycles", "2200"}).status, 0);

  videoProgram("\n\n" + pacedLoop(2));
  const CommandResult slower = with({"--baseline", path("old.json"), "--fail-on", "Slower", "--json", "-"});
  EXPECT_EQ(slower.status, 1);
  EXPECT_THAT(slower.err, HasSubstr("video CPU: work went from"));
  const nlohmann::json lines = nlohmann::json::parse(slower.out)["baseline"]["fills"][0]["lines"];
  const nlohmann::json spin = named(lines, "source", "spin leax -1,x");
  EXPECT_EQ(spin["after"], 2 * spin["before"].get<int>());
  EXPECT_THROW(named(lines, "source", "inc $8400"), std::runtime_error);
  EXPECT_THAT(with({"--max-cycles", "2200"}).err, HasSubstr("the video CPU works for 4,"));
  EXPECT_TRUE(
      refusedWith(with({"--to", "5", "--baseline", path("old.json"), "--fail-on", "slower"}), "cannot tell"));
}

}  // namespace
}  // namespace qixlab
