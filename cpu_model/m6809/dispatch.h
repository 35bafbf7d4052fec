// The 6809's instructions, one to a line. Those without a mnemonic are undocumented. Where a line has three
// opcodes, they are the direct, indexed and extended forms.
#pragma once

#include "cpu_model/m6809/cpu.h"
#include "cpu_model/m6809/operands.h"

namespace qixlab {

// Opcodes after the prefixes 10 and 11 are numbered from 0x100 and 0x200.
template <class Bus>
inline void M6809<Bus>::dispatch() {
  unsigned opcode = fetch();
  if (kM6809Operands[opcode] == M6809Operand::AfterPrefix) opcode = opcodeAfterPrefix(opcode - 0x0F);
  operate(opcode, operandAddress(opcode));
}

// clang-format off
// NOLINTBEGIN(bugprone-branch-clone): undocumented opcodes repeat their neighbours
template <class Bus>
inline void M6809<Bus>::operate(unsigned opcode, uint16_t address) {
  switch (opcode) {
    case 0x00: case 0x60: case 0x70: modify<alu::negate>(address); break;  // NEG
    case 0x01: case 0x61: case 0x71: undocumented(); modify<alu::negate>(address); break;
    case 0x02: case 0x62: case 0x72: undocumented(); modify<alu::negateOrComplement>(address); break;
    case 0x03: case 0x63: case 0x73: modify<alu::complement>(address); break;  // COM
    case 0x04: case 0x64: case 0x74: modify<alu::shiftRight>(address); break;  // LSR
    case 0x05: case 0x65: case 0x75: undocumented(); modify<alu::shiftRight>(address); break;
    case 0x06: case 0x66: case 0x76: modify<alu::rotateRight>(address); break;  // ROR
    case 0x07: case 0x67: case 0x77: modify<alu::shiftRightSigned>(address); break;  // ASR
    case 0x08: case 0x68: case 0x78: modify<alu::shiftLeft>(address); break;  // ASL
    case 0x09: case 0x69: case 0x79: modify<alu::rotateLeft>(address); break;  // ROL
    case 0x0A: case 0x6A: case 0x7A: modify<alu::decrement>(address); break;  // DEC
    case 0x0B: case 0x6B: case 0x7B: undocumented(); modify<alu::decrementSettingCarry>(address); break;
    case 0x0C: case 0x6C: case 0x7C: modify<alu::increment>(address); break;  // INC
    case 0x0D: case 0x6D: case 0x7D: test(address); break;  // TST
    case 0x0E: case 0x6E: case 0x7E: pc_ = address; break;  // JMP
    case 0x0F: case 0x6F: case 0x7F: modify<alu::clear>(address); break;  // CLR
    case 0x40: modifyRegister<alu::negate>(r_.a); break;  // NEGA
    case 0x41: undocumented(); modifyRegister<alu::negate>(r_.a); break;
    case 0x42: undocumented(); modifyRegister<alu::negateOrComplement>(r_.a); break;
    case 0x43: modifyRegister<alu::complement>(r_.a); break;  // COMA
    case 0x44: modifyRegister<alu::shiftRight>(r_.a); break;  // LSRA
    case 0x45: undocumented(); modifyRegister<alu::shiftRight>(r_.a); break;
    case 0x46: modifyRegister<alu::rotateRight>(r_.a); break;  // RORA
    case 0x47: modifyRegister<alu::shiftRightSigned>(r_.a); break;  // ASRA
    case 0x48: modifyRegister<alu::shiftLeft>(r_.a); break;  // ASLA
    case 0x49: modifyRegister<alu::rotateLeft>(r_.a); break;  // ROLA
    case 0x4A: modifyRegister<alu::decrement>(r_.a); break;  // DECA
    case 0x4B: undocumented(); modifyRegister<alu::decrementSettingCarry>(r_.a); break;
    case 0x4C: modifyRegister<alu::increment>(r_.a); break;  // INCA
    case 0x4D: testRegister(r_.a); break;  // TSTA
    case 0x4E: undocumented(); modifyRegister<alu::clearKeepingCarry>(r_.a); break;
    case 0x4F: modifyRegister<alu::clear>(r_.a); break;  // CLRA
    case 0x50: modifyRegister<alu::negate>(r_.b); break;  // NEGB
    case 0x51: undocumented(); modifyRegister<alu::negate>(r_.b); break;
    case 0x52: undocumented(); modifyRegister<alu::negateOrComplement>(r_.b); break;
    case 0x53: modifyRegister<alu::complement>(r_.b); break;  // COMB
    case 0x54: modifyRegister<alu::shiftRight>(r_.b); break;  // LSRB
    case 0x55: undocumented(); modifyRegister<alu::shiftRight>(r_.b); break;
    case 0x56: modifyRegister<alu::rotateRight>(r_.b); break;  // RORB
    case 0x57: modifyRegister<alu::shiftRightSigned>(r_.b); break;  // ASRB
    case 0x58: modifyRegister<alu::shiftLeft>(r_.b); break;  // ASLB
    case 0x59: modifyRegister<alu::rotateLeft>(r_.b); break;  // ROLB
    case 0x5A: modifyRegister<alu::decrement>(r_.b); break;  // DECB
    case 0x5B: undocumented(); modifyRegister<alu::decrementSettingCarry>(r_.b); break;
    case 0x5C: modifyRegister<alu::increment>(r_.b); break;  // INCB
    case 0x5D: testRegister(r_.b); break;  // TSTB
    case 0x5E: undocumented(); modifyRegister<alu::clearKeepingCarry>(r_.b); break;
    case 0x5F: modifyRegister<alu::clear>(r_.b); break;  // CLRB

    case 0x12: prefetch(); break;  // NOP
    case 0x13: prefetch(); sleep(M6809State::Sleep::Sync); break;  // SYNC
    case 0x14: case 0x15: halt(); break;
    case 0x16: longBranch(0); break;  // LBRA
    case 0x17: branchToSubroutine(fetchWord(), 4); break;  // LBSR
    case 0x18: shiftFlags(); break;
    case 0x19: modifyRegister<alu::adjustDecimal>(r_.a); break;  // DAA
    case 0x1A: changeFlags(true); break;  // ORCC
    case 0x1B: undocumented(); prefetch(); break;
    case 0x1C: changeFlags(false); break;  // ANDCC
    case 0x1D: signExtend(); break;  // SEX
    case 0x1E: case 0x1F: transfer(opcode == 0x1E); break;  // EXG, TFR
    case 0x20: branch(0x0); break;  // BRA
    case 0x21: branch(0x1); break;  // BRN
    case 0x22: branch(0x2); break;  // BHI
    case 0x23: branch(0x3); break;  // BLS
    case 0x24: branch(0x4); break;  // BCC
    case 0x25: branch(0x5); break;  // BCS
    case 0x26: branch(0x6); break;  // BNE
    case 0x27: branch(0x7); break;  // BEQ
    case 0x28: branch(0x8); break;  // BVC
    case 0x29: branch(0x9); break;  // BVS
    case 0x2A: branch(0xA); break;  // BPL
    case 0x2B: branch(0xB); break;  // BMI
    case 0x2C: branch(0xC); break;  // BGE
    case 0x2D: branch(0xD); break;  // BLT
    case 0x2E: branch(0xE); break;  // BGT
    case 0x2F: branch(0xF); break;  // BLE
    case 0x30: loadAddressSettingZero(r_.x, address); break;  // LEAX
    case 0x31: loadAddressSettingZero(r_.y, address); break;  // LEAY
    case 0x32: loadAddress(r_.s, address); break;  // LEAS
    case 0x33: loadAddress(r_.u, address); break;  // LEAU
    case 0x34: case 0x36: push(opcode == 0x36); break;  // PSHS, PSHU
    case 0x35: case 0x37: pull(opcode == 0x37); break;  // PULS, PULU
    case 0x38: undocumented(); bus_.pause(); changeFlags(false); break;
    case 0x39: returnFromSubroutine(); break;  // RTS
    case 0x3A: prefetch(); bus_.idle(1); r_.x += r_.b; break;  // ABX
    case 0x3B: returnFromInterrupt(); break;  // RTI
    case 0x3C: clearAndWait(); break;  // CWAI
    case 0x3D: multiply(); break;  // MUL
    case 0x3E: case 0x3F: softwareInterrupt(opcode); break;  // SWI

    case 0x80: sub(r_.a, fetch()); break;  // SUBA
    case 0x81: compare(r_.a, fetch()); break;  // CMPA
    case 0x82: sub(r_.a, fetch(), carry()); break;  // SBCA
    case 0x83: r_.setD(subWord(r_.d(), fetchWord())); break;  // SUBD
    case 0x84: bitAnd(r_.a, fetch()); break;  // ANDA
    case 0x85: bitTest(r_.a, fetch()); break;  // BITA
    case 0x86: load(r_.a, fetch()); break;  // LDA
    case 0x87: undocumented(); fetch(); load(r_.a, r_.a); break;
    case 0x88: bitXor(r_.a, fetch()); break;  // EORA
    case 0x89: add(r_.a, fetch(), carry()); break;  // ADCA
    case 0x8A: bitOr(r_.a, fetch()); break;  // ORA
    case 0x8B: add(r_.a, fetch()); break;  // ADDA
    case 0x8C: subWord(r_.x, fetchWord()); break;  // CMPX
    case 0x8D: branchToSubroutine(static_cast<int8_t>(fetch()), 3); break;  // BSR
    case 0x8E: load(r_.x, fetchWord()); break;  // LDX
    case 0x8F: storeImmediate(r_.x); break;
    case 0x90: case 0xA0: case 0xB0: sub(r_.a, read(address)); break;  // SUBA
    case 0x91: case 0xA1: case 0xB1: compare(r_.a, read(address)); break;  // CMPA
    case 0x92: case 0xA2: case 0xB2: sub(r_.a, read(address), carry()); break;  // SBCA
    case 0x93: case 0xA3: case 0xB3: r_.setD(subWord(r_.d(), readWord(address))); break;  // SUBD
    case 0x94: case 0xA4: case 0xB4: bitAnd(r_.a, read(address)); break;  // ANDA
    case 0x95: case 0xA5: case 0xB5: bitTest(r_.a, read(address)); break;  // BITA
    case 0x96: case 0xA6: case 0xB6: load(r_.a, read(address)); break;  // LDA
    case 0x97: case 0xA7: case 0xB7: store(r_.a, address); break;  // STA
    case 0x98: case 0xA8: case 0xB8: bitXor(r_.a, read(address)); break;  // EORA
    case 0x99: case 0xA9: case 0xB9: add(r_.a, read(address), carry()); break;  // ADCA
    case 0x9A: case 0xAA: case 0xBA: bitOr(r_.a, read(address)); break;  // ORA
    case 0x9B: case 0xAB: case 0xBB: add(r_.a, read(address)); break;  // ADDA
    case 0x9C: case 0xAC: case 0xBC: subWord(r_.x, readWord(address)); break;  // CMPX
    case 0x9D: case 0xAD: case 0xBD: jumpToSubroutine(address); break;  // JSR
    case 0x9E: case 0xAE: case 0xBE: load(r_.x, readWord(address)); break;  // LDX
    case 0x9F: case 0xAF: case 0xBF: storeWord(r_.x, address); break;  // STX

    case 0xC0: sub(r_.b, fetch()); break;  // SUBB
    case 0xC1: compare(r_.b, fetch()); break;  // CMPB
    case 0xC2: sub(r_.b, fetch(), carry()); break;  // SBCB
    case 0xC3: r_.setD(addWord(r_.d(), fetchWord())); break;  // ADDD
    case 0xC4: bitAnd(r_.b, fetch()); break;  // ANDB
    case 0xC5: bitTest(r_.b, fetch()); break;  // BITB
    case 0xC6: load(r_.b, fetch()); break;  // LDB
    case 0xC7: undocumented(); fetch(); load(r_.b, r_.b); break;
    case 0xC8: bitXor(r_.b, fetch()); break;  // EORB
    case 0xC9: add(r_.b, fetch(), carry()); break;  // ADCB
    case 0xCA: bitOr(r_.b, fetch()); break;  // ORB
    case 0xCB: add(r_.b, fetch()); break;  // ADDB
    case 0xCC: loadD(fetchWord()); break;  // LDD
    case 0xCD: halt(); break;
    case 0xCE: load(r_.u, fetchWord()); break;  // LDU
    case 0xCF: storeImmediate(r_.u); break;
    case 0xD0: case 0xE0: case 0xF0: sub(r_.b, read(address)); break;  // SUBB
    case 0xD1: case 0xE1: case 0xF1: compare(r_.b, read(address)); break;  // CMPB
    case 0xD2: case 0xE2: case 0xF2: sub(r_.b, read(address), carry()); break;  // SBCB
    case 0xD3: case 0xE3: case 0xF3: r_.setD(addWord(r_.d(), readWord(address))); break;  // ADDD
    case 0xD4: case 0xE4: case 0xF4: bitAnd(r_.b, read(address)); break;  // ANDB
    case 0xD5: case 0xE5: case 0xF5: bitTest(r_.b, read(address)); break;  // BITB
    case 0xD6: case 0xE6: case 0xF6: load(r_.b, read(address)); break;  // LDB
    case 0xD7: case 0xE7: case 0xF7: store(r_.b, address); break;  // STB
    case 0xD8: case 0xE8: case 0xF8: bitXor(r_.b, read(address)); break;  // EORB
    case 0xD9: case 0xE9: case 0xF9: add(r_.b, read(address), carry()); break;  // ADCB
    case 0xDA: case 0xEA: case 0xFA: bitOr(r_.b, read(address)); break;  // ORB
    case 0xDB: case 0xEB: case 0xFB: add(r_.b, read(address)); break;  // ADDB
    case 0xDC: case 0xEC: case 0xFC: loadD(readWord(address)); break;  // LDD
    case 0xDD: case 0xED: case 0xFD: storeWord(r_.d(), address); break;  // STD
    case 0xDE: case 0xEE: case 0xFE: load(r_.u, readWord(address)); break;  // LDU
    case 0xDF: case 0xEF: case 0xFF: storeWord(r_.u, address); break;  // STU

    case 0x120: undocumented(); longBranch(0x0); break;
    case 0x121: case 0x122: case 0x123: case 0x124: case 0x125: case 0x126: case 0x127: case 0x128:
    case 0x129: case 0x12A: case 0x12B: case 0x12C: case 0x12D: case 0x12E:
    case 0x12F: longBranch(opcode); break;  // LBRN to LBLE
    case 0x13E: case 0x13F: case 0x23E: case 0x23F: softwareInterrupt(opcode); break;  // SWI2, SWI3
    case 0x183: subWord(r_.d(), fetchWord()); break;  // CMPD
    case 0x187: case 0x287: undocumented(); fetch(); load(r_.a, r_.a); break;
    case 0x18C: subWord(r_.y, fetchWord()); break;  // CMPY
    case 0x18E: load(r_.y, fetchWord()); break;  // LDY
    case 0x18F: storeImmediate(r_.y); break;
    case 0x193: case 0x1A3: case 0x1B3: subWord(r_.d(), readWord(address)); break;  // CMPD
    case 0x19C: case 0x1AC: case 0x1BC: subWord(r_.y, readWord(address)); break;  // CMPY
    case 0x19E: case 0x1AE: case 0x1BE: load(r_.y, readWord(address)); break;  // LDY
    case 0x19F: case 0x1AF: case 0x1BF: storeWord(r_.y, address); break;  // STY
    case 0x1C3: undocumented(); addWord(r_.d(), fetchWord()); break;
    case 0x1C7: case 0x2C7: undocumented(); fetch(); load(r_.b, r_.b); break;
    case 0x1CE: load(r_.s, fetchWord()); break;  // LDS
    case 0x1CF: storeImmediate(r_.s); break;
    case 0x1D3: case 0x1E3: case 0x1F3: undocumented(); addWord(r_.d(), readWord(address)); break;
    case 0x1DE: case 0x1EE: case 0x1FE: load(r_.s, readWord(address)); break;  // LDS
    case 0x1DF: case 0x1EF: case 0x1FF: storeWord(r_.s, address); break;  // STS
    case 0x283: subWord(r_.u, fetchWord()); break;  // CMPU
    case 0x28C: subWord(r_.s, fetchWord()); break;  // CMPS
    case 0x28F: storeImmediate(r_.x); break;
    case 0x293: case 0x2A3: case 0x2B3: subWord(r_.u, readWord(address)); break;  // CMPU
    case 0x29C: case 0x2AC: case 0x2BC: subWord(r_.s, readWord(address)); break;  // CMPS
    case 0x2C3: undocumented(); addWord(r_.u, fetchWord()); break;
    case 0x2CF: storeImmediate(r_.u); break;
    case 0x2D3: case 0x2E3: case 0x2F3: undocumented(); addWord(r_.u, readWord(address)); break;
    default: break;  // kNoOperation
  }
}
// NOLINTEND(bugprone-branch-clone)
// clang-format on

}  // namespace qixlab
