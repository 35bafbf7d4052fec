#include "core/run/symbols/rom_code.h"

#include <algorithm>
#include <set>

#include "core/formats/text_lines.h"
#include "cpu_model/disassembler.h"

namespace qixlab {
namespace {

constexpr int kEndOfRom = 0x10000;

int firstAddressOf(const RomSet::Space& bytes, CpuId cpu) {
  const auto used = std::ranges::find_if(bytes, [](uint8_t byte) { return byte != 0; }) - bytes.begin();
  for (const int first : {firstAssembledAddress(cpu), lowestAssembledAddress(cpu)}) {
    if (used >= first) return first;
  }
  return cpu == CpuId::Sound ? RomSet::kFirst6802Address : RomSet::kFirst6809Address;
}

RomInstruction decodeInstruction(const RomSet::Space& rom, CpuId cpu, uint16_t address) {
  const std::span<const uint8_t> bytes = std::span(rom).subspan(address);
  const Disassembled decoded = (cpu == CpuId::Sound ? disassemble6800 : disassemble6809)(bytes, address);
  std::string_view operand = decoded.text;
  const std::string_view name = takeWord(operand);
  RomInstruction instruction{std::string(name), std::string(operand), decoded.length, decoded.documented};

  // The 6809 ignores the register bits of a postbyte that counts from PC, and the assembler leaves them zero.
  constexpr uint8_t kRegisterBits = 0x60;
  const bool hasPrefix = bytes[0] == 0x10 || bytes[0] == 0x11;
  const bool hasSpareBits =
      operand.find(",pcr") != std::string_view::npos && (bytes[hasPrefix ? 2 : 1] & kRegisterBits) != 0;
  instruction.reassembles = decoded.documented && !hasSpareBits;

  const size_t dollar = operand.find('$');
  const bool isNumber = operand.starts_with('#') && (name.ends_with('d') || operand.starts_with("#$00"));
  if (dollar != std::string_view::npos && operand.size() > dollar + 4 && !isNumber)
    instruction.mention = hexAddress(operand.substr(dollar + 1, 4));
  const bool branches = (name.starts_with('b') && !name.starts_with("bit")) || name.starts_with("lb");
  instruction.calls = name == "jsr" || name.ends_with("bsr") || name.starts_with("swi");
  const bool isDirect =
      !operand.starts_with('[') && (operand.find(',') == std::string_view::npos || operand.ends_with("pcr"));
  if ((branches || name == "jmp" || name == "jsr") && isDirect) instruction.target = instruction.mention;
  const bool loadsPc = (name.starts_with("pul") || name == "tfr") && operand.ends_with("pc");
  instruction.goesOn = !loadsPc && name != "jmp" && !name.ends_with("bra") && name != "rts" && name != "rti";
  return instruction;
}

class CodeFinder {
 public:
  CodeFinder(RomCode& code, const CodeTrace& trace) : code_(code), trace_(trace) {}

  void run(const RomNotes& notes, Guessing guessing) {
    takeWhatIsKnown(notes);
    followPending();
    for (int vector = code_.firstVector; vector < kEndOfRom; vector += 2) {
      if (follow(code_.wordAt(vector))) code_.called[code_.wordAt(vector)] = true;
    }
    followPending();
    if (guessing == Guessing::On) guess(notes);
    for (const auto& [address, instruction] : code_.instructions) {
      if (instruction.calls && instruction.target) code_.called[*instruction.target] = true;
    }
  }

 private:
  enum class Byte : uint8_t { Unknown, Code, Data };

  void takeWhatIsKnown(const RomNotes& notes) {
    std::fill(bytes_.begin() + code_.firstVector, bytes_.end(), Byte::Data);
    for (const SymbolEntry& entry : notes.entries) {
      if (entry.kind == SymbolEntry::Kind::Data)
        std::fill(&bytes_[entry.address], &bytes_[entry.last.value_or(entry.address)] + 1, Byte::Data);
    }
    // A ROM that has crashed runs through its blank space, and that does not make it code.
    for (int address = code_.first; address < code_.firstVector; ++address) {
      if (trace_.ran[address] && bytes_[address] != Byte::Data && !isBlank(address)) take(address);
    }
    for (const SymbolEntry& entry : notes.entries) {
      if (entry.kind != SymbolEntry::Kind::Code && entry.kind != SymbolEntry::Kind::Event) continue;
      for (int address = entry.address;
           address >= code_.first && address <= entry.last.value_or(entry.address);)
        address += take(address).length;
    }
    for (const auto& [address, instruction] : code_.instructions) {
      if (instruction.calls && instruction.target && trace_.ran[address])
        cameBack_[*instruction.target] |= trace_.ran[(address + instruction.length) % kEndOfRom];
    }
    for (const auto& [address, instruction] : code_.instructions) addSuccessors(address, instruction);
  }

  bool isBlank(int address) const {
    constexpr int kRun = 8;
    const std::span<const uint8_t> run =
        std::span(code_.bytes).subspan(address, std::min(kRun, kEndOfRom - address));
    return (run[0] == 0 || run[0] == 0xFF) && std::ranges::count(run, run[0]) == std::ssize(run);
  }

  const RomInstruction& take(int address) {
    const auto [entry, isNew] = code_.instructions.try_emplace(address);
    if (isNew) entry->second = decodeInstruction(code_.bytes, code_.cpu, address);
    std::fill_n(&bytes_[address], entry->second.length, Byte::Code);
    return entry->second;
  }

  // A routine that was never seen to come back to its caller's next byte takes its arguments from there.
  bool reachesNext(const RomInstruction& instruction) const {
    if (!instruction.calls || !instruction.target) return instruction.goesOn;
    const auto seen = cameBack_.find(*instruction.target);
    return seen == cameBack_.end() || seen->second;
  }

  void addSuccessors(int address, const RomInstruction& instruction) {
    if (instruction.target) pending_.push_back(*instruction.target);
    if (reachesNext(instruction)) pending_.push_back(address + instruction.length);
  }

  // Takes the instructions from `start` up to a jump, a return or known code, if all of them are sound.
  bool follow(int start) {
    std::vector<int> path;
    for (int address = start; address >= kEndOfRom || !code_.instructions.contains(address);) {
      if (address < code_.first || address >= kEndOfRom || isBlank(address)) return false;
      const RomInstruction instruction = decodeInstruction(code_.bytes, code_.cpu, address);
      const std::span<const Byte> covered(&bytes_[address], instruction.length);
      if (!instruction.documented || std::ranges::count(covered, Byte::Unknown) != instruction.length)
        return false;
      path.push_back(address);
      if (!reachesNext(instruction)) break;
      address += instruction.length;
    }
    for (const int address : path) addSuccessors(address, take(address));
    return true;
  }

  void followPending() {
    while (!pending_.empty()) {
      const int address = pending_.back();
      pending_.pop_back();
      follow(address);
    }
  }

  // From each name, and then from each end of known code.
  void guess(const RomNotes& notes) {
    std::set<uint16_t> named;
    for (const SymbolEntry& entry : notes.entries) {
      if (entry.kind == SymbolEntry::Kind::Name && !entry.last) named.insert(entry.address);
    }
    for (const uint16_t address : named) {
      follow(address);
      followPending();
    }
    for (const auto& [address, instruction] : code_.instructions) {
      if (!instruction.goesOn) follow(address + instruction.length);
      followPending();
    }
  }

  RomCode& code_;
  const CodeTrace& trace_;
  std::vector<Byte> bytes_ = std::vector<Byte>(kEndOfRom);
  std::map<uint16_t, bool> cameBack_;  // by routine that was seen to be called
  std::vector<int> pending_;
};

}  // namespace

RomCode::RomCode(const RomSet& roms, CpuId which, const CodeTrace& trace, const RomNotes& notes,
                 Guessing guessing)
    : cpu(which),
      bytes(roms.of(cpu)),
      first(firstAddressOf(bytes, cpu)),
      firstVector(cpu == CpuId::Sound ? 0xFFF8 : 0xFFF2),
      called(trace.called) {
  CodeFinder(*this, trace).run(notes, guessing);
}

}  // namespace qixlab
