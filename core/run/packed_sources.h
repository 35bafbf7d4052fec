// A program's sources, made fit to give to other people.
#pragma once

#include <filesystem>

#include "core/run/program.h"

namespace qixlab {

// Only the files that were read, and of a binary file or a picture only the parts that were taken. Each goes
// by its path in the `project` folder, or else by its bare name in external/, and the lines that include it
// are changed to match. With no `project`, relative paths stay as they are.
//
// Throws InputError if the result would not assemble to the same bytes.
ProgramSources packSources(const Program& program, const std::filesystem::path& project);

}  // namespace qixlab
