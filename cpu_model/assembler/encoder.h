#pragma once

#include <unordered_map>

#include "cpu_model/assembler/emitter.h"
#include "cpu_model/opcodes/opcodes.h"

namespace qixlab::assembler {

// Turns a mnemonic and its operand into bytes, choosing among the encodings as lwasm does by default: the
// shortest for a known value, the longest for a forward reference.
class Encoder {
 public:
  static constexpr int kNoDirectPage = -1;

  Encoder(InstructionSet cpu, Emitter& emitter);

  // `name` is in lower case. On the 6800 this takes the accumulator of a spaced "LDA A" from `operand`.
  const Mnemonic* find(const std::string& name, Cursor& operand) const;
  void encode(const Mnemonic& mnemonic, Cursor& operand);
  // The same, for a mnemonic or a shorthand that a pragma allows.
  [[nodiscard]] bool knows(const std::string& name, Cursor operand) const;
  void encode(const std::string& name, Cursor& operand);
  void setDirectPage(int32_t page);

 private:
  enum class Forced : uint8_t { No, Bits5, Bits8, Bits16 };

  void requireNoLateChoice(Forced forced, bool isKnown) const;
  [[nodiscard]] bool takes8BitDistance(Forced forced, const Expression& target) const;
  void encodeBranch(const Mnemonic& mnemonic, Cursor& operand);
  void emitOpcode(const Mnemonic& mnemonic, Opcode opcode, std::string_view form);
  void encodePlain(const Mnemonic& mnemonic, Cursor& operand);
  void encodeMemory6800(const Mnemonic& mnemonic, Cursor& operand);
  void encodeMemory6809(const Mnemonic& mnemonic, Cursor& operand);
  void encodeAddress(const Mnemonic& mnemonic, Forced forced, Expression address);
  void encodeOffset(Cursor& operand, unsigned indirect, Forced forced, Expression offset, bool keepsZero);
  void encodePcOffset(bool isRelative, unsigned indirect, Forced forced, Expression offset);
  static Forced parseForced(Cursor& operand);

  InstructionSet cpu_;
  Emitter& emitter_;
  const Pragmas& pragmas_;
  std::unordered_map<std::string_view, const Mnemonic*> mnemonics_;
  int32_t directPage_ = 0;
  std::optional<uint8_t> promisedPage_;
};

}  // namespace qixlab::assembler
