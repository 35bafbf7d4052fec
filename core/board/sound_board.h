// The 6802, the two PIAs that join it to the data CPU, and the mixer. It runs behind the data CPU, and
// catches up when that could notice.
#pragma once

#include <optional>

#include "core/board/frame_log.h"
#include "core/board/mixer.h"
#include "core/board/rom_set.h"
#include "core/board/state.h"
#include "core/board/undocumented_log.h"
#include "cpu_model/flags.h"
#include "cpu_model/opcodes/decoded_code.h"
#include "video/display.h"

namespace qixlab {

class SoundBoard {
 public:
  SoundBoard(BoardState& board, const RomSet& roms, Display& display, UndocumentedLog& undocumented);

  // Runs the instructions that MAME would have started by the end of the 6809 cycle `now`.
  void runThrough(Cycles now);

  // The data CPU's side.
  uint8_t readPia(uint16_t address, Cycles now);
  void writePia(uint16_t address, uint8_t value, Cycles now);
  void setVsync(bool level) { state_.dataSidePia.b.setC1(level); }
  bool dataIrq(Cycles now) const { return state_.dataIrq(now); }
  bool canInterruptData(Cycles now) const { return state_.canInterruptData(now); }
  // After runThrough(now): a time up to `limit` through which the 6802 will leave the data CPU's IRQ line
  // alone, unless the data CPU touches the PIA first.
  Cycles quietThrough(Cycles now, Cycles limit);
  // The same as a guess, with no limit. False where that would be unwise.
  bool presumeQuiet(Cycles now);
  void stopPresuming() { presumedQuiet_ = false; }
  // Counts the wrong guesses.
  uint64_t surprises() const { return surprises_; }

  Mixer mixer;
  CpuLog* log = nullptr;
  FrameLog* wiredLog = nullptr;  // if the 6802 can trip it

 private:
  static constexpr BusRange kRam = rangeOf(CpuId::Sound, BusDevice::OwnRam);
  static constexpr BusRange kPia = rangeOf(CpuId::Sound, BusDevice::SoundPia);
  static constexpr unsigned kDac = 2;  // of its registers
  // Where all the bytes that an instruction is decoded from lie in ROM.
  static constexpr BusRange kRomCode{RomSet::kFirst6802Address, 0x10000 - sizeof DecodedInstruction::bytes,
                                     BusDevice::Rom};

  enum class Trial : uint8_t { None, Running, Over };
  struct ThoroughBus;
  struct CodeBus;
  struct PhraseBus;
  template <bool kWired>
  struct QuickBus;
  template <bool kWired>
  struct Ways;
  struct DataSideWiring;
  struct SoundSideWiring;

  void runUntil(int64_t end);
  int execute(int64_t end);
  int executeQuickly(int64_t end);
  bool codeIsInRom() const { return kRomCode.contains(state_.registers.pc); }
  bool hasTimeForPhrase(int64_t now) const;
  void takeIrq();
  bool soundIrq() const { return state_.soundSidePia.irq() && !state_.crossed.soundIrqLost; }
  bool mustPause() const { return state_.soundSidePia.irq() || trial_ == Trial::Over; }
  const TimingRules& rules() const { return rulesOf(timing_); }
  uint8_t readDevice(uint16_t address, int64_t now);
  void writeDac(uint8_t value, int64_t now);
  void writeDevice(uint16_t address, uint8_t value, int64_t now);
  void noteUndocumented(uint16_t pc);
  void noteStep(M6809Action action);
  void noteAccess(const Access& access);
  void checkCodeWires(uint16_t pc) const {
    if (wiredLog->tripwires->soundCode[pc]) wiredLog->tripped = true;
  }
  void checkAccessWires(uint16_t address) const {
    if (wiredLog->tripwires->accessed[cpuIndex(CpuId::Sound)][address]) wiredLog->tripped = true;
  }
  void finishSoundAccess(bool irqBefore);
  template <class Use>
  void accessFromData(Cycles now, Use use);

  SoundState& state_;
  const Timing& timing_;
  const RomSet::Space& rom_;
  Display& display_;
  UndocumentedLog& undocumented_;
  DecodedCode decoded_;
  std::optional<uint8_t> byteOnItsWay_;
  // Of a quick run.
  int64_t end_ = 0;
  int64_t straightOnUntil_ = 0;
  Flags flags_;
  int lastCycles_ = 0;

  uint64_t surprises_ = 0;
  bool presumedQuiet_ = false;
  bool running_ = false;
  Trial trial_ = Trial::None;
};

}  // namespace qixlab
