#include "core/debug/machine.h"

#include <array>
#include <cctype>

namespace qixlab::debug {
namespace {

struct SwitchPins : PiaWiring {
  static constexpr bool kInputsOverpowerPortA = true;
};

// Reading clears flags and strobes lines, so a copy is read.
template <class Wiring = PiaWiring>
uint8_t peekPia(Pia copy, uint16_t address) {
  return copy.read(address, Wiring{});
}

void setRegister(Registers& registers, Register which, uint16_t value) {
  switch (which) {
    case Register::Pc: registers.pc = value; break;
    case Register::A: registers.a = value; break;
    case Register::B: registers.b = value; break;
    case Register::D: registers.setD(value); break;
    case Register::X: registers.x = value; break;
    case Register::Y: registers.y = value; break;
    case Register::U: registers.u = value; break;
    case Register::S: registers.s = value; break;
    case Register::Dp: registers.dp = value; break;
    case Register::Cc: registers.cc = value; break;
  }
}

}  // namespace

Registers registersOf(const M6802State& sound) {
  return {.pc = sound.pc, .x = sound.x, .s = sound.s, .a = sound.a, .b = sound.b, .cc = sound.cc};
}

std::span<const Register> registersOf(CpuId cpu) {
  using enum Register;
  static constexpr Register k6809[] = {Pc, A, B, D, X, Y, U, S, Dp, Cc};
  static constexpr Register k6802[] = {Pc, A, B, X, S, Cc};
  if (cpu == CpuId::Sound) return k6802;
  return k6809;
}

std::string_view registerName(Register which) {
  constexpr std::array<std::string_view, 10> kNames{"pc", "a", "b", "d", "x", "y", "u", "s", "dp", "cc"};
  return kNames.at(static_cast<size_t>(which));
}

std::optional<Register> findRegister(CpuId cpu, std::string_view lowerCaseName) {
  for (const Register which : registersOf(cpu)) {
    if (registerName(which) == (lowerCaseName == "sp" ? "s" : lowerCaseName)) return which;
  }
  return std::nullopt;
}

int registerBytes(Register which) {
  return which == Register::A || which == Register::B || which == Register::Dp || which == Register::Cc ? 1
                                                                                                        : 2;
}

uint16_t registerValue(const Registers& registers, Register which) {
  const std::array<uint16_t, 10> values{registers.pc, registers.a, registers.b, registers.d(), registers.x,
                                        registers.y,  registers.u, registers.s, registers.dp,  registers.cc};
  return values.at(static_cast<size_t>(which));
}

std::string describeFlags(CpuId cpu, uint8_t cc) {
  std::string text(flagLetters(cpu));
  for (size_t i = 0; i < text.size(); ++i)
    text[i] = (cc >> (text.size() - 1 - i) & 1) != 0 ? std::toupper(text[i]) : '.';
  return text;
}

std::optional<CpuId> findCpu(std::string_view lowerCaseName) {
  for (const CpuId cpu : kCpus) {
    if (cpuName(cpu) == lowerCaseName) return cpu;
  }
  return std::nullopt;
}

bool Bytes::reachableBy(CpuId other) const {
  constexpr BusRange kShared = rangeOf(CpuId::Data, BusDevice::SharedRam);
  if (other == cpu) return true;
  return !pixels && cpu != CpuId::Sound && other != CpuId::Sound && address <= kShared.last &&
         address + count > kShared.first;
}

// Had these bytes covered the whole device, the access would have been to one of them. So they start or end
// in it.
int Bytes::offsetOfMirror(uint16_t accessed) const {
  const BusDevice device = deviceAt(cpu, accessed);
  const int mask = registersOfDevice(device) - 1;
  const int last = count - 1;
  for (const int offset : {(accessed - address) & mask, last - ((address + last - accessed) & mask)}) {
    if (offset >= 0 && offset < count && deviceAt(cpu, address + offset) == device) return offset;
  }
  return -1;
}

Bytes Bytes::resolved(const BoardState& state) const {
  if (pixels || cpu != CpuId::Video || count != 1) return *this;
  const int32_t at = latch::pixelAt(state.pixelLatch, address);
  return at == latch::kNoPixel ? *this : pixel(at);
}

uint8_t peek(const Board& board, CpuId cpu, uint16_t address) {
  const BoardState& state = board.state();
  switch (deviceAt(cpu, address)) {
    case BusDevice::SoundPia:
      return peekPia(cpu == CpuId::Sound ? state.sound.soundSidePia : state.sound.dataSidePia, address);
    case BusDevice::SpeechPia: return peekPia(state.sound.speechPia, address);
    case BusDevice::Player1Pia: return peekPia<SwitchPins>(state.inputPias[0], address);
    case BusDevice::SparePia: return peekPia<SwitchPins>(state.inputPias[1], address);
    case BusDevice::Player2Pia: return peekPia<SwitchPins>(state.inputPias[2], address);
    case BusDevice::Palette: return state.video.palette[address & block::kOffsetMask];
    case BusDevice::ScanLine: return state.video.scanLine;
    case BusDevice::Crtc: return (address & 1) != 0 ? state.video.crtc.read() : 0;
    // A CPU cannot read these two back, but someone debugging wants to.
    case BusDevice::PaletteBank: return state.leds | state.video.paletteBank;
    case BusDevice::PixelLatch:
      if (latch::isPixelRegister(address)) return state.video.ram[state.pixelLatch];
      if ((address & 2) == 0) return 0;
      return (address & 1) == 0 ? state.pixelLatch >> 8 : state.pixelLatch;
    default: return board.peek(cpu, address);
  }
}

bool isEditable(const Bytes& byte) {
  const BusDevice device = deviceAt(byte.cpu, byte.address);
  return byte.pixels || device == BusDevice::OwnRam || device == BusDevice::SharedRam ||
         device == BusDevice::VideoRam || device == BusDevice::Palette || device == BusDevice::PixelLatch;
}

void Edit::apply(M6802State& registers, std::span<uint8_t> ram) const {
  if (!which) {
    ram[byte.address] = value;
    return;
  }
  Registers all = registersOf(registers);
  setRegister(all, *which, value);
  registers = {all.pc, all.x, all.s, all.a, all.b, all.cc, registers.waiting, registers.interruptsHeld};
}

void Edit::apply(BoardState& state) const {
  if (byte.cpu == CpuId::Sound) return apply(state.sound.registers, state.sound.ram);
  const bool data = byte.cpu == CpuId::Data;
  if (which) return setRegister((data ? state.dataCpu : state.videoCpu).registers, *which, value);
  const unsigned offset = byte.address & block::kOffsetMask;
  switch (byte.pixels ? BusDevice::VideoRam : deviceAt(byte.cpu, byte.address)) {
    case BusDevice::VideoRam: state.video.ram[byte.address] = value; break;
    case BusDevice::SharedRam: state.sharedRam[offset] = value; break;
    case BusDevice::OwnRam: (data ? state.dataRam : state.nvram)[offset] = value; break;
    case BusDevice::Palette: state.video.palette[offset] = value; break;
    default: state.pixelLatch = latch::afterWrite(state.pixelLatch, byte.address, value); break;
  }
}

}  // namespace qixlab::debug
