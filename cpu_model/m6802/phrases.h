// Runs of two or three instructions that the 6802's threaded loop does as one. With so few registers, most
// of a 6802 program is "load, change, store".
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "cpu_model/opcodes/decoded_code.h"

namespace qixlab {

struct M6802Phrase {
  static constexpr int kMostCyclesBeforeLast = 6;

  int length = 0;
  std::array<uint8_t, 3> opcodes{};
};

// Each opcode alone is a phrase too, of length 1.
constexpr unsigned m6802WayOf(uint8_t opcode) { return 0x100 + opcode; }

// The longer come first. Only the last instruction of each may be indexed, or a branch.
inline constexpr auto kM6802Ways = [] {
  constexpr uint8_t kLoad = 0x96, kStore = 0x97, kAndImmediate = 0x84, kOr = 0x9A, kLoadX = 0xDE, kBne = 0x26;
  constexpr uint8_t kChangesOfA[] = {
      0x80, 0x82, 0x84, 0x88, 0x89, 0x8A, 0x8B,              // SUB, SBC, AND, EOR, ADC, ORA, ADD, immediate
      0x90, 0x92, 0x94, 0x98, 0x99, 0x9A, 0x9B,              // the same, direct
      0x40, 0x43, 0x44, 0x46, 0x47, 0x48, 0x49, 0x4A, 0x4C,  // NEG, COM, the shifts, DEC, INC
  };
  constexpr uint8_t kTableReadsToA[] = {0xA6, 0xAB};           // LDA, ADD
  constexpr uint8_t kCountsDown[] = {0x09, 0x4A, 0x5A, 0x7A};  // DEX, DECA, DECB, DEC

  std::array<M6802Phrase, DecodedInstruction::kWays> phrases{};
  for (unsigned opcode = 0; opcode < 0x100; ++opcode)
    phrases[m6802WayOf(opcode)] = {1, {static_cast<uint8_t>(opcode)}};
  auto next = phrases.begin() + DecodedInstruction::kUndecoded + 1;
  const auto addForBoth = [&](auto... onA) {
    const auto onB = [](uint8_t opcode) -> uint8_t { return opcode | (opcode < 0x80 ? 0x10 : 0x40); };
    *next++ = {sizeof...(onA), {onA...}};
    *next++ = {sizeof...(onA), {onB(onA)...}};
  };
  for (const uint8_t change : kChangesOfA) addForBoth(kLoad, change, kStore);
  addForBoth(kAndImmediate, kOr, kStore);
  for (const uint8_t change : kChangesOfA) {
    addForBoth(kLoad, change);
    addForBoth(change, kStore);
  }
  addForBoth(kLoad, kStore);
  for (const uint8_t read : kTableReadsToA) addForBoth(kLoadX, read);
  for (const uint8_t count : kCountsDown) *next++ = {2, {count, kBne}};
  return phrases;
}();

enum class M6802Operand : uint8_t { None, Byte, Direct, Indexed, Extended };

// For the opcodes in phrases.
constexpr M6802Operand m6802OperandOf(uint8_t opcode) {
  if (opcode < 0x60) return opcode >> 4 == 2 ? M6802Operand::Byte : M6802Operand::None;
  return static_cast<M6802Operand>(1 + (opcode >> 4 & 3));
}

// Whether the code is that phrase, and every address in it is of RAM, with the byte after.
inline bool isPhrase(const M6802Phrase& phrase, const uint8_t* code, unsigned ramBytes) {
  for (int i = 0; i < phrase.length; ++i) {
    if (*code != phrase.opcodes[i]) return false;
    const M6802Operand operand = m6802OperandOf(*code++);
    unsigned value = operand != M6802Operand::None ? *code++ : 0;
    if (operand == M6802Operand::Extended) value = value << 8 | *code++;
    const bool isAddress = operand == M6802Operand::Direct || operand == M6802Operand::Extended;
    if (isAddress && value + 1 >= ramBytes) return false;
  }
  return phrase.length > 1;
}

[[gnu::noinline]] inline void decodeM6802(DecodedInstruction& decoded, const uint8_t* code,
                                          unsigned ramBytes) {
  std::copy_n(code, decoded.bytes.size(), decoded.bytes.begin());
  const auto phrase =
      std::ranges::find_if(kM6802Ways, [&](const M6802Phrase& one) { return isPhrase(one, code, ramBytes); });
  decoded.way = phrase != kM6802Ways.end() ? phrase - kM6802Ways.begin() : m6802WayOf(*code);
}

}  // namespace qixlab
