// Registers and memory by name and address, read and changed without the side effects of a bus cycle.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/board/board.h"
#include "core/debug/position.h"

namespace qixlab::debug {

// The 6802's are held as the 6809's of the same names.
using Registers = M6809State;
Registers registersOf(const M6802State& sound);

enum class Register : uint8_t { Pc, A, B, D, X, Y, U, S, Dp, Cc };

std::span<const Register> registersOf(CpuId cpu);
std::string_view registerName(Register which);
std::optional<Register> findRegister(CpuId cpu, std::string_view lowerCaseName);
int registerBytes(Register which);
uint16_t registerValue(const Registers& registers, Register which);

// The letters of CC, from its highest bit that has a meaning down to bit 0.
constexpr std::string_view flagLetters(CpuId cpu) { return cpu == CpuId::Sound ? "hinzvc" : "efhinzvc"; }
// Such as "..H..Z.C".
std::string describeFlags(CpuId cpu, uint8_t cc);

std::optional<CpuId> findCpu(std::string_view lowerCaseName);

// How many repeat through the device's range. 0 for memory.
constexpr int registersOfDevice(BusDevice device) {
  using enum BusDevice;
  switch (device) {
    case PaletteBank:
    case ScanLine: return 1;
    case Firq:
    case Crtc: return 2;
    case SoundPia:
    case Player1Pia:
    case SparePia:
    case Player2Pia:
    case SpeechPia:
    case PixelLatch: return 4;
    default: return 0;
  }
}

// Bytes in a CPU's address space, or in video RAM however they are reached.
struct Bytes {
  CpuId cpu = CpuId::Data;
  uint16_t address = 0;
  int count = 1;
  bool pixels = false;

  static Bytes pixel(uint16_t address) { return {CpuId::Video, address, 1, true}; }

  bool reachableBy(CpuId other) const;
  // Which of them an access by that CPU is to, by whichever of a device's mirrors, or -1.
  int offsetOf(CpuId by, const Access& access) const {
    if (pixels ? access.pixel == Access::kNoPixel : by != cpu && !isShared(access.address)) return -1;
    const uint16_t offset = (pixels ? access.pixel : access.address) - address;
    if (offset < count) return offset;
    return pixels || registersOfDevice(deviceAt(by, access.address)) == 0 ? -1
                                                                          : offsetOfMirror(access.address);
  }
  int offsetOfMirror(uint16_t accessed) const;
  // One byte, as a pixel if its address leads to one at present.
  Bytes resolved(const BoardState& state) const;

  static bool isShared(uint16_t address) { return block::of(address) == block::kSharedRam; }
  bool operator==(const Bytes&) const = default;
};

// What the CPU would read there, devices included.
uint8_t peek(const Board& board, CpuId cpu, uint16_t address);

// A change that the user made.
struct Edit {
  Position at;
  Bytes byte;                     // its CPU is the register's too
  std::optional<Register> which;  // in place of the byte
  uint16_t value = 0;

  void apply(BoardState& state) const;
  void apply(M6802State& registers, std::span<uint8_t> ram) const;
};

// RAM, pixels, the palette and the latch can be changed. ROM and the other devices cannot.
bool isEditable(const Bytes& byte);

}  // namespace qixlab::debug
