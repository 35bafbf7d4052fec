// Finds a value in shared RAM that one 6809 reads with some bytes old and some new, because the other is
// half-way through changing it. Bytes are one value if either CPU moves them as a word, or the source
// reserves them as one. Accesses belong together if they follow each other in the code with no waiting
// between them.
#pragma once

#include "core/check/findings.h"

namespace qixlab::check {

class RaceFinder {
 public:
  // For the 6809s' steps, in the order in which they end.
  void check(const Executed& step, Findings& findings) {
    OfCpu& cpu = cpus_[cpuIndex(step.cpu)];
    if (step.verb() >= Verb::Wait && step.verb() != Verb::Interrupt) ++cpu.waits;
    if ((step.read & devices(BusDevice::ScanLine)) != 0) ++cpu.waits;
    if (((step.read | step.written) & devices(BusDevice::SharedRam)) != 0 && !step.usesStack() &&
        step.indexRegister() != Register::S)
      checkShared(step, findings);
    count(step);
  }

  // Enough for a step that neither waits nor leaves the CPU's own memory.
  void count(const Executed& step) {
    OfCpu& cpu = cpus_[cpuIndex(step.cpu)];
    cpu.branches += step.verb() == Verb::Branch;
    cpu.stores += step.written != 0 && step.stackAfter == step.stackBefore;
  }

  void endFrame(Cycles now, Findings& findings) { settle(now, findings); }

 private:
  struct Contact {
    Spot spot{};
    int64_t order = 0;  // among both CPUs' steps, from 1
    uint32_t waitsBefore = 0;
    uint32_t waitsAfter = 0;
    int16_t cell = cell::kNone;  // its first
    bool wide = false;

    bool leadsTo(const Contact& later, Cycles most) const;
  };

  struct Byte {
    Contact change;
    std::array<Contact, 2> reads;
    uint8_t value = 0;
  };

  struct Read {
    int64_t time = INT64_MIN / 2;
    uint16_t pc = 0;
    uint16_t address = 0;
    uint32_t stores = 0;
    uint32_t branches = 0;
  };

  struct OfCpu {
    // Sleeps, and news from the other CPU: whatever may have been a wait for it.
    uint32_t waits = 0;
    uint32_t stores = 0;
    uint32_t branches = 0;
    std::array<Read, 64> recent{};
    size_t readCount = 0;
  };

  struct TornRead {
    Spot first;
    Spot last;
    Spot writer;
    int cell;
  };

  void checkShared(const Executed& step, Findings& findings);
  void noteRead(int cell, const Contact& read, const ProgramFacts& facts);
  void noteChange(int cell, const Contact& change, const ProgramFacts& facts);
  void suspect(const Contact& firstRead, const Contact& lastRead, const Contact& firstChange,
               const Contact& lastChange, int cell, int other, const ProgramFacts& facts);
  bool isReadAgain(const TornRead& torn) const;
  void settle(Cycles now, Findings& findings);

  std::vector<Byte> bytes_ = std::vector<Byte>(cell::kPerBlock);
  std::array<OfCpu, 2> cpus_;
  std::vector<TornRead> suspects_;
  int64_t order_ = 0;
};

}  // namespace qixlab::check
