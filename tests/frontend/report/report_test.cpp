#include "frontend/report/report.h"

#include <gmock/gmock.h>

#include "frontend/report/short_paths.h"

namespace qixlab::report {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Report, TheTerminalGetsAlignedTablesAndNothingOfThePageAlone) {
  Table table{"Speeds", "lr", {"who", "pace", ""}, {}, {"Roughly."}};
  table.add({"marker", "1 ± 2", "DIFFERS"}).link = "somewhere";
  table.add({"Qix\x1b", "10"});
  const Blocks blocks{Facts{{"footage", "a.mp4", "Only on the page."}}, Picture{"png", "A picture"}, table,
                      Group{Layout::Illustration, "Hidden", {Paragraph{"Hidden too"}}},
                      Group{Layout::Section, "More", {Listing{"Code", "  lda #1"}}}};
  EXPECT_EQ(asText(blocks),
            "footage    a.mp4\n"
            "\n"
            "Speeds\n"
            "  who      pace\n"
            "  marker  1 ± 2  DIFFERS\n"
            "  Qix?       10\n"
            "  Roughly.\n"
            "\n"
            "More\n"
            "Code\n"
            "  lda #1\n");
}

TEST(Report, UsersTextStaysTextInEveryBlock) {
  const std::string odd = "\"'><b>";
  Chart chart(odd, 10, {}, {});
  chart.bar(0, 0, 1, 0, odd);
  chart.dot({}, 0, odd);
  chart.tick(0, odd);
  chart.limit(0, odd);
  chart.label(0, odd);
  chart.link(0, odd, odd);
  Blocks blocks{Paragraph{odd},
                Facts{{odd, odd, odd}},
                Table{odd, "c", {odd}, {{{odd}, odd, odd}}, {odd}},
                Listing{odd, odd},
                Picture{"", odd},
                Legend{odd, {{0, odd}}},
                Picker{odd, {{odd, odd}}},
                chart};
  for (const Layout layout : {Layout::Section, Layout::Card, Layout::Fold})
    blocks.emplace_back(Group{layout, odd, {}, odd, {odd, odd}});
  const std::string page = asPage(odd, blocks);
  EXPECT_THAT(page, Not(testing::AnyOf(HasSubstr("<b>"), HasSubstr("\"'"), HasSubstr("<script"))));
  EXPECT_THAT(page, HasSubstr("<h1>&#34;&#39;&#62;&#60;b&#62;</h1>"));
}

TEST(Report, AnAnimationsDataCannotEndItsScript) {
  EXPECT_THAT(asPage("", {Animation{"<canvas></canvas>", "draw(root, data);", R"(["</script>"])"}}),
              HasSubstr("<div><canvas></canvas><script>((root, data) => {\ndraw(root, data);\n})"
                        R"((document.currentScript.parentNode, ["\u003c/script>"]);</script></div>)"));
}

// The vectors are from RFC 4648.
TEST(Report, PicturesAreInThePage) {
  for (const auto& [bytes, digits] :
       {std::pair("foob", "Zm9vYg=="), {"fooba", "Zm9vYmE="}, {"foobar", "Zm9vYmFy"}})
    EXPECT_THAT(asPage("", {Picture{bytes, ""}}), HasSubstr("base64," + std::string(digits) + "\""));
}

TEST(ShortPaths, KeepOnlyWhatTellsFilesApart) {
  const ShortPaths paths({"/home/ann/game/video/main.asm", "/home/ann/lib/a.inc", "/home/ann/lib/a.inc.old",
                          "/home/ann/one/fill.asm", "/srv/two/fill.asm", "typed/../as.asm"},
                         "/home/ann/game/");
  EXPECT_EQ(paths("/home/ann/game/video/main.asm:12"), "video/main.asm:12");
  EXPECT_EQ(paths(" include \"/home/ann/lib/a.inc\" ; not /home/ann/lib/a.inc.old"),
            " include \"a.inc\" ; not a.inc.old");
  EXPECT_EQ(paths("/home/ann/one/fill.asm, /srv/two/fill.asm"), "one/fill.asm, two/fill.asm");
  EXPECT_EQ(paths("typed/../as.asm"), "typed/../as.asm");
  EXPECT_EQ(shortPath("/home/ann/snapshots/"), "snapshots");
}

}  // namespace
}  // namespace qixlab::report
