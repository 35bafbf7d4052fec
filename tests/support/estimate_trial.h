// The same frames, profiled with and without symbols. The annotations are the truth.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/helix/profiler.h"
#include "core/run/runner.h"
#include "tests/support/environment.h"

namespace qixlab {

// Within a tenth of the cycles, or 2,000.
inline void expectSameCaptures(const std::vector<CaptureRecord>& guesses,
                               const std::vector<CaptureRecord>& truth) {
  EXPECT_EQ(guesses.size(), truth.size());
  for (size_t i = 0; i < std::min(guesses.size(), truth.size()); ++i) {
    const CaptureRecord& guess = guesses[i];
    const CaptureRecord& real = truth[i];
    SCOPED_TRACE(fmt::format("the capture of frame {}", real.firstFrame));
    EXPECT_TRUE(guess.estimated);
    EXPECT_NEAR(guess.firstFrame, real.firstFrame, 1);
    EXPECT_EQ(guess.pixels, real.pixels);
    EXPECT_NEAR(guess.cycles(), real.cycles(), std::max(0.1 * real.cycles(), 2000.0));
    if (fullRun()) {
      const CycleBounds bounds = guess.bounds.value_or(CycleBounds{});
      fmt::print("{:6} {:6} {:8} {:+6} {:+6.1f}% [{:+} {:+}]\n", real.firstFrame, real.pixels, real.cycles(),
                 guess.cycles() - real.cycles(), 100.0 * (guess.cycles() - real.cycles()) / real.cycles(),
                 bounds.least - real.cycles(), bounds.most - real.cycles());
    }
  }
}

struct EstimateTrial {
  EstimateTrial(const RunSetup& setup, int64_t frames) {
    Runner runner(setup);
    const RomSymbols symbols = annotatedCodeOf(setup.program);
    const Profiler& known = runner.observe([&](const Board& board) { return Profiler(board, symbols); });
    const Profiler& blind = runner.observe([&](const Board& board) { return Profiler(board, {}); });
    while (runner.frames() < frames || known.captureInProgress() != nullptr ||
           blind.captureInProgress() != nullptr) {
      runner.step();
      truth.insert(truth.end(), known.justFinished().begin(), known.justFinished().end());
      guesses.insert(guesses.end(), blind.justFinished().begin(), blind.justFinished().end());
      for (const CpuId cpu : k6809s) {
        const CpuBudget& guess = blind.budget().cpus[cpu];
        EXPECT_EQ(guess.cycles.total(), runner.log().end - runner.log().start);
        worstWaiting = std::max(worstWaiting, std::abs(guess.busy() - known.budget().cpus[cpu].busy()));
        fillInBudgets += guess.fill();
      }
    }
  }

  std::vector<CaptureRecord> truth;
  std::vector<CaptureRecord> guesses;
  Cycles worstWaiting = 0;  // the largest error in a frame
  Cycles fillInBudgets = 0;
};

}  // namespace qixlab
