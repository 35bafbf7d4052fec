#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "cpu_model/m6809/state.h"

namespace qixlab {

// 64 KiB of RAM that remembers every cycle.
struct RecordingBus {
  struct Cycle {
    uint16_t address;
    uint8_t value;
    char kind;  // 'r', 'w', or '-' for no access
    bool operator==(const Cycle&) const = default;
  };

  std::array<uint8_t, 0x10000> memory{};
  std::vector<Cycle> cycles;
  std::vector<uint16_t> undocumentedAt;

  void place(uint16_t address, std::initializer_list<uint8_t> bytes) {
    for (const uint8_t byte : bytes) memory[address++] = byte;
  }

  uint8_t fetch(uint16_t address) { return read(address); }
  uint8_t read(uint16_t address) {
    cycles.push_back({address, memory[address], 'r'});
    return memory[address];
  }
  void write(uint16_t address, uint8_t value) {
    cycles.push_back({address, value, 'w'});
    memory[address] = value;
  }
  void idle(int count) { cycles.insert(cycles.end(), count, {0xFFFF, memory[0xFFFF], 'r'}); }
  void pause() { cycles.push_back({0, 0, '-'}); }
  void heedInterrupts() {}
  void undocumented(uint16_t pc) { undocumentedAt.push_back(pc); }
};

}  // namespace qixlab
