#include "tests/core/debug/support.h"

namespace qixlab::debug {
namespace {

class Expressions : public testing::Test {
 protected:
  Expressions() { runTo(debugger_, "here"); }

  Debugger debugger_{programOf(R"(SIZE equ 3
 ldd #$12FE
 std count
 ldx #count
again@ nop

 bra here
here nop
again@ bra halt
after equ *
 org $8400
count rmb 2
frame rmb 1
 org after
)",
                               "SIZE equ 4\nONLY equ $8400\nBOTH equ 1\n", "BOTH equ 2\n ldaa #7\n")};
};

TEST_F(Expressions, HaveTheirValues) {
  const std::pair<std::string_view, int64_t> cases[] = {{"1 + 2 * 3", 7},
                                                        {"(1+2)*3", 9},
                                                        {"$1f + 0x10 + %101", 52},
                                                        {"7 % 4", 3},
                                                        {"10 - 3 - 2", 5},
                                                        {"1 << 4 | 1", 17},
                                                        {"6 & 3 == 2", 1},
                                                        {"-a", -0x12},
                                                        {"~0 & $FF", 255},
                                                        {"!b", 0},
                                                        {"0 && 1/0", 0},
                                                        {"2 || 1/0", 1},
                                                        {"D", 0x12FE},
                                                        {"$pc == here", 1},
                                                        {"$A + $0a", 20},
                                                        {"signed(b)", -2},
                                                        {"cc.n + cc.z * 2", 1},
                                                        {"[x]", 0x12},
                                                        {"word(count)", 0x12FE},
                                                        {"*(COUNT+1)", 0xFE},
                                                        {"#SIZE", 3},
                                                        {"video.SIZE", 4},
                                                        {"video(SIZE + 1)", 5},
                                                        {"[ONLY]", 0},
                                                        {"sound.a", 7},
                                                        {"again@ - here", 1},
                                                        {"frame", 0x8402},
                                                        {"board.frame", 0},
                                                        {"cycle", 17},
                                                        {"pixel(0,0)", 0},
                                                        {"\t1\r\n", 1},
                                                        {"1 << 64", 0}};
  for (const auto& [text, value] : cases) EXPECT_EQ(valueOf(debugger_, text), value) << text;
}

TEST_F(Expressions, ThatAreMalformedGetErrors) {
  const std::vector<std::string> cases{"",
                                       "1 +",
                                       "(1",
                                       "[1)",
                                       "1 2",
                                       "a = 1",
                                       "$",
                                       "$G",
                                       "$a",
                                       "$cc",
                                       "12ab",
                                       "%2",
                                       "what",
                                       "sound.y",
                                       "BOTH",
                                       "f(1)",
                                       "1/0",
                                       "pixel(256,0)",
                                       "value",
                                       "data.ONLY",
                                       "\xFF",
                                       "99999999999999999999",
                                       std::string(40, '('),
                                       std::string(2000, '1')};
  for (const std::string& text : cases) EXPECT_THROW(valueOf(debugger_, text), Refusal) << text;
}

TEST_F(Expressions, AreShownWithWhatTheyPointTo) {
  const auto shown = [&](std::string_view text) {
    return describeValue(debugger_.parse(text), debugger_.now(), debugger_.symbols());
  };
  EXPECT_EQ(shown("x"), "$8400 (33792) <count>");
  EXPECT_EQ(shown("count"), "$8400 (33792), holds $12 (18), or as a word $12FE (4862)");
  EXPECT_EQ(shown("cc"), "$58 (88) .F.IN...");
  EXPECT_EQ(shown("-2"), "$FFFE (-2)");
  EXPECT_EQ(bytesNamed(debugger_, "count", CpuId::Data), (Bytes{CpuId::Data, 0x8400, 2}));
  EXPECT_EQ(instructionAt(debugger_.now(), debugger_.symbols(), CpuId::Data, 0xC003).text, "std count");
}

}  // namespace
}  // namespace qixlab::debug
