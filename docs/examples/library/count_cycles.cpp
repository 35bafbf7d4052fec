// Assembles three instructions and runs them on a 6809 with a bus of its own.
#include <algorithm>
#include <array>
#include <cstdio>

#include "cpu_model/assembler/assembler.h"
#include "cpu_model/m6809/cpu.h"

namespace {

struct CountingBus {
  std::array<uint8_t, 0x10000> memory{};
  int cycles = 0;

  uint8_t fetch(uint16_t address) { return read(address); }
  uint8_t read(uint16_t address) {
    ++cycles;
    return memory[address];
  }
  void write(uint16_t address, uint8_t value) {
    ++cycles;
    memory[address] = value;
  }
  void idle(int count) { cycles += count; }
  void pause() { ++cycles; }
  void undocumented(uint16_t) {}
};

}  // namespace

int main() {
  const std::vector<uint8_t> code =
      qixlab::assembleText(" org 0\n lda #6\n ldb #7\n mul\n", "example").bytes();
  CountingBus bus;
  std::ranges::copy(code, bus.memory.begin());
  qixlab::M6809State registers;
  qixlab::M6809 cpu(registers, bus);
  while (registers.pc < code.size()) cpu.step();
  std::printf("6 x 7 = %d in %d cycles\n", registers.b, bus.cycles);
}
