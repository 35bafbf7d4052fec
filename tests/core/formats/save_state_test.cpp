#include "core/formats/save_state.h"

#include <gmock/gmock.h>

#include "core/board/board.h"
#include "core/io/files.h"
#include "tests/support/counting_roms.h"
#include "tests/support/environment.h"

namespace qixlab {
namespace {

std::string stateFixture() {
  return readFile(sourcePath("tests/fixtures/counting_v1.state"), kSaveStateFileLimit);
}

TEST(SaveState, Version1OpensWhole) {
  Board board(countingRoms(), Timing::Board, Nvram{1, 2, 3});
  for (int frame = 0; frame < 3; ++frame) board.runFrame(control::kUp);
  const SaveState saved = decodeSaveState(stateFixture(), "v1");
  EXPECT_EQ(saved.romChecksum, board.roms().checksum());
  EXPECT_TRUE(saved.board == board.state());
}

TEST(SaveState, Version2OpensWhole) {
  SaveState expected = decodeSaveState(stateFixture(), "v1");
  // Its 6802 has cleared an IRQ, with that change due at this cycle.
  expected.board.sound.soundIrq = {.before = true, .changesAt = 12345};
  const std::string stored = readFile(sourcePath("tests/fixtures/counting_v2.state"), kSaveStateFileLimit);
  EXPECT_TRUE(decodeSaveState(stored, "v2").board == expected.board);
}

TEST(SaveState, Version3OpensWholeAndIsWhatIsWritten) {
  SaveState expected = decodeSaveState(stateFixture(), "v1");
  expected.board.sound.dataIrqA = {true, false, true, 1};
  expected.board.sound.dataIrqB = {false, true, true, 2};
  expected.board.sound.soundIrq = {true, true, false, 3};
  const std::string stored = readFile(sourcePath("tests/fixtures/counting_v3.state"), kSaveStateFileLimit);
  EXPECT_TRUE(decodeSaveState(stored, "v3").board == expected.board);
  EXPECT_EQ(encodeSaveState(expected)[12], 3);
  EXPECT_TRUE(decodeSaveState(encodeSaveState(expected), "again").board == expected.board);
}

TEST(SaveState, AnOlderVersionsIrqsComeFromItsPias) {
  const std::string stored = readFile(sourcePath("tests/fixtures/irqs_v1.state"), kSaveStateFileLimit);
  const SoundState sound = decodeSaveState(stored, "v1").board.sound;
  EXPECT_TRUE(sound.dataIrqA.after && sound.dataIrqB.after && sound.soundIrq.after);
}

TEST(SaveState, DamageIsRefusedByName) {
  const std::string good = stateFixture();
  std::string later = good;
  later[12] = 4;
  SaveState impossible = decodeSaveState(good, "good");
  impossible.board.videoCpu.pendingWriteCount = 200;
  const std::pair<std::string, std::string> cases[] = {
      {"", "s: not a qixlab save state"},
      {good.substr(0, good.size() - 1), "s: the save state is cut short"},
      {later, "reads save state formats 1 to 3, not 4"},
      {encodeSaveState(impossible), "no board could have"},
  };
  for (const auto& damage : cases) {
    EXPECT_THAT([&] { decodeSaveState(damage.first, "s"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(damage.second)));
  }
}

}  // namespace
}  // namespace qixlab
