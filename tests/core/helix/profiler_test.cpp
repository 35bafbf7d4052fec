#include "tests/core/helix/support.h"

namespace qixlab {
namespace {

TEST(Budget, HelixAddsUpInEveryFrameAndRunsTheSameUnwatched) {
  const Replay replay = demoReplay("first_capture");
  for (const Timing timing : {Timing::Mame, Timing::Board}) {
    ProfiledBoard rig(helixRoms(), helixSymbols(), timing);
    Board unwatched(helixRoms(), timing);
    for (int frame = 0; frame < 540; ++frame) {
      const FrameBudget& budget = rig.run(1, replay);
      unwatched.runFrame(replay.at(frame));
      ASSERT_EQ(budget.cpus.data.cycles.total(), rig.log.end - rig.log.start);
      ASSERT_EQ(budget.cpus.video.cycles.total(), rig.log.end - rig.log.start);
      ASSERT_EQ(budget.cpus.video.cycles[CycleClass::Stolen], std::ssize(rig.log.stolen));
    }
    EXPECT_TRUE(rig.board.state() == unwatched.state());
  }
}

TEST(Profiler, ALabelOfHelixsDoesNotMakeAProgramHelix) {
  ProfiledBoard rig = ProfiledBoard::annotated(eachVsync(), eachWaking("line_start nop\nstart_strategy nop"));
  EXPECT_EQ(rig.run(4).cpus.video.cycles[CycleClass::Other], 8 + 2 + 2);
}

TEST(Profiler, EitherCpusSymbolsServeWithoutTheOthers) {
  const Replay replay = demoReplay("first_capture");
  ProfiledBoard both(helixRoms(), helixSymbols());
  ProfiledBoard video(helixRoms(), {nullptr, helixCodeMap(CpuId::Video)});
  ProfiledBoard data(helixRoms(), {helixCodeMap(CpuId::Data), nullptr});
  for (int frame = 0; frame < 540; ++frame) {
    const FrameBudget& expected = both.run(1, replay);
    ASSERT_TRUE(video.run(1, replay).cpus.video == expected.cpus.video) << frame;
    ASSERT_TRUE(data.run(1, replay).cpus.data.cycles == expected.cpus.data.cycles) << frame;
  }
  ASSERT_EQ(video.captures.size(), 2);
  EXPECT_EQ(video.captures[0].correct, true);
  EXPECT_TRUE(data.captures.at(0).estimated);
}

}  // namespace
}  // namespace qixlab
