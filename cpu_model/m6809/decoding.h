// What the 6809's threaded loop works out once for each instruction: which way to run it, and all that its
// postbyte and offset say.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>

#include "cpu_model/m6809/cpu.h"
#include "cpu_model/opcodes/decoded_code.h"

namespace qixlab {

// An indexed opcode has a way for each of the first three. Modes that are indirect, undocumented or relative
// to PC are rare. Any other opcode has only the first.
enum class M6809Form : uint8_t { Offset, Stepped, Accumulator, Rare };

// This stands in the place of an indexed instruction's bytes.
struct M6809Indexing {
  enum Accumulator : int8_t { kA, kB, kD };

  int16_t offset = 0;
  uint8_t index = 0;   // in kM6809Indexes
  uint8_t cycles = 0;  // after the postbyte
  uint8_t bytes = 0;   // likewise
  int8_t stepOrAccumulator = 0;

  // The same as through kM6809Indexes, with one load fewer to wait for.
  uint16_t base(const M6809State& registers) const {
    constexpr size_t kX = offsetof(M6809State, x);
    static_assert(offsetof(M6809State, y) == kX + 2 && offsetof(M6809State, u) == kX + 4 &&
                  offsetof(M6809State, s) == kX + 6);
    uint16_t value = 0;
    std::memcpy(&value, reinterpret_cast<const char*>(&registers) + kX + 2 * index, sizeof value);
    return value;
  }

  // A field at a time, which GCC turns into one load each.
  static M6809Indexing from(const uint8_t* stored) {
    int16_t offset = 0;
    std::memcpy(&offset, stored, sizeof offset);
    return {offset, stored[2], stored[3], stored[4], static_cast<int8_t>(stored[5])};
  }
};

// Opcodes after the prefixes 10 and 11 are numbered from 0x100 and 0x200.
struct M6809Way {
  uint16_t opcode = 0;
  M6809Form form = M6809Form::Rare;
};

struct M6809Ways {
  static constexpr uint16_t kGeneral = 1;  // runs any instruction, from memory
  static constexpr uint16_t kOpcodes = 0x300;

  std::array<M6809Way, DecodedInstruction::kWays> all{};
  std::array<std::array<uint16_t, 3>, kOpcodes> ofOpcode{};  // by form
};

constexpr bool isIndexed(unsigned opcode) { return kM6809Operands[opcode & 0xFF] == M6809Operand::Indexed; }

inline constexpr M6809Ways kM6809Ways = [] {
  M6809Ways ways;
  uint16_t next = M6809Ways::kGeneral + 1;
  for (uint16_t opcode = 0; opcode < M6809Ways::kOpcodes; ++opcode) {
    ways.ofOpcode[opcode].fill(M6809Ways::kGeneral);
    if (opcode < 0x100 ? isPrefix(opcode) : !isAssignedAfterPrefix(opcode)) continue;
    ways.ofOpcode[opcode].fill(next);
    ways.all[next++] = {opcode, M6809Form::Offset};
    if (!isIndexed(opcode)) continue;
    for (const M6809Form form : {M6809Form::Stepped, M6809Form::Accumulator}) {
      ways.ofOpcode[opcode][static_cast<int>(form)] = next;
      ways.all[next++] = {opcode, form};
    }
  }
  return ways;
}();

// `code` is at the postbyte.
inline M6809Form decodeIndexing(const uint8_t* code, M6809Indexing& mode) {
  const uint8_t postbyte = code[0];
  const uint8_t index = postbyte >> 5 & 3;
  if (isIndirect(postbyte)) return M6809Form::Rare;
  if (const M6809PlainIndexing& plain = kM6809PlainIndexing[postbyte]; plain.exists) {
    mode = {plain.offset, index, static_cast<uint8_t>(1 + plain.idleCycles), 0, plain.step};
    return plain.step != 0 ? M6809Form::Stepped : M6809Form::Offset;
  }
  // clang-format off
  switch (postbyte & 0x0F) {
    case 0x5: mode = {0, index, 2, 0, M6809Indexing::kB}; return M6809Form::Accumulator;
    case 0x6: mode = {0, index, 2, 0, M6809Indexing::kA}; return M6809Form::Accumulator;
    case 0xB: mode = {0, index, 5, 0, M6809Indexing::kD}; return M6809Form::Accumulator;
    case 0x8: mode = {static_cast<int8_t>(code[1]), index, 2, 1}; return M6809Form::Offset;
    case 0x9: mode = {static_cast<int16_t>(code[1] << 8 | code[2]), index, 5, 2}; return M6809Form::Offset;
    default: return M6809Form::Rare;
  }
  // clang-format on
}

// Fills in the entry's bytes, and returns its way.
[[gnu::noinline]] inline uint16_t decodeM6809(DecodedInstruction& decoded, const uint8_t* code) {
  std::copy_n(code, decoded.bytes.size(), decoded.bytes.begin());
  unsigned opcode = *code++;
  if (isPrefix(opcode)) opcode = (opcode - 0x0F) << 8 | *code++;
  const auto& ways = kM6809Ways.ofOpcode[opcode];
  if (!isIndexed(opcode)) return ways[0];
  M6809Indexing mode;
  const M6809Form form = decodeIndexing(code, mode);
  decoded.bytes = std::bit_cast<decltype(decoded.bytes)>(mode);
  return form == M6809Form::Rare ? M6809Ways::kGeneral : ways[static_cast<int>(form)];
}

}  // namespace qixlab
