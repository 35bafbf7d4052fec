#include "core/profile/loop_analysis.h"

#include <algorithm>
#include <bitset>
#include <vector>

namespace qixlab {
namespace {

// Places that hold a value, as bits. S and DP are taken to be the same in every turn.
namespace place {
constexpr unsigned kA = 1, kB = 2, kD = kA | kB, kX = 4, kY = 8, kU = 16;
constexpr unsigned kNzv = 32, kCarry = 64, kFlags = kNzv | kCarry;
constexpr unsigned kMemory = 128;  // the instruction's own operand

constexpr unsigned kByIndexCode[4] = {kX, kY, kU, 0};
constexpr unsigned kByPairCode[16] = {kD, kX, kY, kU, 0, 0, 0, 0, kA, kB, kFlags};
constexpr unsigned kByStackBit[7] = {kFlags, kA, kB, 0, kX, kY, kU};

// Fixed addresses are told apart by their low byte, since DP is not known. All computed ones are one cell.
constexpr int kComputedCell = 256;
}  // namespace place

struct DataFlow {
  unsigned from = 0;
  unsigned to = 0;
  int cell = place::kComputedCell;
  bool wide = false;
  bool decides = false;
};

enum class OperandMode : uint8_t { Immediate, Direct, Indexed, Extended };

// Adds what it takes to find the operand, which follows the opcode.
DataFlow addressed(DataFlow flow, OperandMode mode, const uint8_t* operand) {
  using namespace place;
  if (mode == OperandMode::Immediate) flow.from &= ~kMemory;
  if (mode == OperandMode::Direct) flow.cell = operand[0];
  if (mode == OperandMode::Extended) flow.cell = operand[1];
  if (mode != OperandMode::Indexed) return flow;

  const unsigned base = kByIndexCode[operand[0] >> 5 & 3];
  const unsigned form = (operand[0] & 0x80) != 0 ? operand[0] & 0x0F : 8;
  if (form < 0x0C) flow.from |= base;  // the rest are relative to PC, or absolute
  if (form < 4) flow.to |= base;
  if (form == 0x05 || form == 0x0B) flow.from |= kB;
  if (form == 0x06 || form == 0x0B) flow.from |= kA;
  return flow;
}

DataFlow unaryFlow(unsigned column, unsigned target) {
  using namespace place;
  switch (column) {
    case 0x6:                                             // ROR
    case 0x9: return {target | kCarry, target | kFlags};  // ROL
    case 0xA:                                             // DEC
    case 0xC: return {target, target | kNzv};             // INC
    case 0xD: return {target, kNzv};                      // TST
    case 0xE: return {.decides = true};                   // JMP
    case 0xF: return {0, target | kFlags};                // CLR
    default: return {target, target | kFlags};
  }
}

// Opcodes 80 to FF. `page` is 0, or the prefix.
DataFlow binaryFlow(unsigned page, unsigned opcode) {
  using namespace place;
  const bool sideB = (opcode & 0x40) != 0;
  const unsigned byte = sideB ? kB : kA;
  const unsigned word = page == 0 ? (sideB ? kU : kX) : (page == 0x10 && !sideB ? kY : 0);
  const auto wide = [](unsigned from, unsigned to) { return DataFlow{.from = from, .to = to, .wide = true}; };
  switch (opcode & 0x0F) {
    case 0x0:                                                   // SUB
    case 0xB: return {byte | kMemory, byte | kFlags};           // ADD
    case 0x1: return {byte | kMemory, kFlags};                  // CMP
    case 0x2:                                                   // SBC
    case 0x9: return {byte | kMemory | kCarry, byte | kFlags};  // ADC
    case 0x3:                                                   // SUBD, ADDD; CMPD, CMPU
      return wide((page == 0x11 ? kU : kD) | kMemory, page == 0 ? kD | kFlags : kFlags);
    case 0x5: return {byte | kMemory, kNzv};                                           // BIT
    case 0x6: return {kMemory, byte | kNzv};                                           // LD
    case 0x7: return {byte, kMemory | kNzv};                                           // ST
    case 0xC: return sideB ? wide(kMemory, kD | kNzv) : wide(word | kMemory, kFlags);  // LDD, CMPX
    case 0xD: return sideB ? wide(kD, kMemory | kNzv) : DataFlow{.decides = true};     // STD, JSR
    case 0xE: return wide(kMemory, word | kNzv);
    case 0xF: return wide(word, kMemory | kNzv);
    default: return {byte | kMemory, byte | kNzv};  // AND, EOR, OR
  }
}

DataFlow branchFlow(unsigned condition) {
  using namespace place;
  constexpr unsigned kTested[8] = {0, kFlags, kCarry, kNzv, kNzv, kNzv, kNzv, kNzv};
  return {.from = kTested[condition / 2], .decides = true};
}

DataFlow stackFlow(unsigned opcode, unsigned mask) {
  using namespace place;
  unsigned registers = 0;
  for (int bit = 0; bit < 7; ++bit) registers |= (mask >> bit & 1) != 0 ? kByStackBit[bit] : 0;
  const unsigned pointer = (opcode & 2) != 0 ? kU : 0;
  const bool pulls = (opcode & 1) != 0;
  return {(pulls ? kMemory : registers) | pointer, (pulls ? registers : kMemory) | pointer};
}

DataFlow dataFlowOf(const InstructionBytes& bytes) {
  using namespace place;
  const unsigned page = bytes[0] == 0x10 || bytes[0] == 0x11 ? bytes[0] : 0;
  const unsigned opcode = bytes[page != 0 ? 1 : 0];
  const uint8_t* operand = &bytes[page != 0 ? 2 : 1];
  const unsigned column = opcode & 0x0F;
  const auto mode = static_cast<OperandMode>(opcode >> 4 & 3);
  if (opcode >= 0x80) return addressed(binaryFlow(page, opcode), mode, operand);
  if (opcode >= 0x60) return addressed(unaryFlow(column, kMemory), mode, operand);
  if (opcode >= 0x40) return unaryFlow(column, opcode >= 0x50 ? kB : kA);
  if (opcode < 0x10) return addressed(unaryFlow(column, kMemory), OperandMode::Direct, operand);
  if (opcode >> 4 == 2) return branchFlow(column);
  if (opcode >= 0x34 && opcode <= 0x37) return stackFlow(opcode, *operand);

  const unsigned first = kByPairCode[*operand >> 4];
  const unsigned second = kByPairCode[*operand & 0x0F];
  switch (opcode) {
    case 0x19: return {kA | kFlags, kA | kFlags};                                // DAA
    case 0x1D: return {kB, kA | kNzv};                                           // SEX
    case 0x1E: return {first | second, first | second};                          // EXG
    case 0x1F: return {first, second};                                           // TFR
    case 0x30: return addressed({0, kX | kNzv}, OperandMode::Indexed, operand);  // LEAX
    case 0x31: return addressed({0, kY | kNzv}, OperandMode::Indexed, operand);  // LEAY
    case 0x33: return addressed({0, kU}, OperandMode::Indexed, operand);         // LEAU
    case 0x3A: return {kB | kX, kX};                                             // ABX
    case 0x3D: return {kD, kD | kFlags};                                         // MUL
    default: return {};
  }
}

// The places whose values may differ from one turn to the next.
struct Changing {
  unsigned registers = 0;
  std::bitset<place::kComputedCell + 1> cells;

  static int nextCell(const DataFlow& flow) {
    return flow.wide && flow.cell != place::kComputedCell ? (flow.cell + 1) & 0xFF : flow.cell;
  }
  [[nodiscard]] bool feeds(const DataFlow& flow) const {
    return (flow.from & registers) != 0 ||
           ((flow.from & place::kMemory) != 0 && (cells[flow.cell] || cells[nextCell(flow)]));
  }
  void assign(const DataFlow& flow, bool changing) {
    const unsigned written = flow.to & ~place::kMemory;
    registers = changing ? registers | written : registers & ~written;
    if ((flow.to & place::kMemory) != 0 && (changing || flow.cell != place::kComputedCell)) {
      cells[flow.cell] = cells[nextCell(flow)] = changing;
    }
  }
};

bool stepsACounter(const InstructionBytes& bytes) {
  switch (bytes[0]) {
    case 0x4A:                                               // DECA
    case 0x4C:                                               // INCA
    case 0x5A:                                               // DECB
    case 0x5C: return true;                                  // INCB
    case 0x30: return bytes[1] == 0x1F || bytes[1] == 0x01;  // LEAX -1,X or 1,X
    case 0x31: return bytes[1] == 0x3F || bytes[1] == 0x21;  // LEAY
    case 0x83: return bytes[1] == 0 && bytes[2] == 1;        // SUBD #1
    default: return false;
  }
}

}  // namespace

bool onlyDelays(std::span<const InstructionBytes> turn) {
  const auto idles = [](const InstructionBytes& bytes) {
    return bytes[0] == 0x12 || bytes[0] >> 4 == 2;
  };  // NOP, a branch
  return std::ranges::count_if(turn, stepsACounter) == 1 &&
         std::ranges::count_if(turn, idles) == std::ssize(turn) - 1;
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
