// The 6802's opcodes, one to a line. Those without a mnemonic are undocumented.
#pragma once

#include "cpu_model/m6802/cpu.h"

namespace qixlab {

// clang-format off
template <class Bus>
inline int M6802<Bus>::operate(unsigned opcode) {
  switch (opcode) {
    case 0x01: return 2;                                                            // NOP
    case 0x06: setFlagsLate(r_.a); return 2;                                        // TAP
    case 0x07: r_.a = visibleFlags(); return 2;                                     // TPA
    case 0x08: stepX(1); return 4;                                                  // INX
    case 0x09: stepX(-1); return 4;                                                 // DEX
    case 0x0A: cc_.setOverflow(false); return 2;                                    // CLV
    case 0x0B: cc_.setOverflow(true); return 2;                                     // SEV
    case 0x0C: cc_.setCarry(0); return 2;                                           // CLC
    case 0x0D: cc_.setCarry(1); return 2;                                           // SEC
    case 0x0E: maskInterrupts(false); return 2;                                     // CLI
    case 0x0F: maskInterrupts(true); return 2;                                      // SEI
    case 0x10: sub(r_.a, r_.b); return 2;                                           // SBA
    case 0x11: compare(r_.a, r_.b); return 2;                                       // CBA
    case 0x16: load(r_.b, r_.a); return 2;                                          // TAB
    case 0x17: load(r_.a, r_.b); return 2;                                          // TBA
    case 0x19: adjustDecimal(); return 2;                                           // DAA
    case 0x1B: add(r_.a, r_.b); return 2;                                           // ABA
    case 0x20: branch(0x0); return 4;                                               // BRA
    case 0x21: undocumented(); branch(0x1); return 4;
    case 0x22: branch(0x2); return 4;                                               // BHI
    case 0x23: branch(0x3); return 4;                                               // BLS
    case 0x24: branch(0x4); return 4;                                               // BCC
    case 0x25: branch(0x5); return 4;                                               // BCS
    case 0x26: branch(0x6); return 4;                                               // BNE
    case 0x27: branch(0x7); return 4;                                               // BEQ
    case 0x28: branch(0x8); return 4;                                               // BVC
    case 0x29: branch(0x9); return 4;                                               // BVS
    case 0x2A: branch(0xA); return 4;                                               // BPL
    case 0x2B: branch(0xB); return 4;                                               // BMI
    case 0x2C: branch(0xC); return 4;                                               // BGE
    case 0x2D: branch(0xD); return 4;                                               // BLT
    case 0x2E: branch(0xE); return 4;                                               // BGT
    case 0x2F: branch(0xF); return 4;                                               // BLE
    case 0x30: r_.x = r_.s + 1; return 4;                                           // TSX
    case 0x31: ++r_.s; return 4;                                                    // INS
    case 0x32: r_.a = pull(); return 4;                                             // PULA
    case 0x33: r_.b = pull(); return 4;                                             // PULB
    case 0x34: --r_.s; return 4;                                                    // DES
    case 0x35: r_.s = r_.x - 1; return 4;                                           // TXS
    case 0x36: push(r_.a); return 4;                                                // PSHA
    case 0x37: push(r_.b); return 4;                                                // PSHB
    case 0x39: pc_ = pullWord(); return 5;                                          // RTS
    case 0x3B: pullAll(); return 10;                                                // RTI
    case 0x3E: wait(); return 9;                                                    // WAI
    case 0x3F: pushAll(); takeVector(kSwi); return 12;                              // SWI
    case 0x40: r_.a = alu::negate(cc_, r_.a); return 2;                             // NEGA
    case 0x43: r_.a = alu::complement(cc_, r_.a); return 2;                         // COMA
    case 0x44: r_.a = withOverflow<alu::shiftRight>(cc_, r_.a); return 2;           // LSRA
    case 0x46: r_.a = withOverflow<alu::rotateRight>(cc_, r_.a); return 2;          // RORA
    case 0x47: r_.a = withOverflow<alu::shiftRightSigned>(cc_, r_.a); return 2;     // ASRA
    case 0x48: r_.a = alu::shiftLeft(cc_, r_.a); return 2;                          // ASLA
    case 0x49: r_.a = alu::rotateLeft(cc_, r_.a); return 2;                         // ROLA
    case 0x4A: r_.a = alu::decrement(cc_, r_.a); return 2;                          // DECA
    case 0x4C: r_.a = alu::increment(cc_, r_.a); return 2;                          // INCA
    case 0x4D: test(r_.a); return 2;                                                // TSTA
    case 0x4F: r_.a = alu::clear(cc_, r_.a); return 2;                              // CLRA
    case 0x50: r_.b = alu::negate(cc_, r_.b); return 2;                             // NEGB
    case 0x53: r_.b = alu::complement(cc_, r_.b); return 2;                         // COMB
    case 0x54: r_.b = withOverflow<alu::shiftRight>(cc_, r_.b); return 2;           // LSRB
    case 0x56: r_.b = withOverflow<alu::rotateRight>(cc_, r_.b); return 2;          // RORB
    case 0x57: r_.b = withOverflow<alu::shiftRightSigned>(cc_, r_.b); return 2;     // ASRB
    case 0x58: r_.b = alu::shiftLeft(cc_, r_.b); return 2;                          // ASLB
    case 0x59: r_.b = alu::rotateLeft(cc_, r_.b); return 2;                         // ROLB
    case 0x5A: r_.b = alu::decrement(cc_, r_.b); return 2;                          // DECB
    case 0x5C: r_.b = alu::increment(cc_, r_.b); return 2;                          // INCB
    case 0x5D: test(r_.b); return 2;                                                // TSTB
    case 0x5F: r_.b = alu::clear(cc_, r_.b); return 2;                              // CLRB
    case 0x60: modify<alu::negate>(indexed()); return 7;                            // NEG
    case 0x63: modify<alu::complement>(indexed()); return 7;                        // COM
    case 0x64: modify<withOverflow<alu::shiftRight>>(indexed()); return 7;          // LSR
    case 0x66: modify<withOverflow<alu::rotateRight>>(indexed()); return 7;         // ROR
    case 0x67: modify<withOverflow<alu::shiftRightSigned>>(indexed()); return 7;    // ASR
    case 0x68: modify<alu::shiftLeft>(indexed()); return 7;                         // ASL
    case 0x69: modify<alu::rotateLeft>(indexed()); return 7;                        // ROL
    case 0x6A: modify<alu::decrement>(indexed()); return 7;                         // DEC
    case 0x6C: modify<alu::increment>(indexed()); return 7;                         // INC
    case 0x6D: test(read(indexed())); return 7;                                     // TST
    case 0x6E: pc_ = indexed(); return 4;                                           // JMP
    case 0x6F: clear(indexed()); return 7;                                          // CLR
    case 0x70: modify<alu::negate>(extended()); return 6;                           // NEG
    case 0x73: modify<alu::complement>(extended()); return 6;                       // COM
    case 0x74: modify<withOverflow<alu::shiftRight>>(extended()); return 6;         // LSR
    case 0x76: modify<withOverflow<alu::rotateRight>>(extended()); return 6;        // ROR
    case 0x77: modify<withOverflow<alu::shiftRightSigned>>(extended()); return 6;   // ASR
    case 0x78: modify<alu::shiftLeft>(extended()); return 6;                        // ASL
    case 0x79: modify<alu::rotateLeft>(extended()); return 6;                       // ROL
    case 0x7A: modify<alu::decrement>(extended()); return 6;                        // DEC
    case 0x7C: modify<alu::increment>(extended()); return 6;                        // INC
    case 0x7D: test(read(extended())); return 6;                                    // TST
    case 0x7E: pc_ = extended(); return 3;                                          // JMP
    case 0x7F: clear(extended()); return 6;                                         // CLR
    case 0x80: sub(r_.a, fetch()); return 2;                                        // SUBA
    case 0x81: compare(r_.a, fetch()); return 2;                                    // CMPA
    case 0x82: sub(r_.a, fetch(), carry()); return 2;                               // SBCA
    case 0x84: bitAnd(r_.a, fetch()); return 2;                                     // ANDA
    case 0x85: bitTest(r_.a, fetch()); return 2;                                    // BITA
    case 0x86: load(r_.a, fetch()); return 2;                                       // LDAA
    case 0x87: undocumented(); store(r_.a, immediate(1)); return 3;
    case 0x88: bitXor(r_.a, fetch()); return 2;                                     // EORA
    case 0x89: add(r_.a, fetch(), carry()); return 2;                               // ADCA
    case 0x8A: bitOr(r_.a, fetch()); return 2;                                      // ORAA
    case 0x8B: add(r_.a, fetch()); return 2;                                        // ADDA
    case 0x8C: compareX(fetchWord()); return 3;                                     // CPX
    case 0x8D: call(relative()); return 8;                                          // BSR
    case 0x8E: r_.s = alu::pass(cc_, fetchWord()); return 3;                        // LDS
    case 0x8F: undocumented(); storeWord(r_.s, immediate(2)); return 4;
    case 0x90: sub(r_.a, read(direct())); return 3;                                 // SUBA
    case 0x91: compare(r_.a, read(direct())); return 3;                             // CMPA
    case 0x92: sub(r_.a, read(direct()), carry()); return 3;                        // SBCA
    case 0x94: bitAnd(r_.a, read(direct())); return 3;                              // ANDA
    case 0x95: bitTest(r_.a, read(direct())); return 3;                             // BITA
    case 0x96: load(r_.a, read(direct())); return 3;                                // LDAA
    case 0x97: store(r_.a, direct()); return 4;                                     // STAA
    case 0x98: bitXor(r_.a, read(direct())); return 3;                              // EORA
    case 0x99: add(r_.a, read(direct()), carry()); return 3;                        // ADCA
    case 0x9A: bitOr(r_.a, read(direct())); return 3;                               // ORAA
    case 0x9B: add(r_.a, read(direct())); return 3;                                 // ADDA
    case 0x9C: compareX(readWord(direct())); return 4;                              // CPX
    case 0x9D: undocumented(); call(direct()); return 6;
    case 0x9E: r_.s = alu::pass(cc_, readWord(direct())); return 4;                 // LDS
    case 0x9F: storeWord(r_.s, direct()); return 5;                                 // STS
    case 0xA0: sub(r_.a, read(indexed())); return 5;                                // SUBA
    case 0xA1: compare(r_.a, read(indexed())); return 5;                            // CMPA
    case 0xA2: sub(r_.a, read(indexed()), carry()); return 5;                       // SBCA
    case 0xA4: bitAnd(r_.a, read(indexed())); return 5;                             // ANDA
    case 0xA5: bitTest(r_.a, read(indexed())); return 5;                            // BITA
    case 0xA6: load(r_.a, read(indexed())); return 5;                               // LDAA
    case 0xA7: store(r_.a, indexed()); return 6;                                    // STAA
    case 0xA8: bitXor(r_.a, read(indexed())); return 5;                             // EORA
    case 0xA9: add(r_.a, read(indexed()), carry()); return 5;                       // ADCA
    case 0xAA: bitOr(r_.a, read(indexed())); return 5;                              // ORAA
    case 0xAB: add(r_.a, read(indexed())); return 5;                                // ADDA
    case 0xAC: compareX(readWord(indexed())); return 6;                             // CPX
    case 0xAD: call(indexed()); return 8;                                           // JSR
    case 0xAE: r_.s = alu::pass(cc_, readWord(indexed())); return 6;                // LDS
    case 0xAF: storeWord(r_.s, indexed()); return 7;                                // STS
    case 0xB0: sub(r_.a, read(extended())); return 4;                               // SUBA
    case 0xB1: compare(r_.a, read(extended())); return 4;                           // CMPA
    case 0xB2: sub(r_.a, read(extended()), carry()); return 4;                      // SBCA
    case 0xB4: bitAnd(r_.a, read(extended())); return 4;                            // ANDA
    case 0xB5: bitTest(r_.a, read(extended())); return 4;                           // BITA
    case 0xB6: load(r_.a, read(extended())); return 4;                              // LDAA
    case 0xB7: store(r_.a, extended()); return 5;                                   // STAA
    case 0xB8: bitXor(r_.a, read(extended())); return 4;                            // EORA
    case 0xB9: add(r_.a, read(extended()), carry()); return 4;                      // ADCA
    case 0xBA: bitOr(r_.a, read(extended())); return 4;                             // ORAA
    case 0xBB: add(r_.a, read(extended())); return 4;                               // ADDA
    case 0xBC: compareX(readWord(extended())); return 5;                            // CPX
    case 0xBD: call(extended()); return 9;                                          // JSR
    case 0xBE: r_.s = alu::pass(cc_, readWord(extended())); return 5;               // LDS
    case 0xBF: storeWord(r_.s, extended()); return 6;                               // STS
    case 0xC0: sub(r_.b, fetch()); return 2;                                        // SUBB
    case 0xC1: compare(r_.b, fetch()); return 2;                                    // CMPB
    case 0xC2: sub(r_.b, fetch(), carry()); return 2;                               // SBCB
    case 0xC4: bitAnd(r_.b, fetch()); return 2;                                     // ANDB
    case 0xC5: bitTest(r_.b, fetch()); return 2;                                    // BITB
    case 0xC6: load(r_.b, fetch()); return 2;                                       // LDAB
    case 0xC7: undocumented(); store(r_.b, immediate(1)); return 3;
    case 0xC8: bitXor(r_.b, fetch()); return 2;                                     // EORB
    case 0xC9: add(r_.b, fetch(), carry()); return 2;                               // ADCB
    case 0xCA: bitOr(r_.b, fetch()); return 2;                                      // ORAB
    case 0xCB: add(r_.b, fetch()); return 2;                                        // ADDB
    case 0xCE: r_.x = alu::pass(cc_, fetchWord()); return 3;                        // LDX
    case 0xCF: undocumented(); storeWord(r_.x, immediate(2)); return 4;
    case 0xD0: sub(r_.b, read(direct())); return 3;                                 // SUBB
    case 0xD1: compare(r_.b, read(direct())); return 3;                             // CMPB
    case 0xD2: sub(r_.b, read(direct()), carry()); return 3;                        // SBCB
    case 0xD4: bitAnd(r_.b, read(direct())); return 3;                              // ANDB
    case 0xD5: bitTest(r_.b, read(direct())); return 3;                             // BITB
    case 0xD6: load(r_.b, read(direct())); return 3;                                // LDAB
    case 0xD7: store(r_.b, direct()); return 4;                                     // STAB
    case 0xD8: bitXor(r_.b, read(direct())); return 3;                              // EORB
    case 0xD9: add(r_.b, read(direct()), carry()); return 3;                        // ADCB
    case 0xDA: bitOr(r_.b, read(direct())); return 3;                               // ORAB
    case 0xDB: add(r_.b, read(direct())); return 3;                                 // ADDB
    case 0xDE: r_.x = alu::pass(cc_, readWord(direct())); return 4;                 // LDX
    case 0xDF: storeWord(r_.x, direct()); return 5;                                 // STX
    case 0xE0: sub(r_.b, read(indexed())); return 5;                                // SUBB
    case 0xE1: compare(r_.b, read(indexed())); return 5;                            // CMPB
    case 0xE2: sub(r_.b, read(indexed()), carry()); return 5;                       // SBCB
    case 0xE4: bitAnd(r_.b, read(indexed())); return 5;                             // ANDB
    case 0xE5: bitTest(r_.b, read(indexed())); return 5;                            // BITB
    case 0xE6: load(r_.b, read(indexed())); return 5;                               // LDAB
    case 0xE7: store(r_.b, indexed()); return 6;                                    // STAB
    case 0xE8: bitXor(r_.b, read(indexed())); return 5;                             // EORB
    case 0xE9: add(r_.b, read(indexed()), carry()); return 5;                       // ADCB
    case 0xEA: bitOr(r_.b, read(indexed())); return 5;                              // ORAB
    case 0xEB: add(r_.b, read(indexed())); return 5;                                // ADDB
    case 0xEE: r_.x = alu::pass(cc_, readWord(indexed())); return 6;                // LDX
    case 0xEF: storeWord(r_.x, indexed()); return 7;                                // STX
    case 0xF0: sub(r_.b, read(extended())); return 4;                               // SUBB
    case 0xF1: compare(r_.b, read(extended())); return 4;                           // CMPB
    case 0xF2: sub(r_.b, read(extended()), carry()); return 4;                      // SBCB
    case 0xF4: bitAnd(r_.b, read(extended())); return 4;                            // ANDB
    case 0xF5: bitTest(r_.b, read(extended())); return 4;                           // BITB
    case 0xF6: load(r_.b, read(extended())); return 4;                              // LDAB
    case 0xF7: store(r_.b, extended()); return 5;                                   // STAB
    case 0xF8: bitXor(r_.b, read(extended())); return 4;                            // EORB
    case 0xF9: add(r_.b, read(extended()), carry()); return 4;                      // ADCB
    case 0xFA: bitOr(r_.b, read(extended())); return 4;                             // ORAB
    case 0xFB: add(r_.b, read(extended())); return 4;                               // ADDB
    case 0xFE: r_.x = alu::pass(cc_, readWord(extended())); return 5;               // LDX
    case 0xFF: storeWord(r_.x, extended()); return 6;                               // STX
    default: return skipUnassigned();
  }
}
// clang-format on

}  // namespace qixlab
