// Code as text: one instruction, or a run of them around an address.
#pragma once

#include "core/debug/moment.h"
#include "core/debug/symbols.h"

namespace qixlab::debug {

struct Instruction {
  uint16_t address = 0;
  int length = 1;
  std::string bytes;  // in hexadecimal
  std::string text;   // with labels
};

Instruction instructionAt(const Moment& moment, const Symbols& symbols, CpuId cpu, uint16_t address);

// The address of the instruction that ends at `address`. Source lines tell; without them it is a guess.
uint16_t instructionEndingAt(const Moment& moment, const Symbols& symbols, CpuId cpu, uint16_t address);

// "$C012 <name+3>".
std::string describeAddress(const Symbols& symbols, CpuId cpu, uint16_t address);
// "A=00 B=1F X=8400 ... CC=.F.I....", without PC.
std::string describeRegisters(CpuId cpu, const Registers& registers);
// What a CPU is doing, if that is anything but starting an instruction. Otherwise "".
std::string describeActivity(const Moment& moment, CpuId cpu);

// Names and values, for showing side by side.
using Readings = std::vector<std::pair<std::string, std::string>>;
Readings timeReadings(const Moment& moment, Position lastStop);
Readings piaReadings(const BoardState& state);
Readings crtcReadings(const BoardState& state);
Readings videoReadings(const BoardState& state);

}  // namespace qixlab::debug
