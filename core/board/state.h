// Everything that changes while the board runs, as one plain value: a copy of it is a save state.
// A field added here also belongs in the list in core/formats/save_state.cpp.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <tuple>

#include "core/board/controls.h"
#include "core/board/pia.h"
#include "core/board/rules.h"
#include "cpu_model/m6802/state.h"
#include "cpu_model/m6809/state.h"
#include "video/state.h"

namespace qixlab {

using Kilobyte = std::array<uint8_t, 0x400>;
using Nvram = Kilobyte;

struct PendingWrite {
  Cycles stamp = 0;
  uint16_t address = 0;
  uint8_t value = 0;
  bool operator==(const PendingWrite&) const = default;
};

// A 6809, which may have been stopped inside an instruction: see processor_bus.h.
struct ProcessorState {
  M6809State registers;
  bool firq = false;
  Cycles now = 0;

  bool restarting = false;
  M6809Action restartAction = M6809Action::Execute;
  Cycles readsDoneThrough = 0;
  std::array<uint8_t, 32> deviceReads{};  // the latest values, by stamp modulo the size
  uint8_t pendingWriteCount = 0;
  std::array<PendingWrite, 12> pendingWrites{};

  std::span<const PendingWrite> lateWrites() const {
    return std::span(pendingWrites).first(pendingWriteCount);
  }

  // What earlier stops left behind in the fields above means nothing, and is not compared.
  bool operator==(const ProcessorState& other) const {
    const auto restartOf = [](const ProcessorState& cpu) {
      return std::tie(cpu.restartAction, cpu.readsDoneThrough, cpu.deviceReads);
    };
    return registers == other.registers && firq == other.firq && now == other.now &&
           restarting == other.restarting && (!restarting || restartOf(*this) == restartOf(other)) &&
           std::ranges::equal(lateWrites(), other.lateWrites());
  }
};

struct MixerState {
  int64_t time = 0;
  int32_t area = 0;                    // the DAC's level, summed over the current sample so far
  std::array<int64_t, 2> capacitor{};  // left and right
  uint8_t dac = 128;
  uint8_t volume = 0;
  bool operator==(const MixerState&) const = default;
};

// A PIA's IRQ output on its way to a CPU. A change can be in flight for some cycles, because MAME runs the
// first instruction of a 6802 interrupt handler early. Under TimingRules::irqChangesCanCross, changes by two
// CPUs can arrive in the wrong order, and the line then disagrees with the PIA until that changes it again.
struct IrqLine {
  bool driven = false;  // what the PIA puts out
  bool before = false;
  bool after = false;
  Cycles changesAt = 0;

  // What the CPU sees once that 6809 cycle has ended.
  bool at(Cycles now) const { return now < changesAt ? before : after; }
  void holdUntil(Cycles time) {
    before = after;
    changesAt = time;
  }
  bool operator==(const IrqLine&) const = default;
};

struct SoundState {
  M6802State registers;
  int64_t now = 0;   // in the 6802's own cycles
  bool irq = false;  // soundIrq, as the 6802 last sampled it
  IrqLine dataIrqA;  // from the link
  IrqLine dataIrqB;  // from VSYNC
  IrqLine soundIrq;
  std::array<uint8_t, 128> ram{};
  Pia dataSidePia;
  Pia soundSidePia;
  Pia speechPia;
  MixerState mixer;

  bool dataIrq(Cycles at) const { return dataIrqA.at(at) || dataIrqB.at(at); }
  // Whether the data CPU's IRQ could change after that cycle for any cause but its own accesses and VSYNC.
  bool canInterruptData(Cycles at) const { return dataSidePia.a.armed() || at < dataIrqA.changesAt; }
  bool operator==(const SoundState&) const = default;
};

// Where Board::runUntil() stopped inside a frame. Both are 0 between frames.
struct MidFrameStop {
  Cycles at = 0;
  Cycles plannedEnd = 0;
  bool operator==(const MidFrameStop&) const = default;
};

struct BoardState {
  Timing timing = Timing::Mame;
  int64_t frame = 0;  // the number of the next frame
  Cycles now = 0;     // where the last frame ended
  Controls controls = 0;

  ProcessorState dataCpu;
  ProcessorState videoCpu;
  Kilobyte sharedRam{};
  Kilobyte dataRam{};
  Nvram nvram{};
  std::array<Pia, 3> inputPias{};
  VideoState video;
  SoundState sound;

  uint16_t pixelLatch = 0;
  uint8_t leds = 0;  // bits 7-2, active low
  bool coinSlotLocked = false;
  bool coinCounterDriven = false;
  uint32_t coinsCounted = 0;
  Cycles videoFirqClearedAt = 0;
  uint64_t paletteAccessesInPicture = 0;  // the manual allows them in horizontal or vertical retrace only

  MidFrameStop stop;  // a save state is of a board between frames, so it does not hold this

  const TimingRules& rules() const { return rulesOf(timing); }
  bool inFrame() const { return stop.at != 0; }
  // The last cycle that has been run.
  Cycles reached() const { return inFrame() ? stop.at : now; }

  bool operator==(const BoardState&) const = default;
};

}  // namespace qixlab
