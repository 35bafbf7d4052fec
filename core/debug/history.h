// A whole run, past and future, as frames that can be asked for in any order. Asking in order is quickest.
#pragma once

#include <deque>

#include "core/debug/frame.h"
#include "core/run/runner.h"

namespace qixlab::debug {

// What a search must be shown. With tripwires, it also needs LogDetail::Bus wherever one of them is touched.
struct Needs {
  LogDetail detail = LogDetail::Steps;
  std::shared_ptr<const Tripwires> tripwires{};
};

class History {
 public:
  using MakeFinder = std::function<EventFinder(const Board&)>;

  History(const RunSetup& setup, const MakeFinder& makeFinder);
  History(const History&) = delete;
  History& operator=(const History&) = delete;

  // In that detail at least. Only LogDetail::Bus has reads, and the 6802.
  std::shared_ptr<const Frame> frame(int64_t number, LogDetail detail) { return logged(number, {detail}); }
  std::shared_ptr<const Frame> frame(int64_t number, const Needs& needs);
  // It lasts until the next call.
  const Board& boardAt(Cycles cycle) { return runner_.boardAt(cycle); }
  // The number of the frame in which the next cycle is run.
  int64_t frameAt(Cycles cycle);

  // As it stood when the frame began.
  CallStack stackAtStart(CpuId cpu, const Frame& frame);

  // These replace the future. The edits are all at one position.
  void edit(std::vector<Edit> edits);
  void holdControls(int64_t fromFrame, Controls controls);

  const std::vector<Edit>& edits() const { return edits_; }  // in order of time
  const Runner& runner() const { return runner_; }

 private:
  static constexpr size_t kFramesKept = 6;

  // The Runner's observer: what has to be followed from power-on.
  struct Follower {
    const std::vector<Edit>* edits;
    EventFinder finder;
    std::array<CallStack, 2> stacks{CallStack(CpuId::Data), CallStack(CpuId::Video)};
    std::vector<Event> events{};

    void addFrame(const Board& board, const FrameLog& log);
  };

  std::shared_ptr<const Frame> findKept(int64_t number, const Needs& needs) const;
  std::shared_ptr<const Frame> logged(int64_t number, const Needs& needs);
  std::shared_ptr<const KeptLog> runFrame(const Needs& needs);
  void forgetFramesAfter(Cycles cycle);

  std::vector<Edit> edits_;
  Runner runner_;
  const Follower& follower_;
  std::shared_ptr<const KeptLog> lastRun_;
  std::deque<std::shared_ptr<const Frame>> kept_;
  std::optional<int64_t> lastTripped_;
  std::array<CopiedCode, 3> copies_{CopiedCode(CpuId::Data), CopiedCode(CpuId::Video),
                                    CopiedCode(CpuId::Sound)};
};

}  // namespace qixlab::debug
