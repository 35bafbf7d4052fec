#include "core/debug/listing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cpu_model/disassembler.h"

namespace qixlab::debug {
namespace {

constexpr int kLongestInstruction = 5;

Disassembled decode(const Moment& moment, CpuId cpu, uint16_t address) {
  std::array<uint8_t, kLongestInstruction> bytes{};
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = moment.peek(cpu, address + i);
  return cpu == CpuId::Sound ? disassemble6800(bytes, address) : disassemble6809(bytes, address);
}

}  // namespace

Instruction instructionAt(const Moment& moment, const Symbols& symbols, CpuId cpu, uint16_t address) {
  Disassembled decoded = decode(moment, cpu, address);
  // Nothing may swallow the present instruction or run past the end of memory, nor data swallow code.
  const uint16_t pc = moment.cpu(cpu).registers.pc;
  const Assembly* assembly = symbols.assembly(cpu);
  for (int next = address + 1; next < address + decoded.length; ++next) {
    const AssembledLine* line = assembly != nullptr ? assembly->lineAt(next) : nullptr;
    const bool meetsCode = line != nullptr && line->isInstruction && line->address == next;
    if (next == Assembly::kAddressSpace || next == pc || (meetsCode && address != pc))
      decoded = {fmt::format("fcb ${:02X}", moment.peek(cpu, address)), 1};
  }
  std::vector<uint8_t> bytes(decoded.length);
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = moment.peek(cpu, address + i);
  return {address, decoded.length, fmt::format("{:02X}", fmt::join(bytes, " ")),
          symbols.labels(cpu).named(decoded.text, moment.cpu(cpu).registers.dp)};
}

uint16_t instructionEndingAt(const Moment& moment, const Symbols& symbols, CpuId cpu, uint16_t address) {
  const Assembly* assembly = symbols.assembly(cpu);
  const AssembledLine* line = assembly != nullptr ? assembly->lineAt(address - 1) : nullptr;
  if (line != nullptr && line->isInstruction && line->address + line->size == address) return line->address;
  // Decoding soon falls into step, so the furthest start that arrives exactly is the likeliest.
  constexpr int kRunUp = 24;
  for (int start = std::max(address - kRunUp, 0); start < address; ++start) {
    for (int at = start; at < address;) {
      const int next = at + decode(moment, cpu, at).length;
      if (next == address) return at;
      at = next;
    }
  }
  return address - 1;
}

std::string describeAddress(const Symbols& symbols, CpuId cpu, uint16_t address) {
  const std::string label = symbols.labels(cpu).near(address);
  return label.empty() ? fmt::format("${:04X}", address) : fmt::format("${:04X} <{}>", address, label);
}

std::string describeRegisters(CpuId cpu, const Registers& registers) {
  std::string text;
  for (const Register which : registersOf(cpu)) {
    if (which == Register::Pc || which == Register::D || which == Register::Cc) continue;
    std::string name(registerName(which));
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::toupper(c); });
    text += fmt::format("{}={:0{}X} ", name, registerValue(registers, which), 2 * registerBytes(which));
  }
  return text + "CC=" + describeFlags(cpu, registers.cc);
}

std::string describeActivity(const Moment& moment, CpuId cpu) {
  const CpuMoment& step = moment.cpu(cpu);
  if (step.action == M6809Action::Sleep) return "asleep";
  if (step.action == M6809Action::Reset) return "being reset";
  if (step.action == M6809Action::FreeRun) return "halted";
  if (step.action == M6809Action::LeaveSync) return "waking";
  if (step.action != M6809Action::Execute)
    return step.action == M6809Action::Firq ? "taking FIRQ" : "taking IRQ";
  const Cycles spent = cyclesBetween(cpu, step.since, moment.position());
  return spent == 0 ? "" : fmt::format("{} cycle{} into this instruction", spent, spent == 1 ? "" : "s");
}

Readings timeReadings(const Moment& moment, Position lastStop) {
  const Beam beam = moment.beam();
  return {
      {"frame", std::to_string(moment.frame().number())},
      {"cycle", std::to_string(moment.position().cycle)},
      {"beam", fmt::format("line {}, cycle {}{}", beam.line, beam.cycle,
                           beam.line < moment.frame().raster.shownLines ? "" : " (blanking)")},
      {"cycles since the last stop", std::to_string(cyclesBetween(CpuId::Data, lastStop, moment.position()))},
      {"the same in the 6802's cycles",
       std::to_string(cyclesBetween(CpuId::Sound, lastStop, moment.position()))},
      {"cycles left in the frame", std::to_string(moment.cyclesLeft())}};
}

Readings piaReadings(const BoardState& state) {
  const std::pair<std::string_view, const Pia*> pias[] = {
      {"data $9000 sound", &state.sound.dataSidePia}, {"data $9400 player 1", &state.inputPias[0]},
      {"data $9800 spare", &state.inputPias[1]},      {"data $9C00 player 2", &state.inputPias[2]},
      {"sound $2000 speech", &state.sound.speechPia}, {"sound $4000 DAC", &state.sound.soundSidePia}};
  Readings readings;
  for (const auto& [name, pia] : pias) {
    for (const PiaSide* side : {&pia->a, &pia->b}) {
      readings.emplace_back(
          fmt::format("{} {}", name, side == &pia->a ? 'A' : 'B'),
          fmt::format("in ${:02X}, out ${:02X}, direction ${:02X}, control ${:02X}, C1 {:d}, C2 {:d}{}",
                      side->input, side->output, side->direction, side->control, side->c1, side->c2,
                      side->irq()     ? ", IRQ"
                      : side->flagged ? ", flagged"
                                      : ""));
    }
  }
  return readings;
}

Readings crtcReadings(const BoardState& state) {
  constexpr std::array<std::string_view, 16> kNames{
      "horizontal total", "horizontal shown", "HSYNC position", "sync width",
      "vertical total",   "vertical adjust",  "vertical shown", "VSYNC position",
      "interlace",        "last row line",    "cursor start",   "cursor end",
      "start high",       "start low",        "cursor high",    "cursor low"};
  const Crtc& crtc = state.video.crtc;
  Readings readings;
  for (size_t i = 0; i < kNames.size(); ++i)
    readings.emplace_back(fmt::format("R{} {}", i, kNames[i]),
                          fmt::format("${0:02X} ({0})", crtc.registers[i]));
  readings.emplace_back("selected", fmt::format("R{}", crtc.selected));
  readings.emplace_back(
      "counters", fmt::format("row {}, line {}{}", crtc.row, crtc.rowLine, crtc.vsync() ? ", VSYNC" : ""));
  return readings;
}

Readings videoReadings(const BoardState& state) {
  const uint16_t latch = state.pixelLatch;
  return {{"latch", fmt::format("${:04X}, pixel({},{}), which holds ${:02X}", latch, latch >> 8,
                                255 - (latch & 0xFF), state.video.ram[latch])},
          {"palette bank", std::to_string(state.video.paletteBank)},
          {"flipped", state.video.flipped ? "yes" : "no"},
          {"data CPU's FIRQ", state.dataCpu.firq ? "raised" : "clear"},
          {"video CPU's FIRQ", state.videoCpu.firq ? "raised" : "clear"}};
}

}  // namespace qixlab::debug
