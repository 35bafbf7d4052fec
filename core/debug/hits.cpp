// Finds breakpoints' hits in a frame's log. Nothing is checked while the board runs.
#include <fmt/format.h>

#include <algorithm>

#include "core/debug/breakpoints.h"

namespace qixlab::debug {
namespace {

class HitSearch {
 public:
  HitSearch(const Frame& frame, Direction direction, Position first, Position end)
      : frame_(frame), direction_(direction), first_(first), end_(end) {}

  void findCode(int id, CpuId cpu, const std::vector<SiteMark>& addresses) {
    const std::vector<Step>& steps = frame_.own->log.of(cpu).steps;
    for (size_t i = 0; i < steps.size(); ++i) {
      const uint16_t pc = steps[i].pc;
      const bool inRom = pc >= RomSet::kFirst6809Address;
      const SiteMark mark =
          inRom ? addresses[pc] : std::max(addresses[pc], addresses[frame_.origin(cpu, i, pc)]);
      if (mark == SiteMark::None || steps[i].action != M6809Action::Execute) continue;
      add({frame_.position(cpu, i), id, cpu, mark == SiteMark::InMacroBody});
    }
  }

  void findChanges(int id, const RegisterWatch& watch, History& history) {
    for (const RegisterChange& change : registerChanges(history, frame_, watch))
      addTouch(id, watch.cpu, {change.before, change.after, change.pc, {}, {change.old, change.value}});
  }

  void findAccesses(int id, const Watch& watch, CpuId cpu) {
    for (const int index : frame_.stepsNear(cpu, watch.bytes, watch.reads, watch.writes)) {
      std::vector<Access> accesses = frame_.dataAccesses(cpu, index);
      std::erase_if(accesses, [&](const Access& access) {
        return !(access.write ? watch.writes : watch.reads) || watch.bytes.offsetOf(cpu, access) < 0;
      });
      if (accesses.empty()) continue;
      const Position before = frame_.position(cpu, index);
      // The 6802 has no next step while it waits.
      const Position after =
          index + 1 < frame_.stepCount(cpu) ? frame_.position(cpu, index + 1) : Position{frame_.start()};
      addTouch(id, cpu, {before, after, frame_.step(cpu, index).pc, std::move(accesses)});
    }
  }

  void findEvents(int id, const Catch& wanted) {
    if (wanted.kind == EventKind::Frame && wanted.number.value_or(frame_.number()) == frame_.number())
      addTime(id, wanted, frame_.start(), fmt::format("Frame {} starts", frame_.number()));
    if (wanted.kind == EventKind::Line) {
      const int line = wanted.number.value_or(0);
      if (const std::optional<Cycles> start = frame_.startOfLine(line))
        addTime(id, wanted, *start, fmt::format("The beam starts line {}", line));
    }
    if (wanted.kind == EventKind::Undocumented) {
      for (const CpuId cpu : kCpus) findUndocumented(id, cpu);
    }
    for (const Event& event : frame_.events) {
      if (event.kind == wanted.kind) add({positionOf(event), id, event.cpu, true, event});
    }
  }

  std::vector<Hit> take() {
    std::ranges::stable_sort(hits_, {}, &Hit::at);
    return std::move(hits_);
  }

 private:
  void add(Hit hit) {
    if (hit.at >= first_ && hit.at < end_) hits_.push_back(std::move(hit));
  }

  void addTouch(int id, CpuId cpu, Hit::Touch touch) {
    const bool forwards = direction_ == Direction::Forwards;
    const Position at = forwards ? touch.after : touch.before;
    add({.at = at, .id = id, .cpu = cpu, .inMacroBody = !forwards, .touch = std::move(touch)});
  }

  void addTime(int id, const Catch& wanted, Cycles time, std::string text) {
    add({.at = {time}, .id = id, .event = Event{wanted.kind, CpuId::Data, time, std::move(text)}});
  }

  void findUndocumented(int id, CpuId cpu) {
    std::vector<bool> documented(Assembly::kAddressSpace);
    for (int i = 0; i < frame_.stepCount(cpu); ++i) {
      const Step& step = frame_.step(cpu, i);
      if (step.action != M6809Action::Execute || documented[step.pc]) continue;
      documented[step.pc] = !isUndocumented(cpu, step.pc, frame_.code);
      if (documented[step.pc]) continue;
      const Position at = frame_.position(cpu, i);
      add({at, id, cpu, true,
           Event{EventKind::Undocumented, cpu, at.cycle,
                 fmt::format("An undocumented opcode, at ${:04X}", step.pc)}});
    }
  }

  Position positionOf(const Event& event) const {
    const Position time{std::clamp(event.time, frame_.start(), frame_.end() - 1)};
    const int index = frame_.stepAt(event.cpu, time);
    if (index < frame_.firstStep(event.cpu) || isAsleep(frame_.step(event.cpu, index).action)) return time;
    return std::max(frame_.position(event.cpu, index), Position{frame_.start()});
  }

  const Frame& frame_;
  Direction direction_;
  Position first_, end_;
  std::vector<Hit> hits_;
};

}  // namespace

std::vector<Hit> Breakpoints::candidates(const Frame& frame, Direction direction, Position first,
                                         Position end) const {
  HitSearch search(frame, direction, first, end);
  for (const auto& [id, breakpoint] : all_) {
    if (!breakpoint.active() || (breakpoint.message && direction == Direction::Backwards)) continue;
    if (const Catch* event = std::get_if<Catch>(&breakpoint.trigger)) search.findEvents(id, *event);
    if (const auto* changes = std::get_if<RegisterWatch>(&breakpoint.trigger))
      search.findChanges(id, *changes, history_);
    const Watch* watch = std::get_if<Watch>(&breakpoint.trigger);
    for (const CpuId cpu : kCpus) {
      const std::vector<SiteMark>& addresses = prepared_.at(id).addresses[cpuIndex(cpu)];
      if (!addresses.empty()) search.findCode(id, cpu, addresses);
      if (watch != nullptr && watch->bytes.reachableBy(cpu)) search.findAccesses(id, *watch, cpu);
    }
  }
  return search.take();
}

}  // namespace qixlab::debug
