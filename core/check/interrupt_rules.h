// An interrupt stays raised until the program acknowledges it. One that it never does is taken again and
// again, or keeps SYNC from waiting.
#pragma once

#include "core/board/state.h"
#include "core/check/findings.h"

namespace qixlab::check {

class InterruptRules {
 public:
  explicit InterruptRules(const BoardState& state);

  void check(const Executed& step, const Spot& previous, Findings& findings) {
    if (((step.read | step.written) & devices(BusDevice::Firq, BusDevice::SoundPia)) != 0) noteAccesses(step);
    if (step.verb() >= Verb::ReturnFromInterrupt) checkEntry(step, previous, findings);
  }

  // A strobe and a clear that nearly coincide may have been judged in the wrong order.
  void endFrame(const BoardState& state) { dataFirqRaised_ = state.dataCpu.firq; }

 private:
  // Since the line was last acknowledged.
  struct Unanswered {
    int entries = 0;
    int syncs = 0;
  };

  struct OfCpu {
    std::array<uint8_t, 2> controls{};  // of the PIA that raises IRQ
    Unanswered firq;
    Unanswered irq;
    // With both of the PIA's sides armed, a handler may answer the wrong one.
    std::array<int, 2> entriesSinceRead{};
    int32_t frame = 0;
    int64_t lastRti = -1;
  };

  void noteAccesses(const Executed& step);
  void checkEntry(const Executed& step, const Spot& previous, Findings& findings);

  std::array<OfCpu, 3> cpus_;
  bool dataFirqRaised_;
};

}  // namespace qixlab::check
