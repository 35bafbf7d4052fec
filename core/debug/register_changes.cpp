#include "core/debug/register_changes.h"

#include <algorithm>

#include "cpu_model/m6809/cpu.h"

namespace qixlab::debug {
namespace {

// Goes through one frame of a 6809. Whatever is not a plain instruction is asked of a board.
class RegisterTrack {
 public:
  RegisterTrack(History& history, const Frame& frame, CpuId cpu)
      : history_(history), frame_(frame), cpu_(cpu), rest_(frame.own->log.of(cpu).accesses) {}

  Registers fromBoard(int index) {
    const Step& step = frame_.step(cpu_, index);
    const bool lasting = step.action == M6809Action::Sleep || step.action == M6809Action::FreeRun;
    const BoardState& state =
        history_.boardAt(lasting ? std::max(step.start, frame_.start() - 1) : step.start).state();
    return (cpu_ == CpuId::Data ? state.dataCpu : state.videoCpu).registers;
  }

  Registers after(int index, Registers registers) {
    const Step& step = frame_.step(cpu_, index);
    if (index == Frame::kLead || step.action != M6809Action::Execute) return fromBoard(index + 1);
    while (!rest_.empty() && rest_.front().stamp <= step.start) rest_ = rest_.subspan(1);
    LoggedBus bus{rest_, nullptr, {}, rulesOf(frame_.own->timing).m6809};
    M6809(registers, bus).execute();
    return registers;
  }

 private:
  History& history_;
  const Frame& frame_;
  CpuId cpu_;
  std::span<const Access> rest_;
};

}  // namespace

bool RegisterWatch::isSetBy(const Edit& edit) const {
  const auto isPartOfD = [](Register part) { return part == Register::A || part == Register::B; };
  return edit.which && edit.byte.cpu == cpu &&
         (*edit.which == which || (*edit.which == Register::D && isPartOfD(which)) ||
          (which == Register::D && isPartOfD(*edit.which)));
}

std::vector<RegisterChange> registerChanges(History& history, const Frame& frame,
                                            const RegisterWatch& watch) {
  const CpuId cpu = watch.cpu;
  const bool sound = cpu == CpuId::Sound;
  const int first = frame.firstStep(cpu);
  const int count = frame.stepCount(cpu);
  std::vector<Edit> edits;
  std::ranges::copy_if(history.edits(), std::back_inserter(edits),
                       [&](const Edit& edit) { return edit.which && edit.byte.cpu == cpu; });
  std::vector<RegisterChange> changes;
  if (first == count) return changes;

  RegisterTrack track(history, frame, cpu);
  Registers registers = sound ? registersOf(frame.soundBefore(first).registers) : track.fromBoard(first);
  // The 6802 has no next step while it waits.
  if (const int value = watch.valueIn(registersOf(frame.soundAtStart.registers));
      sound && count == 0 && value != watch.valueIn(registers))
    return {{frame.position(cpu, first), {frame.start()}, registers.pc, watch.valueIn(registers), value}};
  for (int index = first; index + 1 < count; ++index) {
    const int old = watch.valueIn(registers);
    registers = sound ? registersOf(frame.soundBefore(index + 1).registers) : track.after(index, registers);
    bool set = false;
    for (const Edit& edit : edits) {
      if (edit.at <= frame.position(cpu, index) || edit.at > frame.position(cpu, index + 1)) continue;
      if (!sound) registers = track.fromBoard(index + 1);
      set = set || watch.isSetBy(edit);
    }
    if (const int value = watch.valueIn(registers); value != old && !set)
      changes.push_back({frame.position(cpu, index), frame.position(cpu, index + 1),
                         frame.step(cpu, index).pc, old, value});
  }
  return changes;
}

}  // namespace qixlab::debug
