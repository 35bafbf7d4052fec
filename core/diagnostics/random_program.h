#pragma once

#include <cstdint>
#include <string>

namespace qixlab {

// The body of roms_free/diagnostics/random/main.asm: for each CPU, every documented opcode in a random order,
// with random operands and index modes. A seed gives the same text on every host.
std::string randomCases(uint32_t seed);

}  // namespace qixlab
