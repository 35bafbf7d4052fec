// A program from a folder of sources: DIR/data/main.asm, DIR/video/main.asm and DIR/sound/main.asm.
#pragma once

#include "core/io/file_clashes.h"
#include "core/run/program.h"

namespace qixlab {

// Prints the warnings. Of several errors it prints all but the last, which it throws.
Assembly assembleAndReport(const std::string& path, const AssemblerOptions& options);

bool isSourceFolder(const std::filesystem::path& folder);

// The names may be in any letter case, and a CPU with no source sleeps. Adds the files that it reads to
// `inputs`.
Program assembleSourceFolder(const std::filesystem::path& folder, Paths& inputs);

// Writes a starter program there, or with `from` the sources of that HELIX. It replaces no file. Returns how
// many it wrote.
size_t writeSourceFolder(const std::filesystem::path& folder, const std::string& from);
// By their paths in `folder`. If any is there already, it writes none.
void writeNewFiles(const std::filesystem::path& folder, const std::map<std::string, std::string>& files);

// Gives a CPU a program that does nothing, and adds that to `sources`.
void putToSleep(Program& program, CpuId cpu, const std::shared_ptr<ProgramSources>& sources);

}  // namespace qixlab
