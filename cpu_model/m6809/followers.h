// What usually comes next in 6809 code: a branch after a comparison, a mask after a load, and so on. The
// lists were chosen from counts of HELIX's instructions.
#pragma once

#include <algorithm>
#include <initializer_list>

#include "cpu_model/m6809/decoding.h"
#include "cpu_model/opcodes/threaded_loop.h"

namespace qixlab {

// As opcodes, of which those after a prefix are numbered from 0x100.
constexpr Followers m6809FollowersOf(unsigned opcode) {
  // clang-format off
  enum : uint16_t {
    kBra = 0x20, kBls = 0x23, kBcc = 0x24, kBcs = 0x25, kBne = 0x26, kBeq = 0x27, kLeax = 0x30, kLeay = 0x31,
    kLeau = 0x33, kPshs = 0x34, kPshu = 0x36, kPulu = 0x37, kRts = 0x39, kAsla = 0x48, kLsrb = 0x54,
    kAslb = 0x58, kRolb = 0x59, kCmpaImmediate = 0x81, kAndaImmediate = 0x84, kBitaImmediate = 0x85,
    kOraImmediate = 0x8A, kBsr = 0x8D, kLdaDirect = 0x96, kStaDirect = 0x97, kEoraDirect = 0x98,
    kOraDirect = 0x9A, kStxDirect = 0x9F, kLdaIndexed = 0xA6, kStaIndexed = 0xA7, kLdaExtended = 0xB6,
    kJsr = 0xBD, kStxExtended = 0xBF, kSubbDirect = 0xD0, kAddbDirect = 0xDB, kStuExtended = 0xFF,
    kCmpyImmediate = 0x18C,
  };
  using List = std::initializer_list<unsigned>;
  const auto has = [](List list, unsigned value) { return std::ranges::find(list, value) != list.end(); };
  const auto is = [&](List opcodes) { return has(opcodes, opcode); };
  // In the upper half of each page, an opcode's column is its operation.
  const auto isIn = [&](List columns) { return (opcode & 0x80) != 0 && has(columns, opcode & 0x0F); };
  const bool onA = (opcode & 0x40) == 0;

  if (is({kLeax})) return {kStxDirect, kSubbDirect, kBra, kBne};
  if (is({kLeay})) return {kBeq, kCmpyImmediate, kBne};
  if (is({kLeau})) return {kStuExtended};
  if (is({kPshu})) return {kLeay, kPshu};
  if (is({kPulu})) return {kStxDirect};
  if (is({kRts})) return {kJsr, kLeay, kBne, kBeq};
  if (is({kJsr, kBsr})) return {kPshs, kLdaIndexed};
  if (is({kAsla, kAslb})) return {kRolb, kAsla};
  if (is({kBra, kBcc, kBcs})) return {kStxExtended, kLdaIndexed, kAddbDirect, kLsrb, kRts};
  if (is({kBne, kBeq})) return {kLeax, kAndaImmediate, kRts, kLeay, kPshu, kLdaIndexed, kLdaDirect};
  if (is({0x44, 0x46, kLsrb, 0x56})) return {kBcc, kLsrb, kBcs};                    // LSR, ROR
  if (is({0x0A, 0x0D, 0x4A, 0x4D, 0x5A, 0x5D, 0x7A, 0x7D})) return {kBne, kBeq};    // DEC, TST
  if (isIn({0x0, 0x3}) || (isIn({0xC}) && onA)) return {kBcc, kBne, kBls, kBcs};    // SUB, 16-bit CMP
  if (isIn({0x1, 0x5})) return {kBne, kBeq, kBcs, kRts};                            // CMP, BIT
  if (isIn({0xF})) return {kLdaDirect, kLdaExtended, kStaDirect};                   // STX, STY, STU, STS
  if (isIn({0x7})) return {kLeax, kPulu, kRts};                                     // STA, STB
  if (isIn({0xB})) return {kLeax, kStaDirect};                                      // ADD
  if (isIn({0x6}) && onA)                                                           // LDA
    return {kAndaImmediate, kOraImmediate, kBeq, kBitaImmediate, kEoraDirect, kCmpaImmediate, kAsla};
  if (isIn({0x4, 0x8, 0xA}) && onA)                                                 // ANDA, EORA, ORA
    return {kStaDirect, kCmpaImmediate, kBitaImmediate, kOraDirect, kPshu, kStaIndexed};
  // clang-format on
  return {};
}

constexpr Followers m6809FollowersOfWay(unsigned way) {
  Followers followers = m6809FollowersOf(kM6809Ways.all[way].opcode);
  for (uint16_t& next : followers) next = next != 0 ? kM6809Ways.ofOpcode[next][0] : 0;
  return followers;
}

}  // namespace qixlab
