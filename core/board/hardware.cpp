#include "core/board/hardware.h"

#include <utility>

namespace qixlab {
namespace {

struct SwitchWiring : PiaWiring {
  static constexpr bool kInputsOverpowerPortA = true;
};

struct CoinWiring : PiaWiring {
  BoardState& state;
  void portB(uint8_t pins) {
    const bool driven = (pins & 0x02) != 0;
    if (driven && !state.coinCounterDriven) ++state.coinsCounted;
    state.coinCounterDriven = driven;
    state.coinSlotLocked = (pins & 0x04) == 0;
  }
};

void mapBlocks(Hardware::Blocks& blocks, unsigned address, const uint8_t* memory, unsigned size) {
  for (unsigned offset = 0; offset < size; offset += block::kOffsetMask + 1) {
    blocks[block::of(address + offset)] = memory + offset;
  }
}

}  // namespace

Hardware::Hardware(std::shared_ptr<const RomSet> set, const BoardState& start)
    : state(start),
      roms(std::move(set)),
      display(state.video),
      link(state, display),
      sound(state, *roms, link, undocumented) {
  const auto mapOwn = [&](Blocks& blocks, CpuId cpu, const Kilobyte& ram) {
    constexpr unsigned kRomStart = RomSet::kFirst6809Address;
    mapBlocks(blocks, kOwnRamStart, ram.data(), ram.size());
    mapBlocks(blocks, kRomStart, &roms->of(cpu)[kRomStart], 0x10000 - kRomStart);
  };
  mapOwn(dataBlocks_, CpuId::Data, state.dataRam);
  for (const int half : {0, 1}) {
    mapOwn(videoBlocks_[half], CpuId::Video, state.nvram);
    mapBlocks(videoBlocks_[half], 0, &state.video.ram[half * kVideoWindowSize], kVideoWindowSize);
  }
}

void Hardware::setControls(Controls controls) {
  state.controls = controls;
  if (state.frame == 0) controls = 0;  // no frame has ended, so nothing has been sampled yet
  const Controls levels = ~(state.coinSlotLocked ? controls & ~control::kCoin1 : controls);
  auto& [player1, spare, player2] = state.inputPias;
  player1.a.input = levels;
  player1.b.input = levels >> 8;
  spare.b.input = 0xFF;
  player2.a.input = levels >> 16;
}

// When one CPU raises a FIRQ in the cycle that the other clears it, the video CPU has the last word.
void Hardware::strobeFromData(uint16_t address, Cycles now) {
  if ((address & 1) != 0) {
    state.dataCpu.firq = false;
  } else if (state.videoFirqClearedAt != now) {
    state.videoCpu.firq = true;
  }
}

void Hardware::strobeFromVideo(uint16_t address, Cycles now) {
  if ((address & 1) != 0) {
    state.videoCpu.firq = false;
    state.videoFirqClearedAt = now;
  } else {
    state.dataCpu.firq = true;
  }
}

void Hardware::notePaletteAccess(Cycles now) {
  if (state.video.monitor.beamIsInPicture(now)) ++state.paletteAccessesInPicture;
}

uint8_t Hardware::readAsData(uint16_t address, Cycles now) {
  switch (deviceAt(CpuId::Data, address)) {
    case BusDevice::SharedRam: return state.sharedRam[address & block::kOffsetMask];
    case BusDevice::Firq: strobeFromData(address, now); return 0;
    case BusDevice::SoundPia: return sound.readAsData(address, now);
    case BusDevice::Player1Pia: return state.inputPias[0].read(address, SwitchWiring{});
    case BusDevice::SparePia: return state.inputPias[1].read(address, SwitchWiring{});
    case BusDevice::Player2Pia: return state.inputPias[2].read(address, SwitchWiring{});
    default: return 0;
  }
}

void Hardware::writeAsData(uint16_t address, uint8_t value, Cycles now) {
  switch (deviceAt(CpuId::Data, address)) {
    case BusDevice::SharedRam: state.sharedRam[address & block::kOffsetMask] = value; break;
    case BusDevice::OwnRam: state.dataRam[address & block::kOffsetMask] = value; break;
    case BusDevice::Firq: strobeFromData(address, now); break;
    case BusDevice::SoundPia: sound.writeAsData(address, value, now); break;
    case BusDevice::Player1Pia: state.inputPias[0].write(address, value); break;
    case BusDevice::SparePia: state.inputPias[1].write(address, value); break;
    case BusDevice::Player2Pia: state.inputPias[2].write(address, value, CoinWiring{{}, state}); break;
    default: break;
  }
}

uint8_t Hardware::readAsVideo(uint16_t address, Cycles now) {
  switch (deviceAt(CpuId::Video, address)) {
    case BusDevice::SharedRam: return state.sharedRam[address & block::kOffsetMask];
    case BusDevice::PixelLatch:
      if (latch::isPixelRegister(address)) return state.video.ram[state.pixelLatch];
      break;
    case BusDevice::Firq: strobeFromVideo(address, now); break;
    case BusDevice::Palette: notePaletteAccess(now); return state.video.palette[address & block::kOffsetMask];
    case BusDevice::ScanLine: display.startLinesBefore(now); return state.video.scanLine;
    case BusDevice::Crtc:
      if ((address & 1) != 0) return state.video.crtc.read();
      break;
    default: break;
  }
  return state.rules().undrivenVideoBus;
}

void Hardware::writeAsVideo(uint16_t address, uint8_t value, Cycles now) {
  const unsigned offset = address & block::kOffsetMask;
  if (const int32_t pixel = pixelAt(address); pixel != latch::kNoPixel)
    return display.writePixel(pixel, value, now);
  switch (deviceAt(CpuId::Video, address)) {
    case BusDevice::SharedRam: state.sharedRam[offset] = value; break;
    case BusDevice::PixelLatch: state.pixelLatch = latch::afterWrite(state.pixelLatch, address, value); break;
    case BusDevice::OwnRam:
      if (address < kDoorGuardedStart || !state.rules().doorGuardsNvram ||
          (state.controls & control::kDoor) != 0) {
        state.nvram[offset] = value;
      }
      break;
    case BusDevice::PaletteBank:
      display.selectPaletteBank(value & 3, now);
      state.leds = value & 0xFC;
      break;
    case BusDevice::Firq: strobeFromVideo(address, now); break;
    case BusDevice::Palette:
      notePaletteAccess(now);
      display.writePalette(offset, value, now);
      break;
    case BusDevice::Crtc:
      if ((offset & 1) == 0) return state.video.crtc.select(value);
      display.startLinesBefore(now);
      display.writeCrtc(value, now, state.rules().newRastersSpoilThePicture);
      break;
    default: break;
  }
}

}  // namespace qixlab
