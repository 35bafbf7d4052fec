#pragma once

#include "cpu_model/assembler/emitter.h"

namespace qixlab::assembler {

// A directive that writes or reserves bytes: FCB, FCC, RMB, FILL and their kin.
using DataDirective = void (*)(Cursor& operand, Emitter& emitter);

// Null if the lower-case `name` is not one.
DataDirective findDataDirective(std::string_view name);

// Reads text between two of the same character, such as "text" or /text/.
std::string_view parseDelimited(Cursor& operand);

}  // namespace qixlab::assembler
