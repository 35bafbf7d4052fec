// The annotations of a source that qixlab made from a ROM.
//
//   ;@disassembly    comes first
//   ;@source PATH    another file among the sources; they count from 0
//   ;@line 0 12      the next statement was line 12 of that file
//   ;@use 0 12       the statements up to the next ;@use came from that one line: a macro, or a line of C
#pragma once

#include "cpu_model/assembler/assembler.h"

namespace qixlab {

// Its split into code and data is a finding, it knows nothing of DP, and it may have few classes or none.
bool isDisassembly(const Assembly& assembly);

// Gives a disassembly's lines the places and the text that their marks name. Leaves any other as it is.
Assembly withOriginalLines(Assembly assembly, const SourceReader& read);

}  // namespace qixlab
