// The 6809's threaded loop, which both CPUs share.
#include "core/board/quick_buses.h"
#include "cpu_model/m6809/followers.h"
#include "cpu_model/m6809/threaded.h"

namespace qixlab {

struct ProcessorBus::Ways {
  using Place = ThreadedPlace<ProcessorBus, ProcessorState>;
  using Write = LeanBus::Write;

  static constexpr bool exists(unsigned way) {
    return way == M6809Ways::kGeneral || kM6809Ways.all[way].form != M6809Form::Rare;
  }

  template <unsigned kWay>
  static void run(Place place) {
    if constexpr (kWay == M6809Ways::kGeneral) {
      runFromMemory(place);
    } else if constexpr (m6809KeepsToItsAddress(kM6809Ways.all[kWay].opcode)) {
      runLean<kWay>(place);
    } else {
      runInFull<kWay>(place);
    }
  }

  static void pause(Place place) {
    place.state.registers.pc = place.pc;
    place.state.now = place.now;
  }

 private:
  static CodeBus busAt(const Place& place, const uint8_t* bytes) {
    return {place.owner, bytes, static_cast<uint16_t>(place.pc), place.now};
  }

  static void runFromMemory(Place place) {
    QuickBus bus{busAt(place, place.owner.findCode(place.pc))};
    M6809(place.state.registers, bus).executeAny(place.pc);
    place.now = bus.now;
    goOn<Followers{}>(place);
  }

  template <unsigned kWay>
  static void runInFull(Place place) {
    QuickBus bus{busAt(place, place.instruction().bytes.data())};
    M6809(place.state.registers, bus).template executeWay<kWay>(place.pc);
    place.now = bus.now;
    goOn<m6809FollowersOfWay(kWay)>(place);
  }

  template <unsigned kWay>
  static void runLean(Place place) {
    constexpr Followers kLikely = m6809FollowersOfWay(kWay);
    LeanBus bus{busAt(place, place.instruction().bytes.data())};
    const bool done = M6809(place.state.registers, bus).template executeWay<kWay>(place.pc);
    if constexpr (m6809BytesRead(kM6809Ways.all[kWay].opcode) != 0) {
      if (!done) [[unlikely]]
        return place.jumpTo<&runInFull<kWay>>();
    }
    place.now = bus.now;
    if (bus.bytesToWrite == 1) return store<kLikely, uint8_t>(place, bus.toWrite);
    if (bus.bytesToWrite == 2) return store<kLikely, uint16_t>(place, bus.toWrite);
    goOn<kLikely>(place);
  }

  template <Followers kLikely, class Word>
  static void store(Place place, Write write) {
    uint8_t* own = CodeBus::ownRun(place.owner, write.address, sizeof(Word), place.now);
    if (own == nullptr) return place.jumpTo<&storeToDevice<kLikely, Word>>(write);
    if constexpr (sizeof(Word) == 2) *own++ = write.value >> 8;
    *own = write.value;
    goOn<kLikely>(place);
  }

  template <Followers kLikely, class Word>
  static void storeToDevice(Place place, Write write) {
    ProcessorBus& owner = place.owner;
    if (owner.log_ != nullptr || !owner.writeAtOnce(write.address, static_cast<Word>(write.value), place.now))
      return place.jumpTo<&storeSlowly<kLikely, Word>>(write);
    goOn<kLikely>(place);
  }

  template <Followers kLikely, class Word>
  static void storeSlowly(Place place, Write write) {
    if constexpr (sizeof(Word) == 2) place.owner.write(write.address++, write.value >> 8, place.now - 1);
    place.owner.write(write.address, write.value, place.now);
    goOn<kLikely>(place);
  }

  template <Followers kLikely>
  static void goOn(const Place& place) {
    if (place.now >= place.owner.straightOnUntil_) [[unlikely]]
      return pause(place);
    ThreadedLoop<Ways>::run<kLikely>(place.instruction().way, place);
  }
};

void ProcessorBus::executeQuickly() {
  const M6809State& registers = state_.registers;
  for (;;) {
    DecodedInstruction& instruction = decoded_[registers.pc];
    unsigned way = instruction.way;
    if (way == DecodedInstruction::kUndecoded) [[unlikely]] {
      way = decodeM6809(instruction, findCode(registers.pc));
      if (kRomCode.contains(registers.pc)) instruction.way = way;
    }
    straightOnUntil_ =
        log_ == nullptr ? std::min(undisturbedUntil_, state_.now + kMostCyclesWithoutPause) : 0;
    ThreadedLoop<Ways>::run(way, {*this, state_, decoded_, registers.pc, state_.now});
    if (state_.now >= undisturbedUntil_ || findCode(registers.pc) == nullptr) return;
    if (log_ != nullptr) noteStep(state_.now, M6809Action::Execute);
  }
}

}  // namespace qixlab
