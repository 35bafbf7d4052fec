#include "frontend/debug/fault_events.h"

#include <fmt/format.h>

#include "core/check/checker.h"
#include "core/io/files.h"
#include "frontend/system/warn.h"

namespace qixlab::debug {
namespace {

struct FaultEvents {
  EventFinder others;
  check::Checker checker;
  WasEdited wasEdited;

  std::vector<Event> operator()(const Board& board, const FrameLog& log, std::span<const Access> edits) {
    std::vector<Event> events = others(board, log, edits);
    const size_t known = checker.faults().size();
    wasEdited(log) ? checker.skipFrame(board) : checker.addFrame(board, log);
    for (const check::Fault& fault : std::span(checker.faults()).subspan(log.frame == 0 ? 0 : known)) {
      if (!fault.certain) continue;
      // What is to blame may lie in a frame that the debugger has passed.
      const check::Spot& stop = fault.at.frame == log.frame ? fault.at : fault.noticed;
      const std::string sentence = fault.message.substr(0, fault.message.size() - 1);  // the console ends it
      events.push_back({EventKind::GuardFault, stop.cpu, stop.cycle(),
                        fmt::format("{} at {}: {}", faultName(fault.kind), fault.place, sentence)});
    }
    return events;
  }
};

}  // namespace

History::MakeFinder withFaults(const History::MakeFinder& others, const Program& program,
                               const WasEdited& wasEdited) {
  try {
    return [others, wasEdited, makeChecker = check::checkerOf(program)](const Board& board) -> EventFinder {
      return FaultEvents{others(board), makeChecker(board), wasEdited};
    };
  } catch (const InputError& error) {
    warn(error.what());
    return others;
  }
}

}  // namespace qixlab::debug
