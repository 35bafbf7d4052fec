// The 6809's opcodes, one to a line. Those without a mnemonic are undocumented.
#pragma once

#include "cpu_model/m6809/cpu.h"

namespace qixlab {

// clang-format off
// NOLINTBEGIN(bugprone-branch-clone): undocumented opcodes repeat their neighbours
template <class Bus>
void M6809<Bus>::execute() {
  begin();
  switch (fetch()) {
    case 0x00: modify<alu::negate>(direct()); break;                      // NEG
    case 0x01: undocumented(); modify<alu::negate>(direct()); break;
    case 0x02: undocumented(); modify<alu::negateOrComplement>(direct()); break;
    case 0x03: modify<alu::complement>(direct()); break;                  // COM
    case 0x04: modify<alu::shiftRight>(direct()); break;                  // LSR
    case 0x05: undocumented(); modify<alu::shiftRight>(direct()); break;
    case 0x06: modify<alu::rotateRight>(direct()); break;                 // ROR
    case 0x07: modify<alu::shiftRightSigned>(direct()); break;            // ASR
    case 0x08: modify<alu::shiftLeft>(direct()); break;                   // ASL
    case 0x09: modify<alu::rotateLeft>(direct()); break;                  // ROL
    case 0x0A: modify<alu::decrement>(direct()); break;                   // DEC
    case 0x0B: undocumented(); modify<alu::decrementSettingCarry>(direct()); break;
    case 0x0C: modify<alu::increment>(direct()); break;                   // INC
    case 0x0D: test(direct()); break;                                     // TST
    case 0x0E: r_.pc = direct(); break;                                   // JMP
    case 0x0F: modify<alu::clear>(direct()); break;                       // CLR
    case 0x10: executePage2(); break;                                     // prefix
    case 0x11: executePage3(); break;                                     // prefix
    case 0x12: prefetch(); break;                                         // NOP
    case 0x13: prefetch(); r_.sleep = M6809State::Sleep::Sync; break;     // SYNC
    case 0x16: longBranch(0); break;                                      // LBRA
    case 0x17: branchToSubroutine(fetchWord(), 4); break;                 // LBSR
    case 0x18: shiftFlags(); break;
    case 0x19: modifyRegister<alu::adjustDecimal>(r_.a); break;           // DAA
    case 0x1A: changeFlags(true); break;                                  // ORCC
    case 0x1C: changeFlags(false); break;                                 // ANDCC
    case 0x1D: signExtend(); break;                                       // SEX
    case 0x1E: transfer(true); break;                                     // EXG
    case 0x1F: transfer(false); break;                                    // TFR
    case 0x20: branch(0x0); break;                                        // BRA
    case 0x21: branch(0x1); break;                                        // BRN
    case 0x22: branch(0x2); break;                                        // BHI
    case 0x23: branch(0x3); break;                                        // BLS
    case 0x24: branch(0x4); break;                                        // BCC
    case 0x25: branch(0x5); break;                                        // BCS
    case 0x26: branch(0x6); break;                                        // BNE
    case 0x27: branch(0x7); break;                                        // BEQ
    case 0x28: branch(0x8); break;                                        // BVC
    case 0x29: branch(0x9); break;                                        // BVS
    case 0x2A: branch(0xA); break;                                        // BPL
    case 0x2B: branch(0xB); break;                                        // BMI
    case 0x2C: branch(0xC); break;                                        // BGE
    case 0x2D: branch(0xD); break;                                        // BLT
    case 0x2E: branch(0xE); break;                                        // BGT
    case 0x2F: branch(0xF); break;                                        // BLE
    case 0x30: loadAddressSettingZero(r_.x); break;                       // LEAX
    case 0x31: loadAddressSettingZero(r_.y); break;                       // LEAY
    case 0x32: loadAddress(r_.s); break;                                  // LEAS
    case 0x33: loadAddress(r_.u); break;                                  // LEAU
    case 0x34: push(r_.s, r_.u); break;                                   // PSHS
    case 0x35: pull(r_.s, r_.u); break;                                   // PULS
    case 0x36: push(r_.u, r_.s); break;                                   // PSHU
    case 0x37: pull(r_.u, r_.s); break;                                   // PULU
    case 0x38: undocumented(); bus_.pause(); changeFlags(false); break;
    case 0x39: returnFromSubroutine(); break;                             // RTS
    case 0x3A: prefetch(); bus_.idle(1); r_.x += r_.b; break;             // ABX
    case 0x3B: returnFromInterrupt(); break;                              // RTI
    case 0x3C: clearAndWait(); break;                                     // CWAI
    case 0x3D: multiply(); break;                                         // MUL
    case 0x3E: undocumented(); softwareInterrupt(kReset, 0, 0); break;
    case 0x3F: softwareInterrupt(kSwi, flag::kEntire, flag::kIrqMask | flag::kFirqMask); break;  // SWI
    case 0x40: modifyRegister<alu::negate>(r_.a); break;                  // NEGA
    case 0x41: undocumented(); modifyRegister<alu::negate>(r_.a); break;
    case 0x42: undocumented(); modifyRegister<alu::negateOrComplement>(r_.a); break;
    case 0x43: modifyRegister<alu::complement>(r_.a); break;              // COMA
    case 0x44: modifyRegister<alu::shiftRight>(r_.a); break;              // LSRA
    case 0x45: undocumented(); modifyRegister<alu::shiftRight>(r_.a); break;
    case 0x46: modifyRegister<alu::rotateRight>(r_.a); break;             // RORA
    case 0x47: modifyRegister<alu::shiftRightSigned>(r_.a); break;        // ASRA
    case 0x48: modifyRegister<alu::shiftLeft>(r_.a); break;               // ASLA
    case 0x49: modifyRegister<alu::rotateLeft>(r_.a); break;              // ROLA
    case 0x4A: modifyRegister<alu::decrement>(r_.a); break;               // DECA
    case 0x4B: undocumented(); modifyRegister<alu::decrementSettingCarry>(r_.a); break;
    case 0x4C: modifyRegister<alu::increment>(r_.a); break;               // INCA
    case 0x4D: testRegister(r_.a); break;                                 // TSTA
    case 0x4E: undocumented(); modifyRegister<alu::clearKeepingCarry>(r_.a); break;
    case 0x4F: modifyRegister<alu::clear>(r_.a); break;                   // CLRA
    case 0x50: modifyRegister<alu::negate>(r_.b); break;                  // NEGB
    case 0x51: undocumented(); modifyRegister<alu::negate>(r_.b); break;
    case 0x52: undocumented(); modifyRegister<alu::negateOrComplement>(r_.b); break;
    case 0x53: modifyRegister<alu::complement>(r_.b); break;              // COMB
    case 0x54: modifyRegister<alu::shiftRight>(r_.b); break;              // LSRB
    case 0x55: undocumented(); modifyRegister<alu::shiftRight>(r_.b); break;
    case 0x56: modifyRegister<alu::rotateRight>(r_.b); break;             // RORB
    case 0x57: modifyRegister<alu::shiftRightSigned>(r_.b); break;        // ASRB
    case 0x58: modifyRegister<alu::shiftLeft>(r_.b); break;               // ASLB
    case 0x59: modifyRegister<alu::rotateLeft>(r_.b); break;              // ROLB
    case 0x5A: modifyRegister<alu::decrement>(r_.b); break;               // DECB
    case 0x5B: undocumented(); modifyRegister<alu::decrementSettingCarry>(r_.b); break;
    case 0x5C: modifyRegister<alu::increment>(r_.b); break;               // INCB
    case 0x5D: testRegister(r_.b); break;                                 // TSTB
    case 0x5E: undocumented(); modifyRegister<alu::clearKeepingCarry>(r_.b); break;
    case 0x5F: modifyRegister<alu::clear>(r_.b); break;                   // CLRB
    case 0x60: modify<alu::negate>(indexed()); break;                     // NEG
    case 0x61: undocumented(); modify<alu::negate>(indexed()); break;
    case 0x62: undocumented(); modify<alu::negateOrComplement>(indexed()); break;
    case 0x63: modify<alu::complement>(indexed()); break;                 // COM
    case 0x64: modify<alu::shiftRight>(indexed()); break;                 // LSR
    case 0x65: undocumented(); modify<alu::shiftRight>(indexed()); break;
    case 0x66: modify<alu::rotateRight>(indexed()); break;                // ROR
    case 0x67: modify<alu::shiftRightSigned>(indexed()); break;           // ASR
    case 0x68: modify<alu::shiftLeft>(indexed()); break;                  // ASL
    case 0x69: modify<alu::rotateLeft>(indexed()); break;                 // ROL
    case 0x6A: modify<alu::decrement>(indexed()); break;                  // DEC
    case 0x6B: undocumented(); modify<alu::decrementSettingCarry>(indexed()); break;
    case 0x6C: modify<alu::increment>(indexed()); break;                  // INC
    case 0x6D: test(indexed()); break;                                    // TST
    case 0x6E: r_.pc = indexed(); break;                                  // JMP
    case 0x6F: modify<alu::clear>(indexed()); break;                      // CLR
    case 0x70: modify<alu::negate>(extended()); break;                    // NEG
    case 0x71: undocumented(); modify<alu::negate>(extended()); break;
    case 0x72: undocumented(); modify<alu::negateOrComplement>(extended()); break;
    case 0x73: modify<alu::complement>(extended()); break;                // COM
    case 0x74: modify<alu::shiftRight>(extended()); break;                // LSR
    case 0x75: undocumented(); modify<alu::shiftRight>(extended()); break;
    case 0x76: modify<alu::rotateRight>(extended()); break;               // ROR
    case 0x77: modify<alu::shiftRightSigned>(extended()); break;          // ASR
    case 0x78: modify<alu::shiftLeft>(extended()); break;                 // ASL
    case 0x79: modify<alu::rotateLeft>(extended()); break;                // ROL
    case 0x7A: modify<alu::decrement>(extended()); break;                 // DEC
    case 0x7B: undocumented(); modify<alu::decrementSettingCarry>(extended()); break;
    case 0x7C: modify<alu::increment>(extended()); break;                 // INC
    case 0x7D: test(extended()); break;                                   // TST
    case 0x7E: r_.pc = extended(); break;                                 // JMP
    case 0x7F: modify<alu::clear>(extended()); break;                     // CLR
    case 0x80: sub(r_.a, fetch()); break;                                 // SUBA
    case 0x81: compare(r_.a, fetch()); break;                             // CMPA
    case 0x82: sub(r_.a, fetch(), carry()); break;                        // SBCA
    case 0x83: r_.setD(subWord(r_.d(), fetchWord())); break;              // SUBD
    case 0x84: bitAnd(r_.a, fetch()); break;                              // ANDA
    case 0x85: bitTest(r_.a, fetch()); break;                             // BITA
    case 0x86: load(r_.a, fetch()); break;                                // LDA
    case 0x87: undocumented(); fetch(); load(r_.a, r_.a); break;
    case 0x88: bitXor(r_.a, fetch()); break;                              // EORA
    case 0x89: add(r_.a, fetch(), carry()); break;                        // ADCA
    case 0x8A: bitOr(r_.a, fetch()); break;                               // ORA
    case 0x8B: add(r_.a, fetch()); break;                                 // ADDA
    case 0x8C: subWord(r_.x, fetchWord()); break;                         // CMPX
    case 0x8D: branchToSubroutine(static_cast<int8_t>(fetch()), 3); break;  // BSR
    case 0x8E: load(r_.x, fetchWord()); break;                            // LDX
    case 0x8F: storeImmediate(r_.x); break;
    case 0x90: sub(r_.a, read(direct())); break;                          // SUBA
    case 0x91: compare(r_.a, read(direct())); break;                      // CMPA
    case 0x92: sub(r_.a, read(direct()), carry()); break;                 // SBCA
    case 0x93: r_.setD(subWord(r_.d(), readWord(direct()))); break;       // SUBD
    case 0x94: bitAnd(r_.a, read(direct())); break;                       // ANDA
    case 0x95: bitTest(r_.a, read(direct())); break;                      // BITA
    case 0x96: load(r_.a, read(direct())); break;                         // LDA
    case 0x97: store(r_.a, direct()); break;                              // STA
    case 0x98: bitXor(r_.a, read(direct())); break;                       // EORA
    case 0x99: add(r_.a, read(direct()), carry()); break;                 // ADCA
    case 0x9A: bitOr(r_.a, read(direct())); break;                        // ORA
    case 0x9B: add(r_.a, read(direct())); break;                          // ADDA
    case 0x9C: subWord(r_.x, readWord(direct())); break;                  // CMPX
    case 0x9D: jumpToSubroutine(direct()); break;                         // JSR
    case 0x9E: load(r_.x, readWord(direct())); break;                     // LDX
    case 0x9F: storeWord(r_.x, direct()); break;                          // STX
    case 0xA0: sub(r_.a, read(indexed())); break;                         // SUBA
    case 0xA1: compare(r_.a, read(indexed())); break;                     // CMPA
    case 0xA2: sub(r_.a, read(indexed()), carry()); break;                // SBCA
    case 0xA3: r_.setD(subWord(r_.d(), readWord(indexed()))); break;      // SUBD
    case 0xA4: bitAnd(r_.a, read(indexed())); break;                      // ANDA
    case 0xA5: bitTest(r_.a, read(indexed())); break;                     // BITA
    case 0xA6: load(r_.a, read(indexed())); break;                        // LDA
    case 0xA7: store(r_.a, indexed()); break;                             // STA
    case 0xA8: bitXor(r_.a, read(indexed())); break;                      // EORA
    case 0xA9: add(r_.a, read(indexed()), carry()); break;                // ADCA
    case 0xAA: bitOr(r_.a, read(indexed())); break;                       // ORA
    case 0xAB: add(r_.a, read(indexed())); break;                         // ADDA
    case 0xAC: subWord(r_.x, readWord(indexed())); break;                 // CMPX
    case 0xAD: jumpToSubroutine(indexed()); break;                        // JSR
    case 0xAE: load(r_.x, readWord(indexed())); break;                    // LDX
    case 0xAF: storeWord(r_.x, indexed()); break;                         // STX
    case 0xB0: sub(r_.a, read(extended())); break;                        // SUBA
    case 0xB1: compare(r_.a, read(extended())); break;                    // CMPA
    case 0xB2: sub(r_.a, read(extended()), carry()); break;               // SBCA
    case 0xB3: r_.setD(subWord(r_.d(), readWord(extended()))); break;     // SUBD
    case 0xB4: bitAnd(r_.a, read(extended())); break;                     // ANDA
    case 0xB5: bitTest(r_.a, read(extended())); break;                    // BITA
    case 0xB6: load(r_.a, read(extended())); break;                       // LDA
    case 0xB7: store(r_.a, extended()); break;                            // STA
    case 0xB8: bitXor(r_.a, read(extended())); break;                     // EORA
    case 0xB9: add(r_.a, read(extended()), carry()); break;               // ADCA
    case 0xBA: bitOr(r_.a, read(extended())); break;                      // ORA
    case 0xBB: add(r_.a, read(extended())); break;                        // ADDA
    case 0xBC: subWord(r_.x, readWord(extended())); break;                // CMPX
    case 0xBD: jumpToSubroutine(extended()); break;                       // JSR
    case 0xBE: load(r_.x, readWord(extended())); break;                   // LDX
    case 0xBF: storeWord(r_.x, extended()); break;                        // STX
    case 0xC0: sub(r_.b, fetch()); break;                                 // SUBB
    case 0xC1: compare(r_.b, fetch()); break;                             // CMPB
    case 0xC2: sub(r_.b, fetch(), carry()); break;                        // SBCB
    case 0xC3: r_.setD(addWord(r_.d(), fetchWord())); break;              // ADDD
    case 0xC4: bitAnd(r_.b, fetch()); break;                              // ANDB
    case 0xC5: bitTest(r_.b, fetch()); break;                             // BITB
    case 0xC6: load(r_.b, fetch()); break;                                // LDB
    case 0xC7: undocumented(); fetch(); load(r_.b, r_.b); break;
    case 0xC8: bitXor(r_.b, fetch()); break;                              // EORB
    case 0xC9: add(r_.b, fetch(), carry()); break;                        // ADCB
    case 0xCA: bitOr(r_.b, fetch()); break;                               // ORB
    case 0xCB: add(r_.b, fetch()); break;                                 // ADDB
    case 0xCC: loadD(fetchWord()); break;                                 // LDD
    case 0xCE: load(r_.u, fetchWord()); break;                            // LDU
    case 0xCF: storeImmediate(r_.u); break;
    case 0xD0: sub(r_.b, read(direct())); break;                          // SUBB
    case 0xD1: compare(r_.b, read(direct())); break;                      // CMPB
    case 0xD2: sub(r_.b, read(direct()), carry()); break;                 // SBCB
    case 0xD3: r_.setD(addWord(r_.d(), readWord(direct()))); break;       // ADDD
    case 0xD4: bitAnd(r_.b, read(direct())); break;                       // ANDB
    case 0xD5: bitTest(r_.b, read(direct())); break;                      // BITB
    case 0xD6: load(r_.b, read(direct())); break;                         // LDB
    case 0xD7: store(r_.b, direct()); break;                              // STB
    case 0xD8: bitXor(r_.b, read(direct())); break;                       // EORB
    case 0xD9: add(r_.b, read(direct()), carry()); break;                 // ADCB
    case 0xDA: bitOr(r_.b, read(direct())); break;                        // ORB
    case 0xDB: add(r_.b, read(direct())); break;                          // ADDB
    case 0xDC: loadD(readWord(direct())); break;                          // LDD
    case 0xDD: storeWord(r_.d(), direct()); break;                        // STD
    case 0xDE: load(r_.u, readWord(direct())); break;                     // LDU
    case 0xDF: storeWord(r_.u, direct()); break;                          // STU
    case 0xE0: sub(r_.b, read(indexed())); break;                         // SUBB
    case 0xE1: compare(r_.b, read(indexed())); break;                     // CMPB
    case 0xE2: sub(r_.b, read(indexed()), carry()); break;                // SBCB
    case 0xE3: r_.setD(addWord(r_.d(), readWord(indexed()))); break;      // ADDD
    case 0xE4: bitAnd(r_.b, read(indexed())); break;                      // ANDB
    case 0xE5: bitTest(r_.b, read(indexed())); break;                     // BITB
    case 0xE6: load(r_.b, read(indexed())); break;                        // LDB
    case 0xE7: store(r_.b, indexed()); break;                             // STB
    case 0xE8: bitXor(r_.b, read(indexed())); break;                      // EORB
    case 0xE9: add(r_.b, read(indexed()), carry()); break;                // ADCB
    case 0xEA: bitOr(r_.b, read(indexed())); break;                       // ORB
    case 0xEB: add(r_.b, read(indexed())); break;                         // ADDB
    case 0xEC: loadD(readWord(indexed())); break;                         // LDD
    case 0xED: storeWord(r_.d(), indexed()); break;                       // STD
    case 0xEE: load(r_.u, readWord(indexed())); break;                    // LDU
    case 0xEF: storeWord(r_.u, indexed()); break;                         // STU
    case 0xF0: sub(r_.b, read(extended())); break;                        // SUBB
    case 0xF1: compare(r_.b, read(extended())); break;                    // CMPB
    case 0xF2: sub(r_.b, read(extended()), carry()); break;               // SBCB
    case 0xF3: r_.setD(addWord(r_.d(), readWord(extended()))); break;     // ADDD
    case 0xF4: bitAnd(r_.b, read(extended())); break;                     // ANDB
    case 0xF5: bitTest(r_.b, read(extended())); break;                    // BITB
    case 0xF6: load(r_.b, read(extended())); break;                       // LDB
    case 0xF7: store(r_.b, extended()); break;                            // STB
    case 0xF8: bitXor(r_.b, read(extended())); break;                     // EORB
    case 0xF9: add(r_.b, read(extended()), carry()); break;               // ADCB
    case 0xFA: bitOr(r_.b, read(extended())); break;                      // ORB
    case 0xFB: add(r_.b, read(extended())); break;                        // ADDB
    case 0xFC: loadD(readWord(extended())); break;                        // LDD
    case 0xFD: storeWord(r_.d(), extended()); break;                      // STD
    case 0xFE: load(r_.u, readWord(extended())); break;                   // LDU
    case 0xFF: storeWord(r_.u, extended()); break;                        // STU
    default: undocumented(); prefetch(); break;
  }
}

template <class Bus>
void M6809<Bus>::executePage2() {
  switch (fetch()) {
    case 0x20: undocumented(); longBranch(0x0); break;
    case 0x21: longBranch(0x1); break;                                    // LBRN
    case 0x22: longBranch(0x2); break;                                    // LBHI
    case 0x23: longBranch(0x3); break;                                    // LBLS
    case 0x24: longBranch(0x4); break;                                    // LBCC
    case 0x25: longBranch(0x5); break;                                    // LBCS
    case 0x26: longBranch(0x6); break;                                    // LBNE
    case 0x27: longBranch(0x7); break;                                    // LBEQ
    case 0x28: longBranch(0x8); break;                                    // LBVC
    case 0x29: longBranch(0x9); break;                                    // LBVS
    case 0x2A: longBranch(0xA); break;                                    // LBPL
    case 0x2B: longBranch(0xB); break;                                    // LBMI
    case 0x2C: longBranch(0xC); break;                                    // LBGE
    case 0x2D: longBranch(0xD); break;                                    // LBLT
    case 0x2E: longBranch(0xE); break;                                    // LBGT
    case 0x2F: longBranch(0xF); break;                                    // LBLE
    case 0x3E: undocumented(); softwareInterrupt(kSwi2, 0, 0); break;
    case 0x3F: softwareInterrupt(kSwi2, flag::kEntire, 0); break;         // SWI2
    case 0x83: subWord(r_.d(), fetchWord()); break;                       // CMPD
    case 0x87: undocumented(); fetch(); load(r_.a, r_.a); break;
    case 0x8C: subWord(r_.y, fetchWord()); break;                         // CMPY
    case 0x8E: load(r_.y, fetchWord()); break;                            // LDY
    case 0x8F: storeImmediate(r_.y); break;
    case 0x93: subWord(r_.d(), readWord(direct())); break;                // CMPD
    case 0x9C: subWord(r_.y, readWord(direct())); break;                  // CMPY
    case 0x9E: load(r_.y, readWord(direct())); break;                     // LDY
    case 0x9F: storeWord(r_.y, direct()); break;                          // STY
    case 0xA3: subWord(r_.d(), readWord(indexed())); break;               // CMPD
    case 0xAC: subWord(r_.y, readWord(indexed())); break;                 // CMPY
    case 0xAE: load(r_.y, readWord(indexed())); break;                    // LDY
    case 0xAF: storeWord(r_.y, indexed()); break;                         // STY
    case 0xB3: subWord(r_.d(), readWord(extended())); break;              // CMPD
    case 0xBC: subWord(r_.y, readWord(extended())); break;                // CMPY
    case 0xBE: load(r_.y, readWord(extended())); break;                   // LDY
    case 0xBF: storeWord(r_.y, extended()); break;                        // STY
    case 0xC3: undocumented(); addWord(r_.d(), fetchWord()); break;
    case 0xC7: undocumented(); fetch(); load(r_.b, r_.b); break;
    case 0xCE: load(r_.s, fetchWord()); break;                            // LDS
    case 0xCF: storeImmediate(r_.s); break;
    case 0xD3: undocumented(); addWord(r_.d(), readWord(direct())); break;
    case 0xDE: load(r_.s, readWord(direct())); break;                     // LDS
    case 0xDF: storeWord(r_.s, direct()); break;                          // STS
    case 0xE3: undocumented(); addWord(r_.d(), readWord(indexed())); break;
    case 0xEE: load(r_.s, readWord(indexed())); break;                    // LDS
    case 0xEF: storeWord(r_.s, indexed()); break;                         // STS
    case 0xF3: undocumented(); addWord(r_.d(), readWord(extended())); break;
    case 0xFE: load(r_.s, readWord(extended())); break;                   // LDS
    case 0xFF: storeWord(r_.s, extended()); break;                        // STS
    default: undocumented(); break;
  }
}

template <class Bus>
void M6809<Bus>::executePage3() {
  switch (fetch()) {
    case 0x3E: undocumented(); softwareInterrupt(kFirq, 0, 0); break;
    case 0x3F: softwareInterrupt(kSwi3, flag::kEntire, 0); break;         // SWI3
    case 0x83: subWord(r_.u, fetchWord()); break;                         // CMPU
    case 0x87: undocumented(); fetch(); load(r_.a, r_.a); break;
    case 0x8C: subWord(r_.s, fetchWord()); break;                         // CMPS
    case 0x8F: storeImmediate(r_.x); break;
    case 0x93: subWord(r_.u, readWord(direct())); break;                  // CMPU
    case 0x9C: subWord(r_.s, readWord(direct())); break;                  // CMPS
    case 0xA3: subWord(r_.u, readWord(indexed())); break;                 // CMPU
    case 0xAC: subWord(r_.s, readWord(indexed())); break;                 // CMPS
    case 0xB3: subWord(r_.u, readWord(extended())); break;                // CMPU
    case 0xBC: subWord(r_.s, readWord(extended())); break;                // CMPS
    case 0xC3: undocumented(); addWord(r_.u, fetchWord()); break;
    case 0xC7: undocumented(); fetch(); load(r_.b, r_.b); break;
    case 0xCF: storeImmediate(r_.u); break;
    case 0xD3: undocumented(); addWord(r_.u, readWord(direct())); break;
    case 0xE3: undocumented(); addWord(r_.u, readWord(indexed())); break;
    case 0xF3: undocumented(); addWord(r_.u, readWord(extended())); break;
    default: undocumented(); break;
  }
}
// NOLINTEND(bugprone-branch-clone)
// clang-format on

}  // namespace qixlab
