#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/formats/link_map.h"
#include "core/formats/rom_image.h"
#include "core/formats/tool_listing.h"
#include "core/io/files.h"

namespace qixlab {
namespace {

using namespace std::string_literals;

// Each byte with its address, or the error.
std::string imageOutcome(const std::string& contents, std::optional<uint16_t> address = std::nullopt) {
  try {
    const RomImage image = parseRomImage(contents, "f", address);
    std::string text;
    for (size_t at = 0; at < image.bytes.size(); ++at) {
      if (const std::optional<uint8_t> byte = image.bytes[at])
        text += fmt::format("{:04X}={:02X} ", at, *byte);
    }
    return text;
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string mapOutcome(const std::string& text) {
  try {
    std::string names;
    for (const auto& [name, value] : parseLinkMap(text, "f").names)
      names += fmt::format("{}={:04X} ", name, value);
    return names;
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(RomImage, EachFormatGivesTheSameBytes) {
  for (const std::string& contents :
       {"\xC0\x12"s, "S105FFFEC0122B\nS9030000FC\n"s, "\xEF\xBB\xBFS0030000FC\r\n\r\nS20600fffec0122a \r\n"s,
        "S3070000FFFEC01229\nS5030001FB"s, ":02FFFE00C0122F\n:00C00001FF"s,
        ":020000020F00ED\r:020FFE00C0121F\r:00000001FF\r\x1A"s, "\0\0\2\xFF\xFE\xC0\x12\xFF\0\0\xC0\0"s})
    EXPECT_EQ(imageOutcome(contents), "FFFE=C0 FFFF=12 ") << contents;
  EXPECT_EQ(imageOutcome("S1", 0xC000), "C000=53 C001=31 ");
}

TEST(RomImage, DamageIsNamedWithItsLine) {
  EXPECT_EQ(imageOutcome("S105FFFEC0122B\nS105FFFEC0122C"), "f:2: the checksum is wrong");
  EXPECT_EQ(imageOutcome("S105FFFEC012"), "f:1: the record is not as long as it says");
  EXPECT_EQ(imageOutcome("S105FFFEC0122B\nS104FFFF13EA"), "f:2: an earlier record put another byte at FFFF");
  EXPECT_EQ(imageOutcome(":02FFFE00C0122F\n"), "f:1: cut short: there is no end-of-file record");
  EXPECT_EQ(imageOutcome(":020000040001F9\n:02FFFE00C0122F"), "f:2: the record goes past FFFF");
  EXPECT_EQ(imageOutcome("S105FFFEC0122B", 0), "f: it has addresses of its own, so it takes no @ADDRESS");
  EXPECT_EQ(imageOutcome("abc", 0xFFFE), "f: its 3 bytes do not fit in FFFE-FFFF");
  EXPECT_EQ(imageOutcome(""), "f: the file is empty");
}

TEST(LinkMap, EachToolsFormGivesTheSameNames) {
  constexpr const char* kLwlinkMap =
      "Section: code (a.o) load at C000, length 0002\n"
      "Symbol: \\02code (a.o) = C000\n"
      "Symbol: Go (lib.a(my a.o)) = C00A";
  for (const char* text : {kLwlinkMap, "Go EQU $C00A\r\nbig EQU $12345\r\n",
                           "; asm6809\nGo\tequ\t49162\nm\tmacro\n\tnop\n\tendm\nneg\tequ\t-1\ns\tequ\t/a/",
                           "Go: = 0xc00a ; why", "Go=0C00Ah", "c00a Go"})
    EXPECT_EQ(mapOutcome(text), "Go=C00A ") << text;
  EXPECT_EQ(mapOutcome("a equ 1\n lda #1"),
            "f:2: not a line of a symbol file, a map or a listing that qixlab reads");
  EXPECT_EQ(mapOutcome("a equ C000"), "f:1: 'C000' is not a number");
  EXPECT_EQ(mapOutcome("; nothing"), "f: it holds no symbols");
}

TEST(ToolListing, AMapIsNoListingAndALongOneIsRefused) {
  EXPECT_TRUE(parseToolListing("beef equ $C000\nC000  reset\n", "f").empty());
  EXPECT_THAT([] { parseToolListing(std::string(kMostListedLines, '\n') + "x", "f"); },
              testing::ThrowsMessage<InputError>(testing::StrEq("f:500001: more than 500000 lines")));
}

}  // namespace
}  // namespace qixlab
