// One CPU's symbols by address, for showing code to people.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "cpu_model/assembler/assembly.h"

namespace qixlab {

class Labels {
 public:
  // Null gives no labels.
  explicit Labels(const Assembly* assembly);

  // A lower constant is more likely a number than an address.
  static constexpr int firstDevice(InstructionSet cpu) {
    return cpu == InstructionSet::M6800 ? 0x2000 : 0x8000;
  }

  // These give "" where they know nothing. The first is of exactly that address.
  std::string at(uint16_t address) const;
  // "name" or "name+3", from the last label that is not local.
  std::string near(uint16_t address) const;
  // From a label to the next, or to the end of what the source wrote or reserved there.
  int bytesFrom(uint16_t address) const;

  // A disassembled instruction, with a name in place of its operand's address.
  std::string named(std::string instruction, std::optional<uint8_t> directPage) const;

 private:
  std::map<uint16_t, std::string> exact_;
  std::map<uint16_t, std::string> starts_;  // "" marks the end of what has labels
};

}  // namespace qixlab
