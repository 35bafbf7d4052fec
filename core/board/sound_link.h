// The sound board's devices: the two PIAs that join the 6802 to the data CPU, their IRQ lines, and the mixer.
// They know nothing of who runs when: that is sound_cpu.h's job.
#pragma once

#include <optional>

#include "core/board/mixer.h"
#include "core/board/state.h"
#include "video/display.h"

namespace qixlab {

class SoundLink {
 public:
  static constexpr unsigned kDacRegister = 2;  // port B of the 6802's PIA

  SoundLink(BoardState& board, Display& display);

  // The 6802 sees the handshake flag within the same cycle, but the byte only after endDataCycle().
  uint8_t readAsData(uint16_t address, Cycles now);
  void writeAsData(uint16_t address, uint8_t value, Cycles now);
  void endDataCycle();

  // At the time in the state. `early` is for the first instruction of an interrupt handler.
  uint8_t readAsSound(uint16_t address, bool early);
  void writeAsSound(uint16_t address, uint8_t value, bool early);
  // The same as a write to the DAC's register, on which no IRQ line depends.
  void writeDac(uint8_t value);

  void setVsync(bool level, Cycles now);

  Mixer mixer;

 private:
  struct DataSideWiring;
  struct SoundSideWiring;

  // The access in progress.
  struct Cause {
    CpuId cpu = CpuId::Data;
    Cycles now = 0;
    bool early = false;
  };

  Cycles arrival() const;
  void updateIrqs();
  void drive(IrqLine& line, bool level, bool& changedByData);
  const TimingRules& rules() const { return rulesOf(timing_); }

  SoundState& state_;
  const Timing& timing_;
  Display& display_;
  Cause cause_;
  std::array<bool, 3> changedByData_{};  // each IRQ line, in the present cycle
  std::optional<uint8_t> byteInFlight_;
};

}  // namespace qixlab
