#pragma once

#include <cstdint>
#include <string>

namespace qixlab {

// The source of a diagnostic in which the data CPU and the 6802 use the sound link at random, and keep
// changing its modes and their own interrupt masks.
std::string randomLinkProgram(uint32_t seed);

}  // namespace qixlab
