// The figures by which fills are ranked.
#include <fmt/format.h>

#include "tests/frontend/profile/profile_fixture.h"

namespace qixlab {
namespace {

TEST_F(ProfileCommand, TheRankingHasTheMedianAndSetsMazesApart) {
  std::string maze = "fast qix 223,1 line 0,198";
  for (int x = 2; x < 220; x += 4) maze += fmt::format(" {0},198 {0},190 {1},190 {1},198", x, x + 2);
  const std::string list =
      save("mazes.txt", "fast qix 223,1 line 0,4 4,4 4,0\n" + maze +
                            " 222,198 222,200\nfast qix 223,1 line 0,20 20,20 20,0\n"
                            "screen\nfast qix 223,1 line 112,200 112,0\nfast qix 223,1 line 140,200 140,0\n");
  const std::vector<std::string> arguments{"--captures", list, "--fill", "polygon,trace"};
  const nlohmann::json json = profileJson(arguments);
  std::vector<int> costs;
  for (const nlohmann::json& capture : json["captures"]) costs.push_back(capture["fills"]["trace"]["cycles"]);
  const nlohmann::json trace = named(json["ranking"], "fill", "trace");
  EXPECT_EQ(trace["maze_cycles"], costs.at(1) + costs.at(2));
  EXPECT_EQ(trace["ordinary_cycles"], costs.at(0) + costs.at(3) + costs.at(4));
  std::ranges::sort(costs);
  EXPECT_EQ(trace["median"], costs.at(2));
  EXPECT_THAT(profile(arguments), testing::AllOf(testing::HasSubstr("Ranking in ordinary play: 3 of"),
                                                 testing::HasSubstr("Ranking in mazes: 2 of")));
}

TEST_F(ProfileCommand, ThePartsTheRoutinesAndTheTotalAgree) {
  const std::string fill =
      save("adopting.asm", "user_capture\n jsr fill_by_tracing\n jsr paint_rectangle\n jmp adopt_field\n");
  const nlohmann::json ranking = profileJson({"--captures", list_, "--fill", fill + ",polygon"})["ranking"];
  for (const nlohmann::json& run : ranking) {
    int parts = 0;
    int routines = 0;
    for (const nlohmann::json& part : run["parts"]) parts += part.get<int>();
    for (const nlohmann::json& routine : run["video"]["routines"]) routines += routine["cycles"].get<int>();
    EXPECT_EQ(parts, run["cycles"]) << run["fill"];
    EXPECT_EQ(routines, run["cycles"]) << run["fill"];
  }
}

}  // namespace
}  // namespace qixlab
