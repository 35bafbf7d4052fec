// The board's devices, as each 6809 sees them. These know nothing of who runs when: that is the scheduler's
// job.
#pragma once

#include <memory>

#include "core/board/address_map.h"
#include "core/board/rom_set.h"
#include "core/board/shared_ram_habits.h"
#include "core/board/shared_write_queue.h"
#include "core/board/sound_board.h"
#include "core/board/state.h"
#include "core/board/undocumented_log.h"
#include "video/display.h"

namespace qixlab {

struct Hardware {
  static constexpr uint16_t kVideoWindowSize = latch::kWindow.size();
  static constexpr uint16_t kOwnRamStart = rangeOf(CpuId::Data, BusDevice::OwnRam).first;
  static constexpr uint16_t kDoorGuardedStart = 0x8700;

  explicit Hardware(std::shared_ptr<const RomSet> set);
  Hardware(const Hardware&) = delete;
  Hardware& operator=(const Hardware&) = delete;

  // Memory that no one else can see or change, by block; null for a device.
  using Blocks = std::array<const uint8_t*, 64>;
  const Blocks& privateBlocks(CpuId cpu) const {
    return cpu == CpuId::Data ? dataBlocks_ : videoBlocks_[state.pixelLatch >> 15];
  }

  DecodedInstruction* decoded(CpuId cpu) const {
    return (cpu == CpuId::Data ? dataCode_ : videoCode_).byAddress();
  }

  // The busiest devices are here, to be inlined.
  uint8_t readAsData(uint16_t address, Cycles now) {
    return isShared(address) ? shared(address) : readDataDevice(address, now);
  }
  uint8_t readAsVideo(uint16_t address, Cycles now) {
    if (isShared(address)) return shared(address);
    return latch::isPixelRegister(address) ? state.video.ram[state.pixelLatch]
                                           : readVideoDevice(address, now);
  }
  void writeAsData(uint16_t address, uint8_t value, Cycles now) {
    if (!isShared(address)) return writeDataDevice(address, value, now);
    shared(address) = value;
  }
  void writeAsVideo(uint16_t address, uint8_t value, Cycles now) {
    if (isShared(address)) {
      shared(address) = value;
    } else if (const int32_t pixel = pixelAt(address); pixel != Access::kNoPixel) {
      display.writePixel(pixel, value, now);
    } else if (latch::kRegisters.contains(address)) {
      state.pixelLatch = latch::afterWrite(state.pixelLatch, address, value);
    } else {
      writeVideoDevice(address, value, now);
    }
  }

  // Where in video RAM an access by the video CPU lands, or Access::kNoPixel.
  int32_t pixelAt(uint16_t address) const { return latch::pixelAt(state.pixelLatch, address); }

  // The switches are sampled once a frame.
  void setControls(Controls controls);

  BoardState state;
  std::shared_ptr<const RomSet> roms;
  UndocumentedLog undocumented;
  Display display;
  SoundBoard sound;
  SharedWriteQueue sharedWrites{state.sharedRam};  // empty between runs
  SharedRamHabits sharedHabits;
  bool assumesCalm = false;  // of the frame being run: see calm_spell.h

 private:
  static bool isShared(uint16_t address) { return block::of(address) == block::kSharedRam; }
  uint8_t& shared(uint16_t address) { return state.sharedRam[address & block::kOffsetMask]; }

  uint8_t readDataDevice(uint16_t address, Cycles now);
  void writeDataDevice(uint16_t address, uint8_t value, Cycles now);
  uint8_t readVideoDevice(uint16_t address, Cycles now);
  void writeVideoDevice(uint16_t address, uint8_t value, Cycles now);
  void strobeFromData(uint16_t address, Cycles now);
  void strobeFromVideo(uint16_t address, Cycles now);
  void notePaletteAccess(Cycles now);

  DecodedCode dataCode_;
  DecodedCode videoCode_;
  Blocks dataBlocks_{};
  std::array<Blocks, 2> videoBlocks_{};  // by the half of video RAM in the window
};

}  // namespace qixlab
