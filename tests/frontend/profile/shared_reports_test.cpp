// What people pass on: it tells nothing of their folders, and its links lead somewhere.
#include <set>

#include "tests/frontend/profile/profile_fixture.h"

namespace qixlab {
namespace {

using testing::HasSubstr;

std::set<std::string> quotedAfter(const std::string& html, const std::string& start) {
  std::set<std::string> found;
  for (size_t at = 0; (at = html.find(start, at)) != std::string::npos;) {
    at += start.size();
    found.insert(html.substr(at, html.find('"', at) - at));
  }
  return found;
}

TEST_F(ProfileCommand, NoOutputHoldsAnAbsolutePath) {
  makeFolder(path("a"));
  makeFolder(path("b"));
  const std::string fill = "user_capture\n jmp fill_by_tracing\n";
  const std::string library = save("library.inc", "spin nop\n rts\n");
  const std::vector<std::string> runs[] = {
      {"--source", videoProgram("main bsr spin\n include \"" + library + "\"\n bra main"), "--replay",
       replay_, "--frames", "3"},
      {"--captures", list_, "--only", "--fill", save("a/fill.asm", fill) + "," + save("b/fill.asm", fill)}};
  for (std::vector<std::string> arguments : runs) {
    // As an earlier release wrote it, with a line that has gone since.
    nlohmann::json old = profileJson(arguments);
    old["ranking"][0]["video"]["lines"][0].update({{"place", path("gone.asm:1")}, {"source", "gone"}});
    arguments.insert(arguments.end(), {"--baseline", save("old.json", old.dump())});
    const std::string outputs[] = {"html", "json", "csv", "chrome-trace", "listing"};
    for (const std::string& output : outputs)
      arguments.insert(arguments.end(), {"--" + output, path(output)});
    profile(arguments);
    for (const std::string& output : outputs) {
      for (const std::string& folder :
           {folder_.path().filename().string(), std::string(QIXLAB_SOURCE_DIR "/")})
        EXPECT_EQ(contents(output).find(folder), std::string::npos) << output << " names " << folder;
    }
    EXPECT_THAT(contents("json"), HasSubstr("\"gone.asm:1\""));
    EXPECT_THAT(contents("json"),
                HasSubstr(arguments[0] == "--source" ? "\"video/main.asm:" : "\"b/fill.asm:2"));
  }
}

TEST_F(ProfileCommand, EveryLinkLeadsSomewherePastTheHundredthCapture) {
  std::string boxes;
  for (int i = 0; i < 102; ++i) boxes += "screen\nfast qix 151,101 line 0,190 10,190 10,200\n";
  const std::vector<std::string> runs[] = {
      {"--captures", save("boxes.txt", boxes), "--fill", "polygon,trace"},
      {"--captures", path("boxes.txt")},
      {"--replay", replay_}};
  for (std::vector<std::string> arguments : runs) {
    arguments.insert(arguments.end(), {"--html", "-"});
    const std::string html = profile(arguments);
    const std::set<std::string> anchors = quotedAfter(html, " id=\"");
    for (const std::string& link : quotedAfter(html, "href=\"#")) EXPECT_TRUE(anchors.contains(link)) << link;
    EXPECT_TRUE(anchors.contains(arguments[0] == "--replay" ? "capture-2" : "capture-102"));
  }
}

}  // namespace
}  // namespace qixlab
