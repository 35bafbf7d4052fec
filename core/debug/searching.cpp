// The debugger's long moves: to a breakpoint, a time, a write or an event.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/debug/debugger.h"

namespace qixlab::debug {
namespace {

constexpr Position kNever{INT64_MAX};
constexpr int64_t kFramesBetweenLooks = 500;  // for an interruption, when no log is read

Position justAfter(Position at) { return {at.cycle, at.ordinal + 1}; }

}  // namespace

// The hits are all at one position.
Stop Debugger::arriveAt(const std::vector<Hit>& hits) {
  const auto own = std::ranges::find(hits, std::optional(focus_), &Hit::cpu);
  const Hit& chief = own != hits.end() ? *own : hits.front();
  Stop stop{chief.event ? StopReason::Event : chief.touch ? StopReason::Watchpoint : StopReason::Breakpoint};
  for (const Hit& hit : hits) {
    stop.breakpoints.push_back(hit.id);
    stop.notes.push_back(breakpoints_.describe(hit));
  }
  for (const int id : stop.breakpoints) {
    if (breakpoints_.all().contains(id) && breakpoints_[id].temporary) breakpoints_.remove(id);
  }
  focus_ = chief.cpu.value_or(focus_);
  return arrive(chief.at, std::move(stop), chief.inMacroBody);
}

Stop Debugger::runForwards(Position first, int64_t lastFrame, LogDetail detail, const Goal& goal) {
  Needs needs = breakpoints_.needs();
  needs.detail = std::max(needs.detail, detail);
  for (int64_t number = now_.frame().number();; ++number) {
    const std::shared_ptr<const Frame> frame = history_.frame(number, needs);
    const std::optional<Position> target = goal ? goal(*frame) : std::nullopt;
    std::vector<Hit> stops;
    for (Hit& hit :
         breakpoints_.candidates(*frame, Direction::Forwards, first, target ? justAfter(*target) : kNever)) {
      if (!stops.empty() && hit.at != stops.front().at) break;
      if (!breakpoints_.meetsCondition(hit, frame) || !breakpoints_.count(hit)) continue;
      const std::optional<std::string> text = breakpoints_.logged(hit, frame);
      if (!text) stops.push_back(std::move(hit));
      if (text && onLog) onLog(*text);
    }
    if (!stops.empty()) {
      const CpuId stepping = focus_;
      Stop stop = arriveAt(stops);
      if (stops.front().at != target) return stop;
      focus_ = stepping;
      if (stop.reason == StopReason::Breakpoint) stop.reason = StopReason::Arrived;
      return stop;
    }
    if (target) return arrive(*target, {});
    if (number >= lastFrame)
      return goal ? Stop{StopReason::Limit} : arrive(frame->lastPosition(), {StopReason::Limit});
    if (keepGoing && !keepGoing(*frame)) return arrive(frame->lastPosition(), {StopReason::Interrupted});
  }
}

Stop Debugger::resume(int64_t lastFrame, bool fromHere) {
  return runForwards(fromHere ? now_.position() : justAfter(now_.position()), lastFrame, LogDetail::Steps,
                     nullptr);
}

std::optional<Position> Debugger::searchBack(Position first, Position end, const Needs& needs,
                                             const Visit& visit, const std::function<bool()>& found) {
  const int64_t earliest = history_.frameAt(first.cycle);
  const int64_t latest = history_.frameAt(end.cycle);
  for (int64_t last = latest; last >= earliest;) {
    // Most searches are short. After those, a stretch starts at a keyframe, so that no frame is run twice.
    const int64_t afterKeyframe = history_.runner().keyframeThrough(last - 1) + 1;
    const int64_t start =
        latest - last < 2 ? last : std::max(earliest, afterKeyframe > 1 ? afterKeyframe : 0);
    const Position from = std::max(first, Position{history_.frame(start, needs)->start()});
    // A step's accesses are known only once the next step has started, which may be in the frame after.
    for (int64_t number = start; number <= last + 1; ++number) {
      const std::shared_ptr<const Frame> frame = history_.frame(number, needs);
      visit(frame, from, end);
      if (keepGoing && last != latest && !keepGoing(*frame)) return end;
    }
    if (found()) break;
    end = from;
    last = start - 1;
  }
  return std::nullopt;
}

std::optional<Stop> Debugger::hitBackTo(Position first) {
  constexpr size_t kMostHitsHeld = 20'000;
  if (!breakpoints_.anyStops()) return std::nullopt;
  std::vector<Hit> hits;
  std::vector<Hit> stops;
  std::optional<Position> unheldBefore;  // where a stretch had too many hits, the search goes on from here
  const Visit collect = [&](const std::shared_ptr<const Frame>& frame, Position from, Position end) {
    for (Hit& hit : breakpoints_.candidates(*frame, Direction::Backwards, from, end)) {
      if (breakpoints_.meetsCondition(hit, frame)) hits.push_back(std::move(hit));
    }
    if (hits.size() < 2 * kMostHitsHeld) return;
    unheldBefore = hits[hits.size() - kMostHitsHeld].at;
    std::erase_if(hits, [&](const Hit& hit) { return hit.at < unheldBefore; });
  };
  const auto choose = [&] {
    std::ranges::stable_sort(hits, {}, &Hit::at);
    for (; !hits.empty() && (stops.empty() || hits.back().at == stops.front().at); hits.pop_back()) {
      if (breakpoints_.count(hits.back())) stops.insert(stops.begin(), hits.back());
    }
    return !stops.empty() || unheldBefore;
  };
  for (std::optional<Position> end = now_.position(); end && stops.empty();
       end = std::exchange(unheldBefore, {})) {
    if (const std::optional<Position> reached =
            searchBack(first, *end, breakpoints_.needs(), collect, choose))
      return arrive(*reached, {StopReason::Interrupted});
  }
  return stops.empty() ? std::nullopt : std::optional(arriveAt(stops));
}

Stop Debugger::resumeBackwards() {
  if (std::optional<Stop> stop = hitBackTo({})) return *stop;
  return arrive({}, {StopReason::PowerOn});
}

Stop Debugger::goToFrame(int64_t frame) {
  if (frame < 0 || frame > kMostFrames) throw Refusal(fmt::format("frames run from 0 to {}", kMostFrames));
  for (int64_t number = now_.frame().number() + kFramesBetweenLooks; number < frame;
       number += kFramesBetweenLooks) {
    const std::shared_ptr<const Frame> passed = history_.frame(number, LogDetail::Steps);
    if (keepGoing && !keepGoing(*passed)) return arrive({passed->start()}, {StopReason::Interrupted});
  }
  return arrive({history_.frame(frame, LogDetail::Bus)->start()}, {});
}

Stop Debugger::goTo(Position position, bool inMacroBody) {
  if (position.cycle < 0 || position.cycle > kMostFrames * kFrameCycles)
    throw Refusal(fmt::format("cycles run from 0 to {}", kMostFrames * kFrameCycles));
  // The frames on the way are run first, so that they leave keyframes.
  const Frame* passed = &now_.frame();
  for (std::shared_ptr<const Frame> held; position.cycle - passed->end() > kLongestFrame;
       passed = held.get()) {
    const int64_t ahead = std::min((position.cycle - passed->end()) / kLongestFrame, kFramesBetweenLooks);
    held = history_.frame(passed->number() + ahead, LogDetail::Steps);
    if (keepGoing && !keepGoing(*held)) return arrive({held->start()}, {StopReason::Interrupted});
  }
  return arrive(position, {}, inMacroBody);
}

std::optional<Debugger::Write> Debugger::lastWrite(const Bytes& bytes, Position first) {
  const Position here = now_.position();
  std::optional<Write> last;
  const Visit look = [&](const std::shared_ptr<const Frame>& frame, Position from, Position end) {
    for (const CpuId cpu : kCpus) {
      if (!bytes.reachableBy(cpu)) continue;
      for (const int index : frame->stepsNear(cpu, bytes, false, true)) {
        const Position step = frame->position(cpu, index);
        // The 6802's step under way is shown as not yet begun.
        if (step < from || step >= end || (cpu == CpuId::Sound && step == now_.cpu(cpu).since)) continue;
        for (const Access& access : frame->dataAccesses(cpu, index)) {
          const Cycles stamp = cpu == CpuId::Sound ? step.cycle : access.stamp;
          if (access.write && bytes.offsetOf(cpu, access) >= 0 && stamp <= here.cycle &&
              (!last || stamp >= last->stamp))
            last = Write{cpu, step, stamp};
        }
      }
    }
  };
  const auto wires = bytes.cpu == CpuId::Sound ? std::make_shared<Tripwires>() : nullptr;
  if (wires) Watch{bytes}.wire(*wires);
  if (searchBack(first, here, {LogDetail::Steps, wires}, look, [&] { return last.has_value(); }))
    throw Refusal("the search was interrupted");
  return last;
}

Stop Debugger::goToLastWrite(const Bytes& bytes) {
  const Bytes wanted = bytes.resolved(now_.board().state());
  const auto edit = std::find_if(history_.edits().rbegin(), history_.edits().rend(), [&](const Edit& made) {
    return !made.which && made.at <= now_.position() && made.byte.pixels == wanted.pixels &&
           made.byte.reachableBy(wanted.cpu) &&
           static_cast<uint16_t>(made.byte.address - wanted.address) < wanted.count;
  });
  const std::optional<Position> edited =
      edit == history_.edits().rend() ? std::nullopt : std::optional(edit->at);
  const std::optional<Write> write = lastWrite(wanted, edited.value_or(Position{}));
  if (!write && edited) return arrive(*edited, {.notes = {"You changed it yourself, here"}});
  if (!write) throw Refusal("nothing has written there since power-on");
  focus_ = write->cpu;
  const std::string note = fmt::format("The {} CPU last wrote it with this instruction, {} cycles earlier",
                                       cpuName(write->cpu), now_.position().cycle - write->stamp);
  return arrive(write->step, {.notes = {note}}, true);
}

Stop Debugger::goToLastChange(const RegisterWatch& watch) {
  const Position here = now_.position();
  std::optional<Position> edited;
  for (const Edit& edit : history_.edits()) {
    if (edit.at <= here && watch.isSetBy(edit)) edited = edit.at;
  }
  std::optional<RegisterChange> last;
  const Visit look = [&](const std::shared_ptr<const Frame>& frame, Position from, Position end) {
    for (const RegisterChange& change : registerChanges(history_, *frame, watch)) {
      if (change.before >= from && change.before < end && change.after <= here) last = change;
    }
  };
  if (searchBack(edited.value_or(Position{}), here, {LogDetail::Bus}, look, [&] { return last.has_value(); }))
    throw Refusal("the search was interrupted");
  if (!last && !edited) throw Refusal("nothing has changed it since power-on");
  focus_ = watch.cpu;
  if (!last) return arrive(edited.value_or(here), {.notes = {"You changed it yourself, here"}});
  const int bytes = registerBytes(watch.which);
  const std::string note = fmt::format("The {} CPU last changed it here, from {} to {}", cpuName(watch.cpu),
                                       formatValue(last->old, bytes), formatValue(last->value, bytes));
  return arrive(last->before, {.notes = {note}}, true);
}

const Event* Debugger::wrongFillHere() const {
  const auto found = std::ranges::find_if(now_.frame().events, [&](const Event& event) {
    return event.kind == EventKind::WrongFill && event.time == now_.position().cycle;
  });
  return found == now_.frame().events.end() ? nullptr : &*found;
}

Stop Debugger::blame() {
  if (!atWrongFill()) throw Refusal("this is not the end of a wrong fill");
  const Event fill = *wrongFillHere();
  const std::optional<Write> write =
      fill.pixel ? lastWrite(Bytes::pixel(*fill.pixel), {fill.began}) : std::nullopt;
  focus_ = fill.cpu;
  if (write)
    return arrive(write->step, {StopReason::Event, {}, {fill.text, "This instruction writes that pixel"}},
                  true);
  return {StopReason::Event,
          {},
          {fill.text, fill.pixel ? "Nothing wrote that pixel during the capture, so this is the capture's end"
                                 : "No pixel is wrong, so this is the capture's end"}};
}

}  // namespace qixlab::debug
