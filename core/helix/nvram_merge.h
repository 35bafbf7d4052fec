// Joins the NVRAM of two games of HELIX that have parted: in two windows, or by a rewind or a load.
#pragma once

#include <array>
#include <vector>

#include "core/board/state.h"

namespace qixlab {

// Four bytes of BCD, then three initials. So their order as bytes is the order of their scores.
using HelixScore = std::array<uint8_t, 7>;

// The ten best, from the top. Empty if none has been stored yet.
std::vector<HelixScore> readHelixScores(const Nvram& nvram);
void writeHelixScores(Nvram& nvram, const std::vector<HelixScore>& scores);

// `ours` has come from `base`, while `theirs` was stored. The result has their scores with those that we
// entered, and their settings except where we changed one.
Nvram mergeHelixNvram(const Nvram& base, Nvram ours, const Nvram& theirs);

}  // namespace qixlab
