// What the ROMs, and their symbols if there are any, say before anything runs.
#pragma once

#include <vector>

#include "core/check/executed.h"
#include "core/run/labels.h"
#include "core/run/program.h"

namespace qixlab::check {

enum class ByteUse : uint8_t {
  Code,  // an instruction starts here, or there is no source to say otherwise
  InsideInstruction,
  Data,
  Blank,
  NotRom
};

class ProgramFacts {
 public:
  // Bytes that one line reserves in RAM.
  struct Variable {
    uint16_t first = 0;
    int size = 0;
    bool maybeStack = false;  // by its name, or for lack of one
    bool operator==(const Variable&) const = default;
  };
  struct Overrun {
    CpuId cpu;
    const AssembledLine* line;
    uint16_t endOfRam;
  };

  // Throws InputError for an ;@allow that names no kind of fault.
  ProgramFacts(const Program& program, FaultKinds allowedEverywhere);

  ByteUse useOf(CpuId cpu, uint16_t address) const { return cpus_[cpuIndex(cpu)].uses[address]; }
  // Null without source.
  const AssembledLine* lineAt(CpuId cpu, uint16_t address) const;
  bool hasLabel(CpuId cpu, uint16_t address) const { return !of(cpu).labels.at(address).empty(); }
  uint16_t vector(CpuId cpu, uint16_t address) const;

  // Of size 0 where the source reserves none.
  const Variable& variableAt(int cell) const { return variables_[cell]; }
  // Whether the source makes two cells of shared RAM parts of one number.
  bool isOneValue(int cell, int other) const { return values_[cell] != 0 && values_[cell] == values_[other]; }
  const std::vector<Overrun>& overruns() const { return overruns_; }
  bool isReservedPastRam(CpuId cpu, uint16_t address) const { return of(cpu).pastRam[address]; }

  // Whether an instruction's direct operand means an address on some other page.
  bool assumesOtherPage(CpuId cpu, uint16_t pc, uint8_t page) const {
    const int assumed = of(cpu).assumedPages[pc];
    return assumed != page && assumed != kAnyPage;
  }

  // By the address of an instruction or a variable.
  bool allows(FaultKind kind, CpuId cpu, uint16_t address) const;

  std::string placeOf(CpuId cpu, const AssembledLine& line) const { return of(cpu).assembly->place(line); }
  // "file:line", or else the address.
  std::string placeOf(CpuId cpu, uint16_t pc) const;
  std::string placeOf(const Spot& spot) const { return placeOf(spot.cpu, spot.pc); }
  std::string routineAt(CpuId cpu, uint16_t pc) const { return of(cpu).labels.near(pc); }
  // "score+1 ($8403)", or the address alone.
  std::string nameOf(CpuId cpu, uint16_t address) const;

 private:
  static constexpr int16_t kAnyPage = -1;

  struct OfCpu {
    std::shared_ptr<const Assembly> assembly;
    Labels labels;
    std::vector<ByteUse> uses = std::vector(Assembly::kAddressSpace, ByteUse::NotRom);
    std::vector<FaultKinds> allowed = std::vector<FaultKinds>(Assembly::kAddressSpace);
    std::vector<bool> pastRam = std::vector<bool>(Assembly::kAddressSpace);
    std::vector<int16_t> assumedPages = std::vector(Assembly::kAddressSpace, kAnyPage);
  };

  const OfCpu& of(CpuId cpu) const { return cpus_[cpuIndex(cpu)]; }
  void readRom(CpuId cpu);
  void readVariables(CpuId cpu);
  void readNamedAddresses(CpuId cpu);
  void findSharedOverrun();

  RomSet roms_;
  FaultKinds allowedEverywhere_;
  std::vector<OfCpu> cpus_;
  std::vector<Variable> variables_ = std::vector<Variable>(cell::kCount);
  std::vector<uint16_t> values_ = std::vector<uint16_t>(cell::kPerBlock);  // each one's first address, or 0
  std::vector<Overrun> overruns_;
};

}  // namespace qixlab::check
