// Programs whose work outlasts a frame. Cycle counts are worked out from the data sheets.
#include "tests/frontend/profile/profile_fixture.h"

namespace qixlab {
namespace {

using testing::HasSubstr;

// Waits for the beam, and then thinks for 8 cycles a turn. `tidy` never changes.
std::string slowLoop(int turns, const std::string& more = "") {
  return R"(
;@class waiting
await   lda $9800
        bne await
;@class other
        bsr think
        bsr tidy
)" + more +
         R"(
;@event frame_done
        bra await

tidy    ldb #250
dust@   decb
        bne dust@
        rts

think   ldx #)" +
         std::to_string(turns) + R"(
turn@   leax -1,x
        bne turn@
        rts)";
}

constexpr int passOf(int turns) { return (7 + 3 + 8 * turns + 5) + (7 + 2 + 250 * 5 + 5) + 3; }

class Passes : public ProfileCommand {
 protected:
  CommandResult run(const std::string& body, std::vector<std::string> more) const {
    more.insert(more.begin(), {"profile", "--source", videoProgram(body), "--frames", "60"});
    return runQixlab(more);
  }
};

TEST_F(Passes, TheLongestIsGivenAndGatedThoughItSpansFrames) {
  const nlohmann::json play = nlohmann::json::parse(run(slowLoop(7500), {"--json", "-"}).out)["play"];
  EXPECT_EQ(play["video"]["longest_pass"], passOf(7500));
  EXPECT_EQ(play["video"]["pass_cycles"], play["video"]["passes"].get<int>() * passOf(7500));
  EXPECT_TRUE(play["data"]["longest_pass"].is_null());
  for (const std::string gate : {"--max-cycles", "--max-frame-cycles"}) {
    const CommandResult passed = run(slowLoop(7500), {gate, std::to_string(passOf(7500))});
    EXPECT_EQ(passed.status, 0) << passed.err;
    EXPECT_THAT(passed.out, testing::ContainsRegex("longest pass[- ]+61,282 +273.8%"));
    EXPECT_THAT(run(slowLoop(7500), {gate, std::to_string(passOf(7500) - 1)}).err,
                HasSubstr("the video CPU works for 61,282 cycles in one pass, in frames "));
  }
}

TEST_F(Passes, AScreenChangeIsNoPassAndAHangIsOne) {
  const std::string fifth = " inc $8400\n lda $8400\n cmpa #5\n bne on@\n";
  const std::string change = " ldx #9000\nwipe@ leax -1,x\n bne wipe@\non@";
  EXPECT_EQ(run(slowLoop(100, fifth + change), {"--max-cycles", "3000"}).status, 1);
  EXPECT_EQ(run(slowLoop(100, fifth + ";@event screen_change\n" + change), {"--max-cycles", "3000"}).status,
            0);

  run(slowLoop(100, fifth + " nop\non@"), {"--json", path("old.json")});
  const std::string hangs = slowLoop(100, fifth + " bra *\non@");
  EXPECT_EQ(run(hangs, {"--max-cycles", "1000000"}).status, 1);
  EXPECT_EQ(run(hangs, {"--baseline", path("old.json"), "--fail-on", "slower"}).status, 1);
}

TEST_F(Passes, ABaselineBlamesOnlyWhatChanged) {
  for (const auto& [before, after] : {std::pair(7500, 2400), {2400, 7500}, {2600, 2700}}) {
    run(slowLoop(before), {"--json", path("old.json")});
    const CommandResult result =
        run(slowLoop(after), {"--baseline", path("old.json"), "--fail-on", "slower", "--json", "-"});
    EXPECT_EQ(result.status, after > before ? 1 : 0) << before << " to " << after << result.err;
    const nlohmann::json baseline = nlohmann::json::parse(result.out)["baseline"];
    EXPECT_EQ(named(baseline["totals"], "name", "video CPU: mean pass")["after"], passOf(after));
    const nlohmann::json& routines = baseline["fills"][0]["routines"];
    ASSERT_EQ(routines.size(), 1) << routines;
    EXPECT_EQ(routines[0]["name"], "think");
    EXPECT_EQ(routines[0]["after"] > routines[0]["before"], after > before);
  }
}

TEST_F(Passes, AFillsPacingEndsOne) {
  const nlohmann::json video = profileJson({"--replay", replay_})["play"]["video"];
  EXPECT_EQ(video["play_overruns"], 0);
  EXPECT_LT(video["longest_pass"], 22386);
}

TEST_F(ProfileCommand, HelixsPainterHasTheLinesOfItsTemplate) {
  for (const std::string kind : {"--captures", "--replay"}) {
    const nlohmann::json json = profileJson({kind, kind == "--replay" ? replay_ : list_});
    const nlohmann::json chain = named(json["ranking"][0]["video"]["lines"], "routine", "paint_chain");
    EXPECT_THAT(chain["place"].get<std::string>(), HasSubstr("painter.asm:")) << kind;
    EXPECT_THAT(chain["source"].get<std::string>(), HasSubstr("$367F")) << kind;
  }
}

}  // namespace
}  // namespace qixlab
