// Collects faults: each kind once for each place, without those that are allowed or that follow from a crash.
#pragma once

#include <memory>
#include <set>

#include "core/check/program_facts.h"

namespace qixlab::check {

struct Charge {
  FaultKind kind;
  Spot at;
  Spot noticed = at;
  std::optional<uint16_t> address{};  // of the variable or the code concerned, which may allow it too
  bool certain = true;
};

class Findings {
 public:
  static constexpr size_t kMostFaults = 1000;

  explicit Findings(std::shared_ptr<const ProgramFacts> facts);

  const ProgramFacts& facts() const { return *facts_; }
  const std::vector<Fault>& faults() const { return faults_; }

  bool allows(const Charge& charge) const;
  // `describe()` gives the message, and is called only for a new fault.
  void report(const Charge& charge, const auto& describe) {
    if (isNew(charge)) add(charge, describe());
  }

  // What a CPU does after a crash is no news.
  void setCrashed(CpuId cpu, bool crashed) { crashed_[cpuIndex(cpu)] = crashed; }
  bool hasCrashed(CpuId cpu) const { return crashed_[cpuIndex(cpu)]; }

 private:
  bool isNew(const Charge& charge);
  void add(const Charge& charge, std::string message);

  std::shared_ptr<const ProgramFacts> facts_;
  std::vector<Fault> faults_;
  std::set<std::tuple<FaultKind, CpuId, uint16_t>> charged_;
  std::array<bool, 3> crashed_{};
};

}  // namespace qixlab::check
