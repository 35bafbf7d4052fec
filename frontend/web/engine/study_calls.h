// What the Study part asks. An engine keeps its latest study.
#pragma once

#include <functional>

#include "frontend/web/engine/messages.h"

namespace qixlab {

// Sends the page a part of the answer while the call goes on. Its attachments then go.
using ProgressSink = std::function<void(const Json&)>;

Json studyRequestedGame(const Json& request, const ProgressSink& tell, Attachments& attachments);

// One of its listed captures: the scene, and the game's own fill both by frames of work and in slow motion.
Json filmStudiedCapture(size_t index, Attachments& attachments);

}  // namespace qixlab
