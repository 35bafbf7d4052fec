#include "core/board/save_state.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "core/board/board.h"
#include "core/diagnostics/diagnostics.h"
#include "core/helix/roms.h"
#include "core/io/files.h"
#include "roms_free/free_roms.h"
#include "tests/support/environment.h"

namespace qixlab {
namespace {

// After each frame of the range, a new board loads the saved bytes and must give the same next frame.
void expectEveryFrameResumes(Board board, const Replay& replay, int first, int end) {
  while (board.state().frame < first) board.runFrame(replay.at(board.state().frame));
  for (int frame = first; frame < end; ++frame) {
    Board resumed(board.roms());
    resumed.restore(decodeSaveState(encodeSaveState({0, board.state()}), "saved").board);
    board.runFrame(replay.at(frame));
    resumed.runFrame(replay.at(frame));
    ASSERT_TRUE(resumed.state() == board.state()) << frame;
    ASSERT_TRUE(resumed.picture() == board.picture()) << frame;
    ASSERT_TRUE(std::ranges::equal(resumed.sound(), board.sound())) << frame;
  }
}

TEST(SaveState, ResumesInTheMiddleOfInstructionsAndHandshakes) {
  for (const char* name : {"shared_ram", "handshake", "crtc_setups", "coin_lockout"}) {
    SCOPED_TRACE(name);
    const Diagnostic diagnostic = buildDiagnostic(name);
    expectEveryFrameResumes(Board(diagnostic.roms, Timing::Board), diagnostic.replay, 0, 25);
  }
}

TEST(SaveState, ResumesThroughACapture) {
  const Replay replay = parseReplay(freeSource("helix/demos/first_capture.replay").value_or(""), "demo");
  expectEveryFrameResumes(Board(helixRoms()), replay, 360, 420);
}

// The fixture is of a ROM that is spelled out here, so that it never goes stale: INC $8000, BRA back.
RomSet countingRoms() {
  RomSet roms;
  roms.place(CpuId::Data, std::vector<uint8_t>{0x7C, 0x80, 0x00, 0x20, 0xFB, 0xFF, 0xF9});
  roms.place(CpuId::Video, std::vector<uint8_t>{0x7C, 0x80, 0x01, 0x20, 0xFB, 0xFF, 0xF9});
  roms.place(CpuId::Sound, std::vector<uint8_t>{0x7C, 0x00, 0x00, 0x20, 0xFB, 0xFF, 0xF9});
  return roms;
}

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

TEST(SaveState, DamageIsRefusedByName) {
  const std::string good = stateFixture();
  std::string later = good;
  later[12] = 2;
  SaveState impossible = decodeSaveState(good, "good");
  impossible.board.videoCpu.pendingWriteCount = 200;
  const std::pair<std::string, std::string> cases[] = {
      {"", "s: not a qixlab save state"},
      {good.substr(0, good.size() - 1), "s: the save state is cut short"},
      {later, "reads save state format 1, not 2"},
      {encodeSaveState(impossible), "no board could have"},
  };
  for (const auto& damage : cases) {
    EXPECT_THAT([&] { decodeSaveState(damage.first, "s"); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(damage.second)));
  }
}

}  // namespace
}  // namespace qixlab
