#include "core/check/flow_rules.h"

#include <fmt/format.h>

#include <algorithm>

namespace qixlab::check {
namespace {

constexpr uint16_t kFirqVector = 0xFFF6, kResetVector = 0xFFFE;
// Data can run for some instructions before one of them shows that it is no code.
constexpr int kCyclesUnderSuspicion = 150;
constexpr int kStepsToRecover = 5000;

std::string_view interruptOf(uint16_t vector) {
  constexpr std::string_view kNames[] = {"SWI3", "SWI2", "FIRQ", "IRQ", "SWI", "NMI", "reset"};
  return kNames[(vector - 0xFFF2) / 2];
}

bool isHardware(uint16_t vector) { return vector == kFirqVector || vector == kFirqVector + 2; }

}  // namespace

// An opcode written as FCB, as to skip the next bytes, has a line to itself. A whole routine is jumped to by
// name.
bool FlowRules::isCodeWrittenAsData(const Executed& step, const ProgramFacts& facts) {
  if (step.undocumented || step.bytes[0] == 0) return false;
  const AssembledLine& line = *facts.lineAt(step.cpu, step.pc);
  if (facts.useOf(step.cpu, previous_.pc) != ByteUse::Data) {
    inRoutineOfData_ = way_ == Way::ReturnFromCall
                           ? facts.useOf(step.cpu, lastControl_.writer.pc) == ByteUse::Data
                           : jumpedAt_ == previous_.time && line.address == step.pc;
  }
  const bool isNop = step.verb() == Verb::Nothing;
  return inRoutineOfData_ || isNop || (line.address == step.pc && line.size <= step.length);
}

std::string_view FlowRules::whyNoCode(const Executed& step, ByteUse use, const UndefinedValues& values,
                                      const ProgramFacts& facts) {
  if (use == ByteUse::Blank) return "blank ROM";
  if (use == ByteUse::Data) return isCodeWrittenAsData(step, facts) ? "" : "data";
  if (use == ByteUse::InsideInstruction && wasOnTrack_ && way_ != Way::Written &&
      way_ != Way::ReturnFromCall && !facts.hasLabel(step.cpu, step.pc))
    return "the middle of an instruction";
  if (use == ByteUse::NotRom) {
    const BusDevice device = deviceAt(step.cpu, step.pc);
    const int index = cell::at(step.cpu, step.pc);
    if (index == cell::kNone && device != BusDevice::VideoRam)
      return device == BusDevice::Nothing ? "no memory" : "a device";
    const bool empty = index != cell::kNone
                           ? values.wasNeverWritten(index)
                           : values.wasNeverDrawn(step.pc) && values.wasNeverDrawn(step.pc | 0x8000);
    if (empty) return "RAM that was never written";
    const auto isAll = [&](uint8_t value) {
      return std::count(step.bytes.begin(), step.bytes.begin() + step.length, value) == step.length;
    };
    if (isAll(0) || isAll(0xFF)) return "blank RAM";
  }
  return step.undocumented ? "an undocumented opcode" : "";
}

void FlowRules::arriveOffTrack(const Executed& step, const UndefinedValues& values, Findings& findings) {
  const ProgramFacts& facts = findings.facts();
  const ByteUse use = facts.useOf(step.cpu, step.pc);
  const bool onTrack = use == ByteUse::Code && !step.undocumented;
  if (findings.hasCrashed(step.cpu)) {
    stepsSinceCrash_ = onTrack ? stepsSinceCrash_ + 1 : 0;
    const bool startsAfresh = onTrack && step.operation.target == Register::S &&
                              step.operation.mode == Mode::Immediate && step.verb() == Verb::Load;
    if (startsAfresh || stepsSinceCrash_ == kStepsToRecover) findings.setCrashed(step.cpu, false);
    return;
  }
  wasOnTrack_ = inCode_;
  inCode_ = onTrack;
  if (onTrack) return;
  if (previous_.pc == 0 && previous_.time == 0) previous_ = step;  // the first
  const Departure departure = way_ == Way::Written ? Departure{previous_, way_, {}, step.pc} : lastControl_;
  const bool suspectStands = step.time - suspect_.from.time < kCyclesUnderSuspicion &&
                             suspect_.from.time != 0 && facts.lineAt(step.cpu, previous_.pc) == nullptr;
  // A jump that the program wrote is believed, as far as it goes.
  if (wasOnTrack_ && (!suspectStands || way_ != Way::Written)) suspect_ = departure;
  const std::string_view what = whyNoCode(step, use, values, facts);
  if (what.empty()) return;
  if (step.time - suspect_.from.time >= kCyclesUnderSuspicion && !wasOnTrack_) suspect_ = departure;
  reportCrash(step, what, findings);
}

void FlowRules::reportCrash(const Executed& step, std::string_view what, Findings& findings) {
  const ProgramFacts& facts = findings.facts();
  const Departure& blamed = suspect_;
  Charge charge{FaultKind::WildPc, blamed.from, step};
  if (blamed.way == Way::ReturnFromCall) charge.at = blamed.writer;
  if (blamed.way == Way::MadeReturn) charge.kind = FaultKind::BadReturn;
  if (blamed.way == Way::Vector)
    charge = {FaultKind::NoVector, isHardware(blamed.vector) ? blamed.writer : blamed.from, step};
  if (findings.allows(charge) || facts.allows(FaultKind::WildPc, step.cpu, step.pc)) return;

  findings.report(charge, [&] {
    const std::string target = blamed.to == step.pc
                                   ? fmt::format("{}, which is {}", facts.nameOf(step.cpu, step.pc), what)
                                   : fmt::format("{}, and on to {} at {}", facts.nameOf(step.cpu, blamed.to),
                                                 what, facts.nameOf(step.cpu, step.pc));
    switch (blamed.way) {
      case Way::MadeReturn:
        return fmt::format("This returns to {}. No call pushed that address: {} wrote it.", target,
                           facts.placeOf(blamed.writer));
      case Way::ReturnFromCall: return fmt::format("On the return to here, PC goes on to {}.", target);
      case Way::Vector:
        return fmt::format("This lets in {} with no handler: the vector at ${:04X} leads to {}.",
                           interruptOf(blamed.vector), blamed.vector, target);
      default:
        if (blamed.from.time == step.time) return fmt::format("The reset vector leads to {}.", target);
        return fmt::format("PC leaves the code here, for {}.", target);
    }
  });
  findings.setCrashed(step.cpu, true);
  stepsSinceCrash_ = 0;
}

// Unused vectors often point at the start of the program. An interrupt that is taken through one restarts it.
void FlowRules::checkVector(const Executed& step, Findings& findings) {
  lastControl_.vector = step.touches()[step.count - 2].address;
  if (!isHardware(lastControl_.vector)) return;
  lastControl_.writer = unmasked_[lastControl_.vector == kFirqVector];
  if (step.next != findings.facts().vector(step.cpu, kResetVector)) return;
  findings.report({FaultKind::NoVector, lastControl_.writer, step, step.next}, [&] {
    return fmt::format("This lets in {} with no handler: the vector at ${:04X} restarts the program.",
                       interruptOf(lastControl_.vector), lastControl_.vector);
  });
}

[[gnu::noinline]] void FlowRules::leaveByControl(const Executed& step, const ReturnAddress& address,
                                                 Findings& findings) {
  using Kind = ReturnAddress::Kind;
  if (step.verb() == Verb::LeaveSync) return;
  const bool restoresFlags = step.verb() == Verb::ReturnFromInterrupt || step.verb() == Verb::Pull;
  for (const bool fast : {false, true}) {
    const bool unmasks = (step.masks & ~step.masksAfter & (fast ? flag::kFirqMask : flag::kIrqMask)) != 0;
    if (unmasks && (!restoresFlags || unmasked_[fast].pc == 0)) unmasked_[fast] = step;
  }
  const bool hasWrittenTarget = step.verb() != Verb::Transfer && step.verb() != Verb::Exchange &&
                                step.verb() != Verb::Pull && step.operation.mode != Mode::Indexed;
  way_ = hasWrittenTarget || step.fellThrough() ? Way::Written : Way::Computed;
  if (step.returns()) way_ = address.kind == Kind::FromCall ? Way::ReturnFromCall : Way::MadeReturn;
  if (step.verb() == Verb::Interrupt || step.verb() == Verb::SoftwareInterrupt) way_ = Way::Vector;
  previous_ = step;
  if (way_ == Way::Written && (step.verb() == Verb::Jump || step.verb() == Verb::Call)) jumpedAt_ = step.time;
  if (way_ == Way::Written) return;

  lastControl_ = {step, way_, address.writer, step.next};
  if (way_ == Way::Vector) checkVector(step, findings);
  suspect_ = way_ == Way::ReturnFromCall && inCode_ ? Departure{}
             : way_ == Way::ReturnFromCall          ? suspect_
                                                    : lastControl_;
  if (address.kind != Kind::Broken) return;
  findings.setCrashed(step.cpu, true);
  inCode_ = false;
  stepsSinceCrash_ = 0;
}

}  // namespace qixlab::check
