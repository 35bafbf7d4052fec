// sub_EA24, loc_EA24 and dat_EA24, as reports and disassemblies call the places of a ROM that has no source.
#pragma once

#include <map>

#include "core/run/program.h"

namespace qixlab::debug {

class GeneratedNames {
 public:
  explicit GeneratedNames(const Program& program);

  // Such a name does not say which CPU it is of. It belongs to those whose ROMs show the best sign of it.
  const Symbol* find(CpuId cpu, std::string_view name) const;

 private:
  int evidence(CpuId cpu, uint16_t address) const;

  std::map<CpuId, RomSet::Space> roms_;  // of the CPUs without source
  mutable std::map<std::string, Symbol> made_;
};

}  // namespace qixlab::debug
