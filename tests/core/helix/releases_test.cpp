#include "core/helix/setup.h"
#include "tests/core/helix/support.h"
#include "tests/support/resuming.h"

namespace qixlab {
namespace {

TEST(SaveState, ResumesThroughACapture) {
  const Replay replay = parseReplay(freeSource("helix/demos/first_capture.replay").value_or(""), "demo");
  expectEveryFrameResumes(Board(helixRoms()), replay, 360, 420);
}

TEST(Releases, EachHasItsChecksumAndItsSourcesGiveItsRoms) {
  for (const auto& [name, checksum] : {std::pair{"HELIX-1.0", 0x70b66a9fU}, {"helix-1.1", 0x6443bfb2U}}) {
    const Program* released = findHelixNamed(name);
    ASSERT_NE(released, nullptr);
    EXPECT_EQ(findHelix(checksum), released);
    EXPECT_TRUE(isHelix(*released));
    RomSet assembled;
    for (const CpuId cpu : kCpus)
      assembled.place(cpu, released->symbols(cpu)->romImage(firstAssembledAddress(cpu)));
    EXPECT_TRUE(assembled.spaces == released->roms().spaces);
  }
}

TEST(Releases, ASlotOf10IsWhereItsOwnReplayLeads) {
  const SaveSlot slot =
      decodeSlot(readFile(sourcePath("tests/fixtures/1.0/mid_fill.slot"), kSlotFileLimit), "slot");
  const Program* helix = findHelix(slot.state.romChecksum);
  ASSERT_NE(helix, nullptr);
  Runner runner({*helix, slot.state.board.timing, slot.played.nvram.value_or(Nvram{}), slot.played});
  runner.runTo(slot.state.board.frame);
  EXPECT_TRUE(runner.board().state() == slot.state.board);
}

}  // namespace
}  // namespace qixlab
