// What `profile` says of HELIX's captures and of users' fills.
#include <sched.h>

#include "frontend/setup/setup.h"
#include "tests/frontend/profile/profile_fixture.h"

namespace qixlab {
namespace {

using testing::HasSubstr;

const std::string kIdleFill = "user_capture\n rts\n";

TEST_F(ProfileCommand, SevenCapturesOfHelix10sBotOverran) {
  const nlohmann::json json =
      profileJson({"--roms", "helix-1.0", "--replay", sourcePath("tests/fixtures/1.0/bot.replay")});
  // Where release 1.0's --frames-csv has an overrun during a capture.
  const std::vector<int> expected{1643, 2765, 5849, 6209, 6678, 9153, 12391};
  std::vector<int> over, listed;
  for (const nlohmann::json& capture : json["captures"]) {
    const nlohmann::json& record = capture["fills"]["polygon"];
    if (record["frames_over_budget"] != 0) over.push_back(record["first_frame"]);
  }
  for (const nlohmann::json& frame : json["play"]["video"]["overrun_frames"]) {
    listed.push_back(frame["frame"]);
    EXPECT_EQ(json["captures"][frame["capture"].get<int>() - 1]["label"], "frame " + frame["frame"].dump());
  }
  EXPECT_EQ(over, expected);
  EXPECT_EQ(listed, expected);
}

TEST_F(ProfileCommand, EachCaptureOfAGameKeepsItsFrameUnderEveryStrategy) {
  const std::vector<std::string> range{
      "--replay", sourcePath("roms_free/helix/demos/bot.replay"), "--from", "600", "--to", "1300"};
  const nlohmann::json played = profileJson(range)["captures"];
  std::vector<std::string> compared = range;
  compared.insert(compared.end(), {"--fill", "polygon,trace"});
  const nlohmann::json listed = profileJson(compared)["captures"];
  ASSERT_GE(played.size(), 2);
  ASSERT_EQ(listed.size(), played.size());
  const std::string text = profile(compared);
  for (size_t i = 0; i < played.size(); ++i) {
    EXPECT_GE(played[i]["fills"]["polygon"]["first_frame"], 600);
    EXPECT_EQ(listed[i]["label"], played[i]["label"]);
    EXPECT_EQ(listed[i]["fills"]["trace"]["pixels"], played[i]["fills"]["polygon"]["pixels"]);
    EXPECT_THAT(text, HasSubstr(played[i]["label"].get<std::string>()));
  }
}

TEST_F(ProfileCommand, GivesEachLinesCornersAndLength) {
  const nlohmann::json captures = profileJson({"--captures", list_})["captures"];
  EXPECT_EQ(captures[0]["corners"], 0);
  EXPECT_EQ(captures[0]["line_length"], 200);
  EXPECT_EQ(captures[1]["corners"], 1);
  EXPECT_EQ(captures[1]["line_length"], 80);
}

TEST_F(ProfileCommand, AnEstimateIsLabelledAndHasBounds) {
  const std::string birch = sourcePath("tests/games/birch");
  const std::string text =
      profile({"--source", birch, "--no-symbols", "--replay", birch + "/replays/1.replay", "--frames", "400",
               "--json", path("p.json")});
  EXPECT_THAT(text, testing::AllOf(HasSubstr("Captures are found in the picture"),
                                   HasSubstr("Captures (estimates)"), testing::Not(HasSubstr("correct"))));
  const nlohmann::json record = nlohmann::json::parse(contents("p.json"))["captures"][0]["fills"]["estimate"];
  EXPECT_LE(record.at("cycles_least"), record.at("cycles"));
  EXPECT_GE(record.at("cycles_most"), record.at("cycles"));
}

TEST_F(ProfileCommand, OpensAtASaveSlot) {
  SetupOptions options;
  options.replay = replay_;
  Runner runner(loadSetup(options));
  runner.runTo(360);
  const std::string slot = save("1.slot", encodeSlot(runner.save()));
  nlohmann::json opened = profileJson({"--slot", slot, "--frames", "5"});
  EXPECT_EQ(opened["source"], "1.slot");
  EXPECT_EQ(opened["play"], profileJson({"--replay", replay_, "--from", "360", "--to", "364"})["play"]);
  EXPECT_TRUE(refusedWith(runQixlab({"profile", "--slot", slot, "--roms", "helix-1.0"}), "other ROMs"));
}

TEST_F(ProfileCommand, FramesCsvIsOfTheUsersFill) {
  const std::string fill = save("idle.asm", kIdleFill);
  profile({"--replay", replay_, "--frames-csv", path("ours.csv")});
  profile({"--replay", replay_, "--fill", fill, "--frames-csv", path("ranked.csv")});
  profile({"--replay", replay_, "--fill", fill, "--only", "--frames-csv", path("alone.csv")});
  EXPECT_EQ(contents("ranked.csv"), contents("alone.csv"));
  EXPECT_NE(contents("ranked.csv"), contents("ours.csv"));
}

TEST_F(ProfileCommand, AFillThatTheQixBlindsIsWrongOnAListAndInARun) {
  const std::string blind = sourcePath("docs/examples/blind.asm");
  const CommandResult judged =
      runQixlab({"profile", "--replay", replay_, "--fill", blind, "--fail-on", "wrong"});
  EXPECT_EQ(judged.status, 1);
  EXPECT_THAT(judged.err, HasSubstr("with blind.asm is wrong"));
  EXPECT_THAT(runQixlab({"run", "--replay", replay_, "--fill", blind, "--frames", "700"}).err,
              HasSubstr("blind.asm is wrong in frame"));
}

TEST_F(ProfileCommand, GatesJudgeOnlyTheFillsThatWereNamed) {
  const std::string sound = save("sound.asm", "user_capture\n jmp fill_by_tracing\n");
  const auto status = [&](const std::string& fill, const std::string& gate, const std::string& value) {
    return runQixlab({"profile", "--captures", list_, "--fill", fill, gate, value}).status;
  };
  EXPECT_EQ(status(sound, "--fail-on", "wrong"), 0);
  EXPECT_EQ(status("smaller", "--fail-on", "wrong"), 1);
  EXPECT_EQ(status("flood", "--fail-on", "wrong,overrun"), 1);
  const int dearest = profileJson({"--captures", list_})["captures"][0]["fills"]["polygon"]["cycles"];
  EXPECT_EQ(status("polygon", "--max-cycles", std::to_string(dearest)), 0);
  EXPECT_EQ(status("polygon", "--max-cycles", std::to_string(dearest - 1)), 1);
}

TEST_F(ProfileCommand, ComparesTwoFilesOfOneNameAndListsThem) {
  makeFolder(path("a"));
  makeFolder(path("b"));
  const std::string old = save("a/fill.asm", "user_capture\n jmp fill_by_tracing\n");
  const std::string now = save("b/fill.asm", "user_capture\n mul\n jmp fill_by_tracing\n");
  const nlohmann::json ranking = profileJson(
      {"--captures", list_, "--fill", old + "," + now, "--only", "--listing", path("l.txt")})["ranking"];
  ASSERT_EQ(ranking.size(), 2);
  EXPECT_EQ(ranking[0]["fill"], "a/fill.asm");
  EXPECT_EQ(ranking[1]["cycles"], ranking[0]["cycles"].get<int>() + 2 * 11);
  EXPECT_THAT(contents("l.txt"), testing::ContainsRegex("3D +11 +2  mul"));
  EXPECT_THAT(contents("l.txt"), testing::Not(HasSubstr("await_commands")));

  profile({"--captures", list_, "--fill", old, "--json", path("old.json")});
  const CommandResult slower = runQixlab(
      {"profile", "--captures", list_, "--fill", now, "--baseline", path("old.json"), "--fail-on", "slower"});
  EXPECT_EQ(slower.status, 1);
  EXPECT_THAT(slower.out, testing::ContainsRegex("fill.asm:2 +0 +22 +\\+22 +new +mul"));
}

TEST_F(ProfileCommand, ABaselineMayComeFromRelease10) {
  const nlohmann::json baseline = profileJson(
      {"--roms", "helix-1.0", "--captures", save("one.txt", "fast qix 51,101 line 112,200 112,0\n"),
       "--baseline", sourcePath("tests/fixtures/profile_v1.json"), "--fail-on", "slower"})["baseline"];
  EXPECT_EQ(baseline["totals"][0]["before"], baseline["totals"][0]["after"]);
  EXPECT_THAT(baseline["fills"][0]["lines"], testing::IsEmpty());
}

TEST_F(ProfileCommand, RandomCapturesComeOutTheSameOnOneCore) {
  const std::vector<std::string> arguments{"--random", "230", "--seed", "5", "--json", "-"};
  std::vector<std::string> alone{"taskset", "--cpu-list", std::to_string(sched_getcpu()), QIXLAB_PROGRAM,
                                 "profile"};
  alone.insert(alone.end(), arguments.begin(), arguments.end());
  const std::string json = profile(arguments);
  EXPECT_TRUE(runProgram(alone).out == json);
  const nlohmann::json parsed = nlohmann::json::parse(json);
  EXPECT_EQ(parsed["captures"].size(), 230);
  EXPECT_EQ(parsed["ranking"][0]["wrong"], 0);
}

TEST_F(ProfileCommand, AChangedHelixKeepsItsCapturesFillsAndLists) {
  ASSERT_EQ(runQixlab({"new", path("mine"), "--from", "helix"}).status, 0);
  edit("mine/memory.inc", "equ     FILL_POLYGON", "equ     FILL_PROBE");
  edit("mine/memory.inc", "GAME_SHARED             equ     $8000", "GAME_SHARED equ $8003");
  const nlohmann::json game = profileJson({"--source", path("mine"), "--replay", replay_});
  EXPECT_EQ(game["estimated"], false);
  EXPECT_EQ(game["captures"][0]["fills"]["probe"]["correct"], true);
  const nlohmann::json list = profileJson({"--source", path("mine"), "--captures", list_});
  EXPECT_EQ(list["captures"], profileJson({"--captures", list_, "--fill", "probe"})["captures"]);
}

}  // namespace
}  // namespace qixlab
