// What each CPU finds at each address. Everything that decodes an address does so from these tables.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/board/timing.h"

namespace qixlab {

enum class BusDevice : uint8_t {
  Nothing,
  VideoRam,
  SharedRam,
  OwnRam,
  Rom,
  Firq,
  SoundPia,
  Player1Pia,
  SparePia,
  Player2Pia,
  SpeechPia,
  PaletteBank,
  Palette,
  PixelLatch,
  ScanLine,
  Crtc
};

// A device with few registers repeats through its whole range.
struct BusRange {
  uint16_t first;
  uint16_t last;
  BusDevice device;

  constexpr unsigned size() const { return last - first + 1; }
  constexpr bool contains(uint16_t address) const { return static_cast<uint16_t>(address - first) < size(); }
};

// clang-format off
inline constexpr BusRange kDataCpuMap[] = {
    {0x8000, 0x83FF, BusDevice::SharedRam},
    {0x8400, 0x87FF, BusDevice::OwnRam},
    {0x8C00, 0x8FFF, BusDevice::Firq},
    {0x9000, 0x93FF, BusDevice::SoundPia},
    {0x9400, 0x97FF, BusDevice::Player1Pia},
    {0x9800, 0x9BFF, BusDevice::SparePia},
    {0x9C00, 0x9FFF, BusDevice::Player2Pia},
    {0xA000, 0xFFFF, BusDevice::Rom}};

inline constexpr BusRange kVideoCpuMap[] = {
    {0x0000, 0x7FFF, BusDevice::VideoRam},
    {0x8000, 0x83FF, BusDevice::SharedRam},
    {0x8400, 0x87FF, BusDevice::OwnRam},
    {0x8800, 0x8BFF, BusDevice::PaletteBank},
    {0x8C00, 0x8FFF, BusDevice::Firq},
    {0x9000, 0x93FF, BusDevice::Palette},
    {0x9400, 0x97FF, BusDevice::PixelLatch},
    {0x9800, 0x9BFF, BusDevice::ScanLine},
    {0x9C00, 0x9FFF, BusDevice::Crtc},
    {0xA000, 0xFFFF, BusDevice::Rom}};

inline constexpr BusRange kSoundCpuMap[] = {
    {0x0000, 0x007F, BusDevice::OwnRam},
    {0x2000, 0x3FFF, BusDevice::SpeechPia},
    {0x4000, 0x7FFF, BusDevice::SoundPia},
    {0xD000, 0xFFFF, BusDevice::Rom}};
// clang-format on

constexpr std::span<const BusRange> addressMap(CpuId cpu) {
  if (cpu == CpuId::Data) return kDataCpuMap;
  if (cpu == CpuId::Video) return kVideoCpuMap;
  return kSoundCpuMap;
}

// Does not compile for a device that the CPU lacks.
consteval BusRange rangeOf(CpuId cpu, BusDevice device) {
  size_t index = 0;
  while (addressMap(cpu)[index].device != device) ++index;
  return addressMap(cpu)[index];
}

inline constexpr unsigned kSmallestRange = 0x80;
inline constexpr auto kDevicesByPage = [] {
  std::array<std::array<BusDevice, 0x10000 / kSmallestRange>, kCpus.size()> pages{};
  for (const CpuId cpu : kCpus) {
    for (const BusRange& range : addressMap(cpu)) {
      for (unsigned address = range.first; address <= range.last; address += kSmallestRange)
        pages[cpuIndex(cpu)][address / kSmallestRange] = range.device;
    }
  }
  return pages;
}();

constexpr BusDevice deviceAt(CpuId cpu, uint16_t address) {
  return kDevicesByPage[cpuIndex(cpu)][address / kSmallestRange];
}

// The latch's four registers: the pixel, a spare, and the pixel's address, high then low. The address's top
// bit also picks the half of video RAM that the window shows.
namespace latch {
inline constexpr BusRange kWindow = rangeOf(CpuId::Video, BusDevice::VideoRam);
inline constexpr BusRange kRegisters = rangeOf(CpuId::Video, BusDevice::PixelLatch);
inline constexpr int32_t kNoPixel = -1;

constexpr bool isPixelRegister(uint16_t address) {
  return kRegisters.contains(address) && (address & 3) == 0;
}

// Its high byte.
constexpr bool isAddressRegister(uint16_t address) { return isPixelRegister(address - 2); }

// Where in video RAM an access by the video CPU lands, or kNoPixel.
constexpr int32_t pixelAt(uint16_t latch, uint16_t address) {
  if (kWindow.contains(address)) return (latch & kWindow.size()) | address;
  return isPixelRegister(address) ? latch : kNoPixel;
}

constexpr uint16_t afterWrite(uint16_t latch, uint16_t address, uint8_t value) {
  if (!kRegisters.contains(address) || (address & 2) == 0) return latch;
  return (address & 1) == 0 ? value << 8 | (latch & 0x00FF) : (latch & 0xFF00) | value;
}
}  // namespace latch

// The 6809s' ranges are whole blocks of 1 KiB, numbered by the top 6 address bits.
namespace block {
constexpr unsigned of(uint16_t address) { return address >> 10; }
consteval unsigned holding(CpuId cpu, BusDevice device) { return of(rangeOf(cpu, device).first); }
inline constexpr unsigned kOffsetMask = 0x3FF;
inline constexpr unsigned kSharedRam = holding(CpuId::Data, BusDevice::SharedRam);
inline constexpr unsigned kFirq = holding(CpuId::Data, BusDevice::Firq);
inline constexpr unsigned kSoundPia = holding(CpuId::Data, BusDevice::SoundPia);
inline constexpr unsigned kCrtc = holding(CpuId::Video, BusDevice::Crtc);
}  // namespace block

}  // namespace qixlab
