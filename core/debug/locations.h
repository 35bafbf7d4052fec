// What the user means by a place to break or bytes to watch.
#pragma once

#include "core/debug/debugger.h"

namespace qixlab::debug {

// "file:line", a line of the present file, a label, or an address. A label that several CPUs have is each
// one's. FIRST..LAST is every instruction from one such place to another. These throw Refusal.
Breakpoint breakpointAt(const Debugger& debugger, std::string_view location);
Breakpoint breakpointOnLine(std::string_view file, const LineSites& found);

// An address, [address], word(address) or pixel(x,y), and then perhaps a comma and a count of bytes, or ".."
// and the last of them.
Bytes bytesNamed(const Debugger& debugger, std::string_view text, CpuId cpu);
// Nothing if the text is not a register or a flag. PC is refused.
std::optional<RegisterWatch> registerNamed(const Debugger& debugger, std::string_view text, CpuId cpu);
// Of a register, or of bytes.
Breakpoint watchpointOn(const Debugger& debugger, std::string_view text, bool reads, bool writes);

// All that a label of data has to itself. For any other symbol, 1.
int bytesOfLabel(const Symbols& symbols, CpuId cpu, const Symbol& label);

// The value of an expression, which must be an address.
uint16_t addressOf(const Expression& expression, const Moment& moment);

// The ends of FIRST..LAST. The dots of a path are not those.
std::optional<std::pair<std::string_view, std::string_view>> splitRange(std::string_view text);
// Where `part` first stands outside all brackets.
size_t findOutsideBrackets(std::string_view text, std::string_view part);
std::string_view trimmed(std::string_view text);

}  // namespace qixlab::debug
