// The 6809's threaded loop, which both CPUs share. A piece that calls a function must save the host's
// registers first, so what needs a call is left to another piece.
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

  // Code in RAM may change, so it is decoded each time.
  static void decode(Place place) {
    DecodedInstruction& instruction = place.owner.decoded_[place.pc];
    const uint16_t way = decodeM6809(instruction, place.owner.findCode(place.pc));
    if (kRomCode.contains(place.pc)) instruction.way = way;
    ThreadedLoop<Ways>::run(way, place);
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
      return place.jumpTo<&pauseOrLog<kLikely>>();
    ThreadedLoop<Ways>::run<kLikely>(place.instruction().way, place);
  }

  template <Followers kLikely>
  static void pauseOrLog(Place place) {
    if (place.now >= place.owner.nextPause_) return pause(place);
    const unsigned way = place.instruction().way;
    const std::vector<Step>& steps = place.owner.log_->steps;
    if (way == DecodedInstruction::kUndecoded || steps.size() == steps.capacity()) return pause(place);
    place.owner.addStep(place.now, place.pc, M6809Action::Execute);
    ThreadedLoop<Ways>::run<kLikely>(way, place);
  }
};

void ProcessorBus::executeQuickly(Cycles undisturbedUntil) {
  nextPause_ = std::min(undisturbedUntil, state_.now + kMostCyclesWithoutPause);
  straightOnUntil_ = log_ == nullptr ? nextPause_ : 0;
  const Ways::Place place{*this, state_, decoded_, state_.registers.pc, state_.now};
  const unsigned way = place.instruction().way;
  way != DecodedInstruction::kUndecoded ? ThreadedLoop<Ways>::run(way, place) : place.jumpTo<&Ways::decode>();
}

}  // namespace qixlab
