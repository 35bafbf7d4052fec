#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/io/files.h"
#include "tests/support/commands.h"

namespace qixlab {
namespace {

using testing::HasSubstr;

class StudyCommand : public testing::Test {
 protected:
  [[nodiscard]] std::string file(const std::string& name) const { return (folder_.path() / name).string(); }
  [[nodiscard]] std::string text(const std::string& name) const { return readFile(file(name), 1 << 26); }

  // As its owner has it: chips, and no source.
  [[nodiscard]] std::string chipsOf(const std::string& source) const {
    EXPECT_EQ(
        runQixlab({"roms", "export", file("roms"), "--source", sourcePath(source), "--no-sources"}).status,
        0);
    return file("roms");
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(StudyCommand, SaysHowBirchFillsAndSavesFilesThatTheOtherCommandsTake) {
  const std::string roms = chipsOf("tests/games/birch");
  const CommandResult study =
      runQixlab({"study", "--roms", roms, "--json", file("json"), "--html", file("html"), "--save-replay",
                 file("replay"), "--save-symbols", file("symbols"), "--save-captures", file("captures"),
                 "--save-nvram", file("nvram")});
  ASSERT_EQ(study.status, 0) << study.err;
  EXPECT_THAT(study.out, HasSubstr("The data CPU decides"));
  EXPECT_THAT(text("html"),
              testing::AllOf(HasSubstr("<canvas"), HasSubstr("stu ,x++"), testing::Not(HasSubstr(file("")))));
  EXPECT_EQ(text("nvram").substr(0, 2), "\xB1\x2C");  // BIRCH's signature

  const nlohmann::json json = nlohmann::json::parse(text("json"));
  EXPECT_EQ(json["method"]["nearest"], "polygon");
  EXPECT_EQ(json["captures"][0]["pixels"], 9);
  int64_t pixels = 0;
  for (const nlohmann::json& capture : json["captures"]) pixels += capture["pixels"].get<int64_t>();
  // The reference fill gives our strategies the same areas.
  for (const nlohmann::json& run : json["ranking"]) {
    EXPECT_EQ(run["wrong"] != 0, run["fill"] == "smaller");
    EXPECT_TRUE(run["pixels"] == pixels || run["fill"] == "smaller") << run["fill"];
  }
  EXPECT_THAT(json["ranking"].dump(), HasSubstr("this game"));
  EXPECT_EQ(runQixlab({"profile", "--captures", file("captures")}).status, 0);

  const CommandResult profile = runQixlab(
      {"profile", "--roms", roms, "--replay", file("replay"), "--symbols", file("symbols"), "--json", "-"});
  ASSERT_EQ(profile.status, 0) << profile.err;
  EXPECT_THAT(profile.out, HasSubstr("video_paint_"));
  const nlohmann::json profiled = nlohmann::json::parse(profile.out)["captures"];
  ASSERT_GE(profiled.size(), json["captures"].size());
  EXPECT_EQ(profiled[1]["fills"].front()["cycles"], json["captures"][1]["cycles"]);

  REQUIRE_PROGRAM("mame");
  EXPECT_EQ(runQixlab({"compare", "mame", "--roms", roms, "--replay", file("replay")}).status, 0);
}

TEST_F(StudyCommand, ShowsWhereItStoppedInAProgramThatIsNoQix) {
  const CommandResult study =
      runQixlab({"study", "--roms", chipsOf("roms_free/starter"), "--json", file("json"), "--html",
                 file("html"), "--save-symbols", file("symbols")});
  EXPECT_EQ(study.status, 3);
  EXPECT_THAT(study.out, testing::AllOf(HasSubstr("CANNOT TELL"), HasSubstr("The screen where it stopped")));
  EXPECT_THAT(text("html"), HasSubstr("data:image/png"));
  EXPECT_TRUE(nlohmann::json::parse(text("json"))["method"]["nearest"].is_null());
  EXPECT_FALSE(std::filesystem::exists(file("symbols")));
}

TEST_F(StudyCommand, RefusesToWriteOverItsInput) {
  writeFile(file("nvram"), std::string(1024, '\0'));
  EXPECT_TRUE(refusedWith(runQixlab({"study", "--nvram", file("nvram"), "--json", file("nvram")}), "nvram"));
}

}  // namespace
}  // namespace qixlab
