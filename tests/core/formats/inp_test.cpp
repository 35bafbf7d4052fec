#include "core/formats/inp.h"

#include <gmock/gmock.h>
#include <zlib.h>

#include "core/io/files.h"
#include "tests/support/environment.h"

namespace qixlab {
namespace {

// MAME 0.251 recorded it, for two seconds.
std::string mamesInp() { return readFile(sourcePath("tests/fixtures/mame_0.251.inp"), 1 << 20); }

std::string inpRefusal(const std::string& bytes) {
  try {
    parseInp(bytes, "a.inp");
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(InpFile, ReadsMamesOwn) {
  using namespace control;
  const InpRecording recording = parseInp(mamesInp(), "a.inp");
  EXPECT_EQ(recording.set, "qixb");
  EXPECT_FALSE(recording.cutShort);
  const std::vector<Replay::Change> expected{
      {10, kUp | kFast}, {20, kCoin1 | player2(kLeft)}, {30, 0}, {112, 0}};
  EXPECT_EQ(recording.replay.changes, expected);
}

TEST(InpFile, KeepsTheWholeFramesOfATruncatedOne) {
  const std::string whole = mamesInp();
  const Replay full = parseInp(whole, "a.inp").replay;
  int64_t length = 0;
  for (size_t size = 0; size < whole.size(); ++size) {
    if (inpRefusal(whole.substr(0, size)) != "accepted") {
      ASSERT_EQ(length, 0) << size;
      continue;
    }
    const InpRecording part = parseInp(whole.substr(0, size), "a.inp");
    ASSERT_TRUE(part.cutShort) << size;
    ASSERT_GE(part.replay.length(), length);
    length = part.replay.length();
    ASSERT_EQ(part.replay.at(length - 1), full.at(length - 1));
  }
  EXPECT_EQ(length, full.length());
}

TEST(InpFile, RefusesWhatItCannotPlay) {
  using testing::HasSubstr;
  const auto changed = [](size_t at, const std::string& bytes) {
    return mamesInp().replace(at, bytes.size(), bytes);
  };
  EXPECT_THAT(inpRefusal(changed(16, "\2")), HasSubstr("a.inp: this qixlab reads .inp format 3, not 2"));
  EXPECT_THAT(inpRefusal(changed(20, "pacman")), HasSubstr("not a Qix set"));
  EXPECT_THAT(inpRefusal(changed(64, "junk")), HasSubstr("frame 0: the data is damaged"));
  const std::vector<Cycles> rewound{0, 22'386, 43'808, 22'386};
  EXPECT_THAT(inpRefusal(formatInp("qix", {}, rewound)), HasSubstr("frame 3: the clock jumps"));
  EXPECT_THAT(inpRefusal(formatInp("qix", {}, std::span(rewound).subspan(1, 2))), HasSubstr("from power-on"));
}

TEST(InpFile, StopsAtTheFirstRecordOfAZipBomb) {
  const std::vector<Bytef> zeroes(4 << 20);
  std::vector<Bytef> packed(1 << 16);
  uLongf size = packed.size();
  ASSERT_EQ(compress(packed.data(), &size, zeroes.data(), zeroes.size()), Z_OK);
  EXPECT_THAT(inpRefusal(mamesInp().substr(0, 64).append(asText(packed).substr(0, size))),
              testing::HasSubstr("frame 0: "));
}

using PressedPorts = std::array<uint8_t, 5>;

// A frame each second.
std::string inpPressing(const std::string& writer, const std::vector<PressedPorts>& frames) {
  std::vector<Bytef> records(56 * frames.size());
  for (size_t frame = 0; frame < frames.size(); ++frame) {
    records[56 * frame] = frame;
    for (size_t port = 0; port < 5; ++port) {
      records[56 * frame + 16 + 8 * port] = 0xFF;
      records[56 * frame + 20 + 8 * port] = frames[frame][port];
    }
  }
  std::vector<Bytef> packed(1 << 12);
  uLongf size = packed.size();
  compress(packed.data(), &size, records.data(), records.size());
  return (mamesInp().substr(0, 32) + writer + std::string(32 - writer.size(), '\0'))
      .append(asText(packed).substr(0, size));
}

TEST(InpFile, TellsAnOlderMamesOrderOfPorts) {
  using namespace control;
  const std::vector<PressedPorts> older{{0, 0x10, 0, 0, 0}, {0x40, 0, 0, 0, 0}, {0x01, 0, 0, 0, 0x08}};
  const std::vector<PressedPorts> newer{{0x10, 0, 0, 0, 0}, {0, 0, 0x40, 0, 0}, {0, 0, 0x01, 0x08, 0}};
  const std::vector<Replay::Change> game{{0, kCoin1}, {1, kStart1}, {2, kUp | player2(kLeft)}};
  for (const char* writer :
       {"MAME 0.139u1 (Aug 12 2010)", "MAME 0.174", "MAME 0.175", "MAME 0.251", "a fork"}) {
    EXPECT_EQ(parseInp(inpPressing(writer, older), "a.inp").replay.changes, game) << writer;
    EXPECT_EQ(parseInp(inpPressing(writer, newer), "a.inp").replay.changes, game) << writer;
  }
  const std::vector<PressedPorts> either{{0x10, 0, 0, 0, 0}};
  EXPECT_EQ(parseInp(inpPressing("MAME 0.174", either), "a.inp").replay.at(0), kSlow);
  EXPECT_EQ(parseInp(inpPressing("MAME 0.251", either), "a.inp").replay.at(0), kCoin1);
  EXPECT_THAT(inpRefusal(inpPressing("MAME 0.174", {older[0], newer[1]})),
              testing::HasSubstr("frame 1: it presses switches that the Qix board lacks"));
}

}  // namespace
}  // namespace qixlab
