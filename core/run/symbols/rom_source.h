// A ROM as source that assembles to the same bytes.
#pragma once

#include "core/run/symbols/rom_code.h"

namespace qixlab {

// With the notes' names, comments, classes and events. If the notes have sources, it has the marks of
// core/run/disassembly_marks.h that lead to them.
std::string formatRomSource(const RomCode& code, const RomNotes& notes);

// By CPU. Nothing leaves a CPU as it is.
using ProgramNotes = std::array<std::optional<RomNotes>, 3>;

// The setup's program, with such a source for each CPU that has notes, and for a 6809 that has no source. It
// runs for a while to find the code.
Program programWithNotes(const RunSetup& setup, const ProgramNotes& notes);

}  // namespace qixlab
