// The 6802's threaded loop, for code in ROM.
#include "core/board/sound_board.h"
#include "cpu_model/m6802/threaded.h"

namespace qixlab {

struct SoundBoard::CodeBus {
  SoundBoard& board;
  SoundState& state;
  const uint8_t* next;
  int64_t now;

  Flags& keptFlags() const { return board.flags_; }
  uint8_t fetch(uint16_t /*address*/) { return *next++; }
  void heedInterrupts() { board.end_ = board.straightOnUntil_ = 0; }
  void undocumented(uint16_t pc) { board.noteUndocumented(pc); }
};

// For a phrase, whose addresses are all of RAM but for one that may be of a table. It calls nothing.
struct SoundBoard::PhraseBus : CodeBus {
  bool readsRom = false;

  uint8_t peek(int offset) const { return next[offset]; }
  bool canRead(uint16_t address) {
    readsRom = address >= RomSet::kFirst6802Address;
    return readsRom || kRam.contains(address);
  }
  uint8_t read(uint16_t address) const { return readsRom ? board.rom_[address] : state.ram[address]; }
  void write(uint16_t address, uint8_t value) { state.ram[address] = value; }
};

// For any one instruction.
template <bool kWired>
struct SoundBoard::QuickBus : CodeBus {
  uint8_t read(uint16_t address) {
    if constexpr (kWired) board.checkAccessWires(address);
    if (kRam.contains(address)) [[likely]]
      return state.ram[address];
    if (address >= RomSet::kFirst6802Address) [[likely]]
      return board.rom_[address];
    const uint8_t value = board.readDevice(address, now);
    if (board.mustPause()) heedInterrupts();
    return value;
  }

  void write(uint16_t address, uint8_t value) {
    if constexpr (kWired) board.checkAccessWires(address);
    if (kRam.contains(address)) [[likely]] {
      state.ram[address] = value;
      return;
    }
    if (kPia.contains(address) && (address & 3) == kDac) return board.writeDac(value, now);
    board.writeDevice(address, value, now);
    if (board.mustPause()) heedInterrupts();
  }
};

inline bool SoundBoard::hasTimeForPhrase(int64_t now) const {
  return now + M6802Phrase::kMostCyclesBeforeLast < straightOnUntil_;
}

// Tripwires must see each instruction, so they allow no phrase of more than one.
template <bool kWired>
struct SoundBoard::Ways {
  using Place = ThreadedPlace<SoundBoard, SoundState>;

  static constexpr bool exists(unsigned way) {
    return kWired ? kM6802Ways[way].length == 1 : kM6802Ways[way].length != 0;
  }

  template <unsigned kWay>
  static void run(Place place) {
    constexpr bool kIsSingle = kM6802Ways[kWay].length == 1;
    SoundBoard& board = place.owner;
    if (!kIsSingle && !board.hasTimeForPhrase(place.now)) [[unlikely]]
      return pause(place);
    if constexpr (kWired) board.checkCodeWires(place.pc);
    std::conditional_t<kIsSingle, QuickBus<kWired>, PhraseBus> bus{
        {board, place.state, place.instruction().bytes.data(), place.now}};
    const int cycles =
        M6802(place.state.registers, bus, board.rules().m6802).template executeWay<kWay>(place.pc);
    place.now = bus.now + cycles;
    if (place.now >= board.straightOnUntil_) [[unlikely]]
      return pauseAfter(place, cycles);
    ThreadedLoop<Ways>::run(place.instruction().way, place);
  }

  static void pause(Place place) { pauseAfter(place, 0); }

  static void pauseAfter(const Place& place, int lastCycles) {
    place.state.registers.pc = place.pc;
    place.state.now = place.now;
    place.owner.lastCycles_ = lastCycles;
  }
};

int SoundBoard::executeQuickly(int64_t end) {
  M6802State& registers = state_.registers;
  end_ = end;
  flags_ = Flags(registers.cc);
  registers.interruptsHeld = false;
  do {
    DecodedInstruction& next = decoded_.byAddress()[registers.pc];
    if (next.way == DecodedInstruction::kUndecoded) decodeM6802(next, &rom_[registers.pc], kRam.size());
    straightOnUntil_ = std::min(end_, state_.now + kMostCyclesWithoutPause);
    const Ways<false>::Place place{*this, state_, decoded_.byAddress(), registers.pc, state_.now};
    const unsigned single = m6802WayOf(next.bytes[0]);
    if (wiredLog != nullptr) {
      ThreadedLoop<Ways<true>>::run(single, place);
    } else {
      ThreadedLoop<Ways<false>>::run(hasTimeForPhrase(state_.now) ? next.way : single, place);
    }
  } while (state_.now < end_ && codeIsInRom());
  registers.cc = flags_.byte();
  state_.now -= lastCycles_;
  return lastCycles_;
}

}  // namespace qixlab
