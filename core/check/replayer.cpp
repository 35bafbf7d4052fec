#include "core/check/replayer.h"

namespace qixlab::check {
namespace {

template <class Item>
void keepUnusedAndAppend(std::vector<Item>& items, size_t& used, const std::vector<Item>& more) {
  items.erase(items.begin(), items.begin() + static_cast<ptrdiff_t>(std::exchange(used, 0)));
  items.insert(items.end(), more.begin(), more.end());
}

bool doorBlocksWrites(const BoardState& state) {
  return state.rules().doorGuardsNvram && (state.controls & control::kDoor) == 0;
}

}  // namespace

Replayer::Replayer(const RomSet& roms, const BoardState& state)
    : roms_(&roms),
      registers_{state.dataCpu.registers, state.videoCpu.registers},
      flags_{Flags(registers_[0].cc), Flags(registers_[1].cc)},
      soundRegisters_(state.sound.registers),
      soundTime_(state.sound.now),
      pixels_(state.video.ram.begin(), state.video.ram.end()),
      latch_(state.pixelLatch),
      rules_(state.rules()),
      doorBlocks_(doorBlocksWrites(state)) {
  tracks_[cpuIndex(CpuId::Data)].ram = state.dataRam;
  tracks_[cpuIndex(CpuId::Video)].ram = state.nvram;
  std::ranges::copy(state.sound.ram, tracks_[cpuIndex(CpuId::Sound)].ram.begin());
  for (const PendingWrite& late : state.dataCpu.lateWrites()) write<CpuId::Data>(late.address, late.value, 0);
  step_.count = 0;
  for (const PendingWrite& late : state.videoCpu.lateWrites())
    write<CpuId::Video>(late.address, late.value, 0);
}

[[gnu::noinline]] uint8_t Replayer::valueAt(CpuId cpu, uint16_t address) {
  Track& track = tracks_[cpuIndex(cpu)];
  const BusDevice device = deviceAt(cpu, address);
  if (device == BusDevice::OwnRam) return track.ram[address % cell::kPerBlock];
  if (device == BusDevice::VideoRam) return pixels_[latch::pixelAt(latch_, address)];
  return track.nextInput < track.inputs.size() ? track.inputs[track.nextInput++].value : 0;
}

void Replayer::takeFrame(const Board& board, const FrameLog& log) {
  roms_ = &board.roms();
  frame_ = static_cast<int32_t>(log.frame);
  frameStart_ = log.start;
  doorBlocks_ = doorBlocksWrites(board.state());
  for (const CpuId cpu : kCpus) {
    Track& track = tracks_[cpuIndex(cpu)];
    keepUnusedAndAppend(track.steps, track.nextStep,
                        cpu == CpuId::Sound ? log.soundInterrupts : log.of(cpu).steps);
    keepUnusedAndAppend(track.inputs, track.nextInput, log.inputs[cpuIndex(cpu)]);
  }
}

}  // namespace qixlab::check
