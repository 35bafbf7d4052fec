// The names, and the places of the sections, that another toolchain lists for a program.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace qixlab {

struct LinkMap {
  struct Section {
    std::string name;
    std::string object;  // the file that it came from
    uint16_t address = 0;
  };
  struct Name {
    std::string name;  // as the tool spelt it
    uint16_t value = 0;
  };

  std::vector<Section> sections;
  std::vector<Name> names;
};

// The maps of lwlink and lwasm; `name equ value` lines, as lwasm, asm6809 and qixlab write them; and
// `ADDRESS name` lines. Values that are no addresses are left out. symbol_limits applies.
LinkMap parseLinkMap(std::string_view text, const std::string& name);

}  // namespace qixlab
