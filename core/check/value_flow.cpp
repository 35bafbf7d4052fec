#include "core/check/value_flow.h"

namespace qixlab::check {
namespace {

constexpr uint8_t kEverything = 0xFF, kOnlyPc = 0x80, kPcAndCc = 0x81;  // as lists for a push

// A carry takes an undefined bit to all those above it.
Undefined carried(const Undefined& value, bool wide) {
  return value.only((value.bits | -value.bits) & (wide ? 0xFFFF : 0xFF));
}

Undefined joined(const Undefined& high, const Undefined& low) { return high.only(high.bits << 8) | low; }

uint8_t flagsTestedBy(uint8_t opcode) {
  using namespace flag;
  constexpr uint8_t kByPair[] = {0,         kCarry | kZero,        kCarry, kZero, kOverflow,
                                 kNegative, kNegative | kOverflow, kNzv};
  return kByPair[(opcode & 0x0F) / 2];
}

// The registers that a list names, from the lowest address up.
struct StackedRegisters {
  std::array<Register, 8> each{};
  size_t count = 0;

  StackedRegisters(const Executed& step, uint8_t list) {
    using enum Register;
    const bool sound = step.cpu == CpuId::Sound;
    const std::array order{Cc, A, B, Dp, X, Y, step.operation.target == U ? S : U, Pc};
    if (sound && list == kEverything) {
      each = {Cc, B, A, X, Pc};
      count = 5;
      return;
    }
    for (size_t bit = 0; bit < order.size(); ++bit) {
      if ((list >> bit & 1) != 0) each[count++] = order[bit];
    }
  }
};

}  // namespace

Undefined UndefinedValues::Flow::get(Register which) const {
  if (which == Register::D) return joined(get(Register::A), get(Register::B));
  return static_cast<size_t>(which) < registers_.size() ? registers_[static_cast<size_t>(which)]
                                                        : Undefined{};
}

void UndefinedValues::Flow::set(Register which, const Undefined& value) {
  if (which == Register::D) {
    set(Register::A, value.only(value.bits >> 8));
    set(Register::B, value);
  } else if (which == Register::Pc) {
    // The rules of the stack know more of a bad return.
    if (!step_.returns()) use(value, Use::Jump);
  } else if (which == Register::Operand) {
    store(step_.touches().back(), value.only(value.bits & 0xFF));
  } else if (static_cast<size_t>(which) < registers_.size()) {
    const unsigned all = which == Register::Cc ? flag::kNzvc : isWide(which) ? 0xFFFF : 0xFF;
    registers_[static_cast<size_t>(which)] = value.only(value.bits & all);
  }
}

void UndefinedValues::Flow::setFlags(uint8_t affected, const Undefined& from, uint8_t undefined) {
  flags() = from.only(undefined & affected) | flags().only(flags().bits & ~affected);
}

// One defined bit that is set is enough to know that a value is not zero.
void UndefinedValues::Flow::setNz(const Undefined& value, bool wide, uint16_t known) {
  const bool sign = (value.bits & (wide ? 0x8000 : 0x80)) != 0;
  const bool zero = value && (known & ~value.bits) == 0;
  setFlags(flag::kNzv, value, (sign ? flag::kNegative : 0) | (zero ? flag::kZero : 0));
}

void UndefinedValues::Flow::setResult(Register which, const Undefined& value, uint16_t known) {
  set(which, value);
  setNz(value, isWide(which), known);
}

Undefined UndefinedValues::Flow::carry() {
  return flags().only(step_.operation.takesCarry ? flags().bits & flag::kCarry : 0);
}

Undefined UndefinedValues::Flow::loadWord(const Touch& high, const Touch& low) {
  return joined(load(high), load(low));
}

Undefined UndefinedValues::Flow::findAddress() {
  if (step_.operation.mode == Mode::Direct) return joined(get(Register::Dp), {});
  if (step_.operation.mode != Mode::Indexed) return {};
  Undefined address = get(step_.indexRegister());
  if (step_.cpu != CpuId::Sound && step_.postbyte() >= 0x80) {
    const int form = step_.postbyte() & 0x0F;
    if (form == 0x5 || form == 0x6 || form == 0xB)
      address = address | get(form == 0x5 ? Register::B : form == 0x6 ? Register::A : Register::D);
  }
  if (!step_.isIndirect()) return carried(address, true);
  use(address, Use::Address);
  return loadWord(step_.all[0], step_.all[1]);
}

Undefined UndefinedValues::Flow::source() {
  if (step_.operation.source != Register::Operand) return get(step_.operation.source);
  const std::span<const Touch> bytes = step_.operand();
  if (bytes.empty()) return {};
  return isWide(step_.operation.target) ? loadWord(bytes[0], bytes[1]) : load(bytes[0]);
}

uint16_t UndefinedValues::Flow::sourceValue() const {
  const bool wide = isWide(step_.operation.target);
  if (step_.operation.source != Register::Operand) return valueOf(step_.operation.source);
  const std::span<const Touch> bytes = step_.operand();
  if (bytes.empty()) return wide ? step_.immediateWord() : step_.postbyte();
  return wide ? bytes[0].value << 8 | bytes[1].value : bytes[0].value;
}

// Of an accumulator, before the step. Any other register gives 0.
uint16_t UndefinedValues::Flow::valueOf(Register which) const {
  if (which == Register::D) return step_.a << 8 | step_.b;
  return which == Register::A ? step_.a : which == Register::B ? step_.b : 0;
}

void UndefinedValues::Flow::add() {
  const Register target = step_.operation.target;
  const bool wide = isWide(target);
  Undefined added = source();
  if (step_.operation.mode == Mode::Indexed && step_.verb() == Verb::Add) added.history |= Undefined::kSummed;
  const Undefined both = added | get(target) | carry();
  Undefined result = carried(both, wide);
  if (step_.verb() == Verb::Add) set(target, result);

  result.history |= Undefined::kCompared;
  if (step_.operation.mode == Mode::Immediate) {
    const uint16_t constant = sourceValue();
    if (constant != 0) result.history |= Undefined::kAgainstMagicByte;
    if (constant > 0xFF && (constant & 0xFF) != 0) result.history |= Undefined::kAgainstMagicWord;
  }
  const bool valuesAtHand = target == Register::D || !wide;
  const bool surelyUnequal =
      step_.verb() == Verb::Compare && valuesAtHand && ((valueOf(target) ^ sourceValue()) & ~both.bits) != 0;
  const bool keepsCarry = step_.cpu == CpuId::Sound && wide;
  setFlags(keepsCarry ? flag::kNzv : flag::kNzvc, result,
           !result         ? 0
           : surelyUnequal ? ~flag::kZero
                           : flag::kNzvc);
}

void UndefinedValues::Flow::combineBits() {
  const Register target = step_.operation.target;
  const Undefined left = get(target);
  Undefined right = source();
  const unsigned leftValue = valueOf(target), rightValue = sourceValue();
  if (step_.verb() == Verb::Xor) {
    if (step_.operation.mode == Mode::Indexed) right.history |= Undefined::kSummed;
    Undefined result = right | left;
    set(target, result);
    result.history |= Undefined::kCompared;
    return setNz(result, false, leftValue ^ rightValue);
  }
  // A defined 0 settles an AND, and a defined 1 an OR.
  const bool isOr = step_.verb() == Verb::Or;
  const unsigned flip = isOr ? 0 : 0xFF;
  const unsigned settled = ((leftValue ^ flip) & ~left.bits) | ((rightValue ^ flip) & ~right.bits);
  const Undefined result = left.only(left.bits & ~settled) | right.only(right.bits & ~settled);
  if (step_.verb() != Verb::Bit) set(target, result);
  setNz(result, false, isOr ? leftValue | rightValue : leftValue & rightValue);
}

void UndefinedValues::Flow::modify() {
  const Register target = step_.operation.target;
  const bool inMemory = target == Register::Operand;
  const Verb verb = step_.verb();
  const Undefined old = verb == Verb::Clear ? Undefined{} : inMemory ? source() : get(target);
  if (verb == Verb::Test) {
    if (step_.cpu == CpuId::Sound) setFlags(flag::kCarry, {}, 0);
    return setNz(old, false, inMemory ? sourceValue() : valueOf(target));
  }
  if (verb == Verb::Count && isWide(target)) {
    set(target, carried(old, true));
    return setFlags(flag::kZero, old, old ? flag::kZero : 0);
  }
  if (verb == Verb::Count) return setResult(target, carried(old, false));

  Undefined result = old;
  bool carryOut = false;
  if (verb == Verb::Negate) {
    result = carried(old, false);
    carryOut = old.bits != 0;
  } else if (verb == Verb::ShiftLeft) {
    result = old.only(old.bits << 1 & 0xFF) | carry();
    carryOut = (old.bits & 0x80) != 0;
  } else if (verb == Verb::ShiftRight || verb == Verb::ShiftRightSigned) {
    const unsigned sign = verb == Verb::ShiftRightSigned ? old.bits & 0x80 : 0;
    result = old.only(old.bits >> 1 | sign) | carry().only(carry().bits << 7);
    carryOut = (old.bits & 1) != 0;
  }
  // A marker bit that is shifted along with undefined ones keeps the result from being zero.
  setResult(target, result, inMemory ? step_.touches().back().value : 0);
  setFlags(flag::kCarry, old, carryOut ? flag::kCarry : 0);
}

void UndefinedValues::Flow::transfer() {
  const auto from = static_cast<Register>(step_.postbyte() >> 4),
             to = static_cast<Register>(step_.postbyte() & 0x0F);
  const Undefined first = get(from), second = get(to);
  set(to, first);
  if (step_.verb() == Verb::Exchange) set(from, second);
}

// A push writes from the highest address down, so its last touch is the list's first byte.
void UndefinedValues::Flow::push(uint8_t list) {
  if (step_.written == 0) return;
  use(get(step_.operation.target == Register::U ? Register::U : Register::S), Use::Address);
  const Touch* touch = &step_.touches().back();
  while (!touch->write) --touch;
  const StackedRegisters stacked(step_, list);
  for (const Register which : std::span(stacked.each).first(stacked.count)) {
    const Undefined value = get(which);
    if (isWide(which)) store(*touch--, value.only(value.bits >> 8));
    store(*touch--, value.only(value.bits & 0xFF));
  }
}

void UndefinedValues::Flow::pull(uint8_t list) {
  use(get(step_.operation.target == Register::U ? Register::U : Register::S), Use::Address);
  const Touch* touch = step_.all.data();
  const StackedRegisters stacked(step_, list);
  for (const Register which : std::span(stacked.each).first(stacked.count)) {
    set(which, isWide(which) ? loadWord(touch[0], touch[1]) : load(touch[0]));
    touch += isWide(which) ? 2 : 1;
  }
}

void UndefinedValues::Flow::run() {
  const Register target = step_.operation.target;
  const Verb verb = step_.verb();
  const Undefined address = findAddress();
  if (verb != Verb::LoadAddress)
    use(address, verb == Verb::Jump || verb == Verb::Call ? Use::Jump : Use::Address);
  const bool entire = step_.cpu == CpuId::Sound || (step_.masksAfter & flag::kEntire) != 0;

  switch (verb) {
    case Verb::Load: return setResult(target, source(), sourceValue());
    case Verb::Store: {
      const Undefined value = get(target);
      if (isWide(target)) store(step_.operand().front(), value.only(value.bits >> 8));
      store(step_.operand().back(), value.only(value.bits & 0xFF));
      return setNz(value, isWide(target), valueOf(target));
    }
    case Verb::Add:
    case Verb::Compare: return add();
    case Verb::And:
    case Verb::Bit:
    case Verb::Or:
    case Verb::Xor: return combineBits();
    case Verb::Test:
    case Verb::Clear:
    case Verb::Complement:
    case Verb::Count:
    case Verb::Negate:
    case Verb::ShiftLeft:
    case Verb::ShiftRight:
    case Verb::ShiftRightSigned: return modify();
    case Verb::LoadAddress:
      if (step_.cpu == CpuId::Sound) return;
      if (target == Register::X || target == Register::Y)
        setFlags(flag::kZero, address, address ? flag::kZero : 0);
      return set(target, address);
    case Verb::AddBToX: return set(Register::X, carried(get(Register::X) | get(Register::B), true));
    case Verb::Multiply: {
      const bool byZero = (!get(Register::A) && step_.a == 0) || (!get(Register::B) && step_.b == 0);
      const Undefined product = byZero ? Undefined{} : carried(get(Register::A) | get(Register::B), true);
      set(Register::D, product);
      return setFlags(flag::kZero | flag::kCarry, product, product ? flag::kNzvc : 0);
    }
    case Verb::SignExtend: {
      const Undefined low = get(Register::B);
      set(Register::A, low.only((low.bits & 0x80) != 0 ? 0xFF : 0));
      return setNz(low, false, step_.b);
    }
    case Verb::Branch:
      return use(flags().only(flags().bits & flagsTestedBy(step_.bytes[step_.afterOpcode - 1])), Use::Branch);
    case Verb::ClearFlags: return setFlags(~step_.postbyte(), {}, 0);
    case Verb::SetFlags: return setFlags(step_.postbyte(), {}, 0);
    case Verb::Transfer:
    case Verb::Exchange: return transfer();
    case Verb::Push: return push(step_.postbyte());
    case Verb::Pull: return pull(step_.postbyte());
    case Verb::Call: return push(kOnlyPc);
    case Verb::Return: return pull(kOnlyPc);
    case Verb::Wait: setFlags(~step_.postbyte(), {}, 0); [[fallthrough]];
    case Verb::SoftwareInterrupt:
    case Verb::Interrupt: return push(entire ? kEverything : kPcAndCc);
    case Verb::ReturnFromInterrupt: return pull(entire ? kEverything : kPcAndCc);
    case Verb::Nothing:
    case Verb::Jump:
    case Verb::Sync:
    case Verb::LeaveSync:
      for (const Touch& touch : step_.touches()) {
        if (touch.write) store(touch, {});
      }
  }
}

}  // namespace qixlab::check
