// The certain faults of a user's own program, as events for the debugger.
#pragma once

#include "core/debug/history.h"

namespace qixlab::debug {

// Whether the user changed a register or memory during a frame.
using WasEdited = std::function<bool(const FrameLog&)>;

// The events of `others`, and the faults.
History::MakeFinder withFaults(const History::MakeFinder& others, const Program& program,
                               const WasEdited& wasEdited);

}  // namespace qixlab::debug
