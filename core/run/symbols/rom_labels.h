// The labels of a disassembly: those that the notes give, and made-up ones for the rest.
//
//   sub_EA24    a routine that is called
//   loc_EA24    code that only jumps from other routines reach
//   loc_EA24@   a place inside a routine
//   dat_EA24    data that the code names
#pragma once

#include <set>

#include "core/run/symbols/rom_code.h"

namespace qixlab {

class RomLabels {
 public:
  // `code` must outlive this.
  RomLabels(const RomCode& code, const RomNotes& notes);

  // The last of an address's labels is the one to show.
  const std::map<uint16_t, std::vector<std::string>>& labels() const { return labels_; }
  // Names for devices, constants, and bytes inside an instruction.
  const std::vector<LinkMap::Name>& equates() const { return equates_; }

  // A local label's scope runs from one of these to the next.
  bool startsRoutine(uint16_t address) const { return routines_.contains(address); }
  // The last address before the next routine that is named or called.
  uint16_t endOfRoutine(uint16_t address) const;

  // How an operand at `from` may write `address`, or "" if only as a number.
  std::string operandFor(uint16_t address, uint16_t from) const;

 private:
  bool isInsideInstruction(uint16_t address) const;
  int routineOf(uint16_t address) const;
  std::string unique(std::string name, uint16_t address);
  void addLabel(uint16_t address, const std::string& name);
  void addGivenNames(const RomNotes& notes);
  void addRoutines(const RomNotes& notes);
  void addLocalLabels(const RomNotes& notes);

  const RomCode& code_;
  std::map<uint16_t, std::vector<std::string>> labels_;
  std::vector<LinkMap::Name> equates_;
  std::map<uint16_t, std::string> equated_;  // those that an operand may use
  std::map<std::string, uint16_t> taken_;
  std::set<uint16_t> routines_;
  std::set<uint16_t> namedOrCalled_;
  std::set<uint16_t> locallyNamed_;
};

}  // namespace qixlab
