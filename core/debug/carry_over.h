// Breakpoints, from one build of a program to the next.
#pragma once

#include "core/debug/debugger.h"

namespace qixlab::debug {

// Where a line of a text is after an edit, counting from 1: the same line among the most of the same
// neighbours, or if it was itself changed, as far below the nearest line above it that was not.
int lineAfterEdit(std::string_view before, std::string_view after, int line);

// Sets `earlier` under the same numbers, each where its label or line is now. `texts` are the earlier build's
// sources. One that has no place in this build is kept, and says why in Breakpoint::lost.
void carryOver(Debugger& debugger, const std::map<int, Breakpoint>& earlier, const SourceTexts& texts);

}  // namespace qixlab::debug
