// An assembly written out as text.
#pragma once

#include <string>

#include "cpu_model/assembler/assembly.h"

namespace qixlab {

// Each source line with its address, bytes and cycles.
std::string formatListing(const Assembly& assembly);

// The symbols that are not local, by name, as EQU lines that another source can include.
std::string formatSymbols(const Assembly& assembly);

// Motorola S19 records of the bytes written.
std::string formatSRecords(const Assembly& assembly);

}  // namespace qixlab
