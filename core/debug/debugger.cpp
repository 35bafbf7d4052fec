// What the debugger shows and changes where it stands. searching.cpp and stepping.cpp move it.
#include "core/debug/debugger.h"

#include <fmt/format.h>

namespace qixlab::debug {
namespace {

void refuseIfTooWide(int64_t value, int bytes) {
  const int64_t limit = int64_t{1} << 8 * bytes;
  if (value >= limit || value < -limit / 2)
    throw Refusal(
        fmt::format("{} does not fit in {}", formatValue(value), bytes == 1 ? "a byte" : "16 bits"));
}

}  // namespace

Debugger::Debugger(const RunSetup& setup, const History::MakeFinder& makeFinder)
    : history_(setup, makeFinder),
      symbols_(setup.program),
      breakpoints_(history_, symbols_),
      now_(history_, Position{}) {}

void Debugger::setFocus(CpuId cpu) {
  if (cpu != focus_) enteredMacro_ = false;
  focus_ = cpu;
}

Expression Debugger::parse(std::string_view text, CpuId cpu) const {
  return Expression::parse(text, {symbols_, cpu, now_.cpu(cpu).registers.pc});
}

std::optional<CodeLine> Debugger::lineAt(CpuId cpu, uint16_t pc) const {
  const Frame& frame = now_.frame();
  return symbols_.lineAt(cpu, frame.origin(cpu, frame.stepAt(cpu, now_.position()), pc));
}

bool Debugger::showsMacroBody(CpuId cpu) const {
  const std::optional<CodeLine> line = lineAt(cpu, now_.cpu(cpu).registers.pc);
  return line && line->expansion != CodeLine::kNoMacro &&
         (!line->startsExpansion || (cpu == focus_ && enteredMacro_));
}

std::optional<Place> Debugger::place(CpuId cpu) const {
  const std::optional<CodeLine> line = lineAt(cpu, now_.cpu(cpu).registers.pc);
  if (!line) return std::nullopt;
  return showsMacroBody(cpu) ? line->written : line->used;
}

std::vector<StackEntry> Debugger::backtrace(CpuId cpu) const {
  std::vector<StackEntry> entries;
  const auto add = [&](StackEntry entry, bool withBody) {
    const std::optional<CodeLine> line = lineAt(cpu, entry.pc);
    if (line && withBody && line->expansion != CodeLine::kNoMacro)
      entries.push_back({entry.pc, line->written, true});
    if (line) entry.place = line->used;
    entries.push_back(entry);
  };
  add({now_.cpu(cpu).registers.pc}, showsMacroBody(cpu));
  const Calls calls = now_.stack(cpu).calls();
  for (auto call = calls.rbegin(); call != calls.rend(); ++call)
    add({.pc = call->from, .interrupted = call->interrupt, .guessed = !call->at}, true);
  return entries;
}

Stop Debugger::arrive(Position at, Stop stop, bool inMacroBody) {
  lastStop_ = now_.position();
  now_ = Moment(history_, at);
  enteredMacro_ = inMacroBody;
  return stop;
}

Position Debugger::positionForEdit(CpuId cpu) {
  const CpuMoment& step = now_.cpu(cpu);
  const Position at = step.since;
  if (!history_.edits().empty() && history_.edits().back().at > at &&
      history_.edits().back().at <= now_.position())
    throw Refusal(
        fmt::format("the {} CPU's instruction began before your last change; step it first", cpuName(cpu)));
  if (cpu == CpuId::Sound && step.action != M6809Action::Sleep &&
      (at.ordinal != 0 || registersOf(history_.boardAt(at.cycle).state().sound.registers) != step.registers))
    throw Refusal(
        "the sound CPU runs this instruction together with the one before; step it once more first");
  return at;
}

void Debugger::setRegister(CpuId cpu, Register which, int64_t value) {
  refuseIfTooWide(value, registerBytes(which));
  const Position at = positionForEdit(cpu);
  history_.edit({{at, {cpu}, which, static_cast<uint16_t>(value)}});
  now_ = Moment(history_, at);
}

void Debugger::setBytes(const Bytes& first, std::span<const uint8_t> values) {
  std::vector<Bytes> places;
  for (size_t i = 0; i < values.size(); ++i) {
    const Bytes byte{first.cpu, static_cast<uint16_t>(first.address + i), 1, first.pixels};
    if (!isEditable(byte))
      throw Refusal(fmt::format("the {} CPU has no RAM at ${:04X}", cpuName(byte.cpu), byte.address));
    places.push_back(byte.resolved(now_.board().state()));
  }
  const Position at = first.cpu == CpuId::Sound ? positionForEdit(first.cpu) : now_.position();
  std::vector<Edit> edits;
  edits.reserve(values.size());
  for (size_t i = 0; i < values.size(); ++i) edits.push_back({at, places[i], std::nullopt, values[i]});
  if (!edits.empty()) history_.edit(std::move(edits));
  now_ = Moment(history_, at);
}

void Debugger::assign(const Expression& target, int64_t value) {
  if (target.whichRegister && target.flag != 0) {
    const uint8_t others = now_.cpu(target.cpu).registers.cc & ~target.flag;
    return setRegister(target.cpu, Register::Cc, value != 0 ? others | target.flag : others);
  }
  if (target.whichRegister) return setRegister(target.cpu, *target.whichRegister, value);
  if (target.symbol != nullptr)
    throw Refusal(fmt::format("{0} is an address; [{0}] is the byte there, and word({0}) the word",
                              target.symbol->name));
  if (!target.memory) {
    throw Refusal("only a register, a flag, [address], word(address) or pixel(x,y) can be changed");
  }
  const Bytes bytes = target.memory({now_});
  refuseIfTooWide(value, bytes.count);
  const std::array<uint8_t, 2> word{static_cast<uint8_t>(value >> 8), static_cast<uint8_t>(value)};
  setBytes(bytes, std::span(word).last(bytes.count));
}

}  // namespace qixlab::debug
