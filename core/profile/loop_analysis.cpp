#include "core/profile/loop_analysis.h"

#include <algorithm>
#include <bitset>
#include <vector>

#include "cpu_model/opcodes/meanings.h"

namespace qixlab {
namespace {

// S and DP are taken to be the same in every turn.
constexpr unsigned kPlaceByIndexCode[4] = {place::kX, place::kY, place::kU, 0};
constexpr unsigned kPlaceByPairCode[16] = {place::kD, place::kX, place::kY, place::kU,    0, 0, 0,
                                           0,         place::kA, place::kB, place::kFlags};
constexpr unsigned kPlaceByStackBit[7] = {place::kFlags, place::kA, place::kB, 0,
                                          place::kX,     place::kY, place::kU};

// Fixed addresses are told apart by their low byte, since DP is not known. All computed ones are one cell.
constexpr int kComputedCell = 256;

struct DataFlow {
  unsigned from = 0;
  unsigned to = 0;
  int cell = kComputedCell;
  bool wide = false;
  bool decides = false;
};

struct DecodedInstruction {
  explicit DecodedInstruction(const InstructionBytes& bytes)
      : meaning(opcodeMeaning6809(isPagePrefix6809(bytes[0]) ? bytes[0] << 8 | bytes[1] : bytes[0])),
        operand(&bytes[isPagePrefix6809(bytes[0]) ? 2 : 1]) {}

  [[nodiscard]] std::string_view name() const {
    return meaning.mnemonic != nullptr ? meaning.mnemonic->name : "";
  }

  const OpcodeMeaning& meaning;
  const uint8_t* operand;
};

// Adds what it takes to find the operand.
DataFlow addressed(DataFlow flow, OpcodeForm form, const uint8_t* operand) {
  using namespace place;
  if (form == OpcodeForm::Plain) flow.from &= ~kMemory;
  if (form == OpcodeForm::Direct) flow.cell = operand[0];
  if (form == OpcodeForm::Extended) flow.cell = operand[1];
  if (form != OpcodeForm::Indexed) return flow;

  const unsigned base = kPlaceByIndexCode[operand[0] >> 5 & 3];
  const unsigned mode = (operand[0] & 0x80) != 0 ? operand[0] & 0x0F : 8;
  if (mode < 0x0C) flow.from |= base;  // the rest are relative to PC, or absolute
  if (mode < 4) flow.to |= base;
  if (mode == 0x05 || mode == 0x0B) flow.from |= kB;
  if (mode == 0x06 || mode == 0x0B) flow.from |= kA;
  return flow;
}

DataFlow stackFlow(const OpcodeMeaning& meaning, unsigned mask) {
  unsigned registers = 0;
  for (int bit = 0; bit < 7; ++bit) registers |= (mask >> bit & 1) != 0 ? kPlaceByStackBit[bit] : 0;
  const unsigned pointer = meaning.mnemonic->operand == OperandKind::UserStackList ? place::kU : 0;
  const bool pulls = meaning.effects.role == OpcodeRole::Pulls;
  return {(pulls ? place::kMemory : registers) | pointer, (pulls ? registers : place::kMemory) | pointer};
}

DataFlow dataFlowOf(const InstructionBytes& bytes) {
  const auto [meaning, operand] = DecodedInstruction(bytes);
  const auto [reads, writes, role] = meaning.effects;
  const unsigned first = kPlaceByPairCode[*operand >> 4];
  const unsigned second = kPlaceByPairCode[*operand & 0x0F];
  if (role == OpcodeRole::Pushes || role == OpcodeRole::Pulls) return stackFlow(meaning, *operand);
  if (role == OpcodeRole::Exchanges) return {first | second, first | second};
  if (role == OpcodeRole::Copies) return {first, second};
  const unsigned registers = reads | writes;
  const bool wide =
      (registers & (place::kX | place::kY | place::kU)) != 0 || (registers & place::kD) == place::kD;
  const bool decides = role == OpcodeRole::Jumps || role == OpcodeRole::Calls;
  return addressed({.from = reads, .to = writes, .wide = wide, .decides = decides}, meaning.form, operand);
}

// The places whose values may differ from one turn to the next.
struct Changing {
  unsigned registers = 0;
  std::bitset<kComputedCell + 1> cells;

  static int nextCell(const DataFlow& flow) {
    return flow.wide && flow.cell != kComputedCell ? (flow.cell + 1) & 0xFF : flow.cell;
  }
  [[nodiscard]] bool feeds(const DataFlow& flow) const {
    return (flow.from & registers) != 0 ||
           ((flow.from & place::kMemory) != 0 && (cells[flow.cell] || cells[nextCell(flow)]));
  }
  void assign(const DataFlow& flow, bool changing) {
    const unsigned written = flow.to & ~place::kMemory;
    registers = changing ? registers | written : registers & ~written;
    if ((flow.to & place::kMemory) != 0 && (changing || flow.cell != kComputedCell)) {
      cells[flow.cell] = cells[nextCell(flow)] = changing;
    }
  }
};

bool stepsACounter(const InstructionBytes& bytes) {
  constexpr uint8_t kOffsetBits = 0x1F;
  const DecodedInstruction instruction(bytes);
  const std::string_view name = instruction.name();
  const uint8_t* operand = instruction.operand;
  if (name == "leax" || name == "leay") {
    const uint8_t itself = name == "leax" ? 0x00 : 0x20;
    return *operand == (itself | 1) || *operand == (itself | (-1 & kOffsetBits));
  }
  if (name == "subd")
    return instruction.meaning.form == OpcodeForm::Plain && operand[0] == 0 && operand[1] == 1;
  return name == "deca" || name == "inca" || name == "decb" || name == "incb";
}

}  // namespace

bool onlyDelays(std::span<const InstructionBytes> turn) {
  const auto idles = [](const InstructionBytes& bytes) {
    const DecodedInstruction instruction(bytes);
    const OpcodeMeaning& meaning = instruction.meaning;
    return instruction.name() == "nop" ||
           (meaning.effects.role == OpcodeRole::Jumps && meaning.form == OpcodeForm::Plain);
  };
  return std::ranges::count_if(turn, stepsACounter) == 1 &&
         std::ranges::count_if(turn, idles) == std::ssize(turn) - 1;
}

bool onlyCounts(std::span<const InstructionBytes> turn) {
  int counters = 0;
  for (const InstructionBytes& bytes : turn) {
    const DecodedInstruction instruction(bytes);
    const OpcodeMeaning& meaning = instruction.meaning;
    const std::string_view name = instruction.name();
    const bool fixed = meaning.form != OpcodeForm::Indexed;
    const bool tests = name.starts_with("ld") || name.starts_with("cmp") || name.starts_with("tst") ||
                       name.starts_with("bit");
    if (stepsACounter(bytes) || name == "inc" || name == "dec") {
      ++counters;
      const unsigned mode = instruction.operand[0];
      // On the stack, at a small offset or none.
      if (!fixed && !name.starts_with("lea") && (mode & 0xE0) != 0x60 && mode != 0xE4) return false;
    } else if (!fixed ||
               !(tests || name == "nop" || name == "mul" || meaning.effects.role == OpcodeRole::Jumps)) {
      return false;
    }
  }
  return counters == 1;
}

bool loopsUntilDisturbed(std::span<const InstructionBytes> turn) {
  std::vector<DataFlow> flows;
  Changing changing;
  for (const InstructionBytes& bytes : turn) changing.assign(flows.emplace_back(dataFlowOf(bytes)), true);

  // Whatever the loop writes starts as suspect. After a few turns only what feeds on itself still is.
  constexpr int kTurns = 3;
  for (int pass = 1; pass <= kTurns; ++pass) {
    for (const DataFlow& flow : flows) {
      const bool fed = changing.feeds(flow);
      if (fed && flow.decides && pass == kTurns) return false;
      changing.assign(flow, fed);
    }
  }
  return true;
}

}  // namespace qixlab
