// Tells loops that poll or delay from loops that work, by their instructions alone.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace qixlab {

using InstructionBytes = std::array<uint8_t, 5>;

// `turn` is the 6809 instructions of one turn of a loop, in the order that they ran. True if no decision in
// it depends on anything that earlier turns changed, so that only something outside the loop can end it.
bool loopsUntilDisturbed(std::span<const InstructionBytes> turn);

// True if the turn does nothing but step one register and branch on it.
bool onlyDelays(std::span<const InstructionBytes> turn);

// True if it does nothing but step one counter, anywhere, and test fixed places: a longer delay, or a poll
// with a time-out.
bool onlyCounts(std::span<const InstructionBytes> turn);

}  // namespace qixlab
