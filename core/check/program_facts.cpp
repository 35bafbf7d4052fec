#include "core/check/program_facts.h"

#include <fmt/format.h>

#include <set>

#include "core/check/allowances.h"
#include "core/io/word_lines.h"
#include "core/run/disassembly_marks.h"
#include "cpu_model/disassembler.h"

namespace qixlab::check {
namespace {

constexpr BusRange kSharedRange = rangeOf(CpuId::Data, BusDevice::SharedRam);
constexpr int kLongestValue = 4;  // bytes; anything longer is an array

uint16_t endOfRam(CpuId cpu) {
  return 1 + (cpu == CpuId::Sound ? rangeOf(CpuId::Sound, BusDevice::OwnRam)
                                  : rangeOf(CpuId::Data, BusDevice::OwnRam))
                 .last;
}

// As an erased EPROM or an empty socket has it. No program has use for such an instruction.
bool startsBlankRun(const RomSet::Space& rom, int address) {
  const int last = std::min(address + 3, 0xFFFF);
  return (rom[address] == 0 || rom[address] == Assembly::kBlankByte) &&
         std::count(&rom[address], &rom[last] + 1, rom[address]) == last + 1 - address;
}

bool soundsLikeStack(const std::string& name) {
  const std::string lower = lowerCase(name);
  return lower.empty() || lower.find("stack") != std::string::npos || lower.find("stk") != std::string::npos;
}

}  // namespace

ProgramFacts::ProgramFacts(const Program& program, FaultKinds allowedEverywhere)
    : roms_(program.roms()), allowedEverywhere_(allowedEverywhere) {
  for (const CpuId cpu : kCpus) {
    const std::shared_ptr<const Assembly> assembly = program.symbols(cpu);
    OfCpu& facts = cpus_.emplace_back(OfCpu{assembly, Labels(assembly.get())});
    readRom(cpu);
    if (!assembly) continue;
    facts.allowed = readAllowances(*assembly, facts.labels);
    if (!isDisassembly(*assembly)) readVariables(cpu);
    readNamedAddresses(cpu);
  }
  findSharedOverrun();
}

void ProgramFacts::readRom(CpuId cpu) {
  OfCpu& facts = cpus_[cpuIndex(cpu)];
  // A disassembly only guesses what is code, except where a listing has given it the true line.
  const auto isGuess = [&](const AssembledLine& line) {
    return isDisassembly(*facts.assembly) && line.bodyFile == 0;
  };
  for (int address = 0; address < Assembly::kAddressSpace; ++address) {
    const AssembledLine* line = lineAt(cpu, address);
    if (line != nullptr && isGuess(*line)) line = nullptr;
    // An operand below 100 is an offset into whichever page is current, unless SETDP says otherwise.
    if (line != nullptr && !isDisassembly(*facts.assembly) && line->address == address &&
        line->directOperand && (*line->directOperand >= 0x100 || line->directPage == 0))
      facts.assumedPages[address] = static_cast<int16_t>(*line->directOperand >> 8);
    if (deviceAt(cpu, address) != BusDevice::Rom) continue;
    ByteUse& use = facts.uses[address];
    if (line == nullptr) {
      use = startsBlankRun(roms_.of(cpu), address) ? ByteUse::Blank : ByteUse::Code;
    } else {
      use = line->isInstruction ? ByteUse::Code : ByteUse::Data;
    }
  }
  if (!facts.assembly) return;
  // A shorthand, or a line of C, is several instructions.
  for (const AssembledLine& line : facts.assembly->lines) {
    if (!line.isInstruction || lineAt(cpu, line.address) == nullptr || isGuess(line) ||
        deviceAt(cpu, line.address) != BusDevice::Rom)
      continue;
    const int end = std::min(line.address + line.size, Assembly::kAddressSpace);
    for (int address = line.address; address < end;) {
      const std::span<const uint8_t> bytes = std::span(roms_.of(cpu)).subspan(address, end - address);
      const int length = (cpu == CpuId::Sound ? disassemble6800 : disassemble6809)(bytes, address).length;
      std::fill_n(facts.uses.begin() + address + 1, length - 1, ByteUse::InsideInstruction);
      address += length;
    }
  }
}

void ProgramFacts::readVariables(CpuId cpu) {
  OfCpu& facts = cpus_[cpuIndex(cpu)];
  const int limit = endOfRam(cpu);
  int runsOnAt = -1;  // where reserving has got to, if it began in RAM
  for (const AssembledLine& line : facts.assembly->lines) {
    if (line.reserved == 0) continue;
    const int first = line.address, end = std::min(first + line.reserved, Assembly::kAddressSpace);
    if (cell::at(cpu, first) == cell::kNone && first != runsOnAt) continue;
    runsOnAt = end;
    if (first <= limit && end > limit) overruns_.push_back({cpu, &line, static_cast<uint16_t>(limit)});
    const Variable variable{line.address, line.reserved, soundsLikeStack(facts.labels.at(first))};
    for (int address = first; address < end; ++address) {
      const int index = cell::at(cpu, address);
      if (address >= limit) facts.pastRam[address] = true;
      if (index != cell::kNone) variables_[index] = variable;
      if (cell::isShared(index) && variable.size <= kLongestValue) values_[index] = first;
    }
  }
}

// A variable that EQU places lasts until the next name.
void ProgramFacts::readNamedAddresses(CpuId cpu) {
  if (cpu == CpuId::Sound) return;
  std::set<int> named;
  for (const Symbol& symbol : of(cpu).assembly->symbols) {
    if (symbol.value >= kSharedRange.first && symbol.value <= kSharedRange.last) named.insert(symbol.value);
  }
  for (auto name = named.begin(); name != named.end(); ++name) {
    const int end =
        std::next(name) == named.end() ? std::min(*name + 2, kSharedRange.last + 1) : *std::next(name);
    for (int address = *name; address < end && end - *name <= kLongestValue; ++address) {
      const int index = address - kSharedRange.first;
      if (variables_[index].size == 0) values_[index] = *name;
    }
  }
}

// One CPU may let its variables run on from shared RAM into its own. Those that both CPUs declare may not.
void ProgramFacts::findSharedOverrun() {
  constexpr int kEnd = kSharedRange.last + 1;
  const auto crossing = [&](CpuId cpu) -> const AssembledLine* {
    if (!of(cpu).assembly || isDisassembly(*of(cpu).assembly)) return nullptr;
    int runsOnAt = -1;
    for (const AssembledLine& line : of(cpu).assembly->lines) {
      if (line.reserved == 0) continue;
      const bool beganInside =
          kSharedRange.contains(line.address) || (line.address == kEnd && runsOnAt == kEnd);
      if (beganInside && line.address + line.reserved > kEnd) return &line;
      runsOnAt = line.address + line.reserved;
    }
    return nullptr;
  };
  const AssembledLine* data = crossing(CpuId::Data);
  const AssembledLine* video = crossing(CpuId::Video);
  if (data != nullptr && video != nullptr && data->address == video->address && data->text == video->text)
    overruns_.push_back({CpuId::Data, data, kEnd});
}

const AssembledLine* ProgramFacts::lineAt(CpuId cpu, uint16_t address) const {
  const Assembly* assembly = of(cpu).assembly.get();
  const AssembledLine* line = assembly != nullptr ? assembly->lineAt(address) : nullptr;
  // A disassembly's own lines only guess at what is code. Those that it has from a listing know.
  return line != nullptr && line->file == 0 && isDisassembly(*assembly) ? nullptr : line;
}

uint16_t ProgramFacts::vector(CpuId cpu, uint16_t address) const {
  return roms_.of(cpu)[address] << 8 | roms_.of(cpu)[address + 1];
}

bool ProgramFacts::allows(FaultKind kind, CpuId cpu, uint16_t address) const {
  FaultKinds kinds = allowedEverywhere_ | of(cpu).allowed[address];
  if (cell::isShared(cell::at(cpu, address)))
    kinds |= of(CpuId::Data).allowed[address] | of(CpuId::Video).allowed[address];
  return (kinds & bitOf(kind)) != 0;
}

std::string ProgramFacts::placeOf(CpuId cpu, uint16_t pc) const {
  const AssembledLine* line = lineAt(cpu, pc);
  return line != nullptr ? placeOf(cpu, *line) : fmt::format("${:04X}", pc);
}

std::string ProgramFacts::nameOf(CpuId cpu, uint16_t address) const {
  // An include file may name the other CPU's devices too, and a low number is seldom an address.
  const bool nameable = cell::at(cpu, address) != cell::kNone || lineAt(cpu, address) != nullptr;
  const std::string name = nameable ? of(cpu).labels.near(address) : "";
  return name.empty() ? fmt::format("${:04X}", address) : fmt::format("{} (${:04X})", name, address);
}

}  // namespace qixlab::check
