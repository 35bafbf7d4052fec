// The board's devices, as each 6809 sees them. These know nothing of who runs when: that is the scheduler's
// job.
#pragma once

#include <memory>

#include "core/board/address_map.h"
#include "core/board/rom_set.h"
#include "core/board/shared_write_queue.h"
#include "core/board/sound_cpu.h"
#include "core/board/state.h"
#include "core/board/undocumented_log.h"
#include "video/display.h"

namespace qixlab {

struct Hardware {
  static constexpr uint16_t kVideoWindowSize = latch::kWindow.size();
  static constexpr uint16_t kOwnRamStart = rangeOf(CpuId::Data, BusDevice::OwnRam).first;
  static constexpr uint16_t kDoorGuardedStart = 0x8700;

  Hardware(std::shared_ptr<const RomSet> set, const BoardState& start);
  Hardware(const Hardware&) = delete;
  Hardware& operator=(const Hardware&) = delete;

  // Memory that no one else can see or change, by block; null for a device.
  using Blocks = std::array<const uint8_t*, 64>;
  const Blocks& privateBlocks(CpuId cpu) const {
    return cpu == CpuId::Data ? dataBlocks_ : videoBlocks_[state.pixelLatch >> 15];
  }

  // Reads are of anything but private memory.
  uint8_t readAsData(uint16_t address, Cycles now);
  uint8_t readAsVideo(uint16_t address, Cycles now);
  void writeAsData(uint16_t address, uint8_t value, Cycles now);
  void writeAsVideo(uint16_t address, uint8_t value, Cycles now);

  // Where in video RAM an access by the video CPU lands, or Access::kNoPixel.
  int32_t pixelAt(uint16_t address) const { return latch::pixelAt(state.pixelLatch, address); }

  // The switches are sampled once a frame.
  void setControls(Controls controls);

  BoardState state;
  std::shared_ptr<const RomSet> roms;
  UndocumentedLog undocumented;
  Display display;
  SoundLink link;
  SoundCpu sound;
  SharedWriteQueue sharedWrites{state.sharedRam};  // empty between runs
  bool speculating = false;                        // that the frame being run is steady: see speculation.h

 private:
  void strobeFromData(uint16_t address, Cycles now);
  void strobeFromVideo(uint16_t address, Cycles now);
  void notePaletteAccess(Cycles now);

  Blocks dataBlocks_{};
  std::array<Blocks, 2> videoBlocks_{};  // by the half of video RAM in the window
};

}  // namespace qixlab
