// Tells a polling loop from one that is working, by its instructions alone.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace qixlab {

using InstructionBytes = std::array<uint8_t, 5>;

// `turn` is the 6809 instructions of one turn of a loop, in the order that they ran. True if no decision in
// it depends on anything that earlier turns changed, so that only something outside the loop can end it.
bool loopsUntilDisturbed(std::span<const InstructionBytes> turn);

}  // namespace qixlab
