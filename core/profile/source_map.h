// Names the routine and the source line at an address.
#pragma once

#include <map>
#include <string>

#include "cpu_model/assembler/assembly.h"

namespace qixlab {

class SourceMap {
 public:
  // `assembly` must outlive the map.
  explicit SourceMap(const Assembly& assembly);

  // A routine runs from a label that is not local to the next. So does code that is copied into reserved RAM.
  [[nodiscard]] const std::map<uint16_t, std::string>& routines() const { return routines_; }

  // The line that wrote or reserved `address`, or null. For a macro, it is the line that used it.
  [[nodiscard]] const AssembledLine* lineAt(uint16_t address) const;

 private:
  const Assembly* assembly_;
  std::map<uint16_t, std::string> routines_;
};

}  // namespace qixlab
