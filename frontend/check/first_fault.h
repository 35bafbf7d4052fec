// What the other commands say of a mistake in the user's own program.
#pragma once

#include "core/check/fault.h"
#include "frontend/setup/setup.h"

namespace qixlab {

// The shell command that opens the debugger on the instruction that is to blame.
std::string debugCommand(const SetupOptions& options, const check::Fault& fault);

// Whether the user can mend it: it is neither HELIX nor a bare ROM set.
bool isOwnProgram(const Setup& setup, const SetupOptions& options);

// Has the runner call `tell` with the first certain fault, once, if the program is the user's own.
void watchForFirstFault(Runner& runner, const Setup& setup, const SetupOptions& options,
                        std::function<void(const check::Fault&)> tell);

// "file:line: kind: video CPU, frame 3: message"
std::string faultInOneLine(const check::Fault& fault);

// The same watch, with a warning on standard error.
void warnOfFirstFault(Runner& runner, const Setup& setup, const SetupOptions& options);
// The same, in a run of its own.
void warnOfFirstFault(const Setup& setup, const SetupOptions& options, int64_t frames);

}  // namespace qixlab
