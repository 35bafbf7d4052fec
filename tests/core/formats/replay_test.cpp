#include "core/formats/replay.h"

#include <gmock/gmock.h>

#include "core/io/files.h"
#include "tests/support/environment.h"

namespace qixlab {
namespace {

TEST(Replay, Version1OpensWholeAndSurvivesRewriting) {
  const Replay replay =
      parseReplay(readFile(sourcePath("tests/fixtures/replay_v1.replay"), kReplayFileLimit), "v1");
  EXPECT_EQ(replay.romChecksum, 0x0123ABCD);
  EXPECT_EQ(replay.timing, Timing::Board);
  Nvram nvram{1, 2};
  nvram.back() = 0xFF;
  EXPECT_EQ(replay.nvram, nvram);
  EXPECT_EQ(replay.length(), 402);
  EXPECT_EQ(replay.at(119), 0);
  EXPECT_EQ(replay.at(120), control::kCoin1);
  EXPECT_EQ(replay.at(125), control::kCoin1);
  EXPECT_EQ(replay.at(126), 0);
  EXPECT_EQ(replay.at(9999),
            control::kUp | control::kFast | control::player2(control::kLeft) | control::kDoor);
  EXPECT_EQ(parseReplay(formatReplay(replay), "again"), replay);
}

TEST(Replay, RecordsRamAtPowerOnUnlessItIsZero) {
  using enum PowerOnRam::Pattern;
  const std::pair<std::string, PowerOnRam> cases[] = {{"", {}},
                                                      {"ram zero", {}},
                                                      {"RAM FF", {Ones}},
                                                      {"ram random", {Random, 1}},
                                                      {"ram random:4294967295", {Random, 0xFFFFFFFF}}};
  for (const auto& [line, ram] : cases) {
    const Replay replay = parseReplay(line + "\n1 up", "r");
    EXPECT_EQ(replay.ram, ram) << line;
    EXPECT_EQ(parseReplay(formatReplay(replay), "again"), replay) << line;
  }
}

TEST(Replay, OtherEditorsHabitsMakeNoDifference) {
  const Replay clean = parseReplay("timing board\n1 up fast\n9 -\n", "clean");
  for (const char* text : {"\xEF\xBB\xBFtiming board\r\n1 up fast\r\n9 -", "timing board\r1 up fast\r9 -\r",
                           "\n  TIMING\tBoard \n\n001\tUp\xC2\xA0"
                           "FAST # go\n9 -\n\n"}) {
    EXPECT_EQ(parseReplay(text, "variant"), clean) << text;
  }
}

TEST(Replay, AMistakeIsNamedWithItsLine) {
  using namespace std::string_literals;
  const std::pair<std::string, std::string> cases[] = {
      {"1 up\r\n\r\n2 jump", "r:3: 'jump' is not a control"},
      {"5 up\n5 down", "r:2: frame 5 does not come after frame 5"},
      {"5", "r:1: no controls"},
      {"-1 up", "r:1: '-1' is not a frame number"},
      {"99999999999999999999 up", "is not a frame number from 0 to 19999999"},
      {"qixlab-replay 2", "r:1: this qixlab reads replay format 1"},
      {"ram random:", "r:1: 'random:' is not a pattern for RAM: use zero, ff"},
      {"ram random:4294967296", "is not a pattern for RAM"},
      {"nvram 3ff 1 2", "r:1: the bytes run past the end"},
      {"\xFF\xFE"
       "1\0 \0"s,
       "UTF-16"},
  };
  for (const auto& mistake : cases) {
    EXPECT_THAT([&] { parseReplay(mistake.first, "r"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(mistake.second)));
  }
}

}  // namespace
}  // namespace qixlab
