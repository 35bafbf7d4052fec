#pragma once

#include "cpu_model/assembler/emitter.h"

namespace qixlab::assembler {

// A directive that writes or reserves bytes: FCB, FCC, RMB, FILL and their kin.
using DataDirective = void (*)(Cursor& operand, Emitter& emitter);

// Each takes a name in lower case. The first gives null, and the last 0, for any other kind of name.
DataDirective findDataDirective(std::string_view name);
bool isStringDirective(std::string_view name);
bool isListDirective(std::string_view name);
int reservedUnitBytes(std::string_view name);

// Reads text between two of the same character, such as "text" or /text/.
std::string_view parseDelimited(Cursor& operand);

// Writes the contents of INCLUDEBIN's file, or the part that a `,start,length` in `operand` picks.
// Returns the start and the length.
std::pair<int64_t, int64_t> emitFilePart(std::string_view contents, Cursor& operand, Emitter& emitter);

}  // namespace qixlab::assembler
