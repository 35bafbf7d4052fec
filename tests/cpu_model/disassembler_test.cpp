#include "cpu_model/disassembler.h"

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "cpu_model/m6802/cpu.h"
#include "tests/cpu_model/assembler_support.h"
#include "tests/cpu_model/recording_bus.h"

namespace qixlab::assembler_test {
namespace {

using Code = std::vector<uint8_t>;

Code reassembled(const Disassembled& instruction, uint16_t address, InstructionSet cpu) {
  return assembleSource(fmt::format(" org {}\n {}", address, instruction.text), cpu).bytes();
}

// The CPU ignores the register bits of a PC-relative postbyte, and the assembler writes them as zero.
Code withoutIgnoredBits(Code bytes, const Disassembled& instruction) {
  if (instruction.text.find(",pcr") != std::string::npos)
    bytes[bytes[0] == 0x10 || bytes[0] == 0x11 ? 2 : 1] &= 0x9F;
  return bytes;
}

TEST(Disassembler, WritesEachFormOfOperand) {
  const auto text = [](const Code& bytes) { return disassemble6809(bytes, 0xC000).text; };
  EXPECT_EQ(text({0x10, 0x8E, 0x12, 0x34}), "ldy #$1234");
  EXPECT_EQ(text({0x97, 0x10}), "sta <$10");
  EXPECT_EQ(text({0x32, 0x7F}), "leas -1,s");
  EXPECT_EQ(text({0xAD, 0x98, 0x01}), "jsr [1,x]");
  EXPECT_EQ(text({0x30, 0x8C, 0x10}), "leax <$C013,pcr");
  EXPECT_EQ(text({0x26, 0xFE}), "bne $C000");
  EXPECT_EQ(text({0x37, 0xC6}), "pulu a,b,s,pc");
  EXPECT_EQ(text({0x1F, 0x8B}), "tfr a,dp");
  EXPECT_EQ(disassemble6800(Code{0xE7, 0xFF}, 0).text, "stab 255,x");
}

TEST(Disassembler, MarksWhatTheDataSheetLacks) {
  for (const Code& bytes : {Code{0x01, 0x00}, Code{0x14}, Code{0x10, 0x00}, Code{0xA6, 0x87},
                            Code{0xA6, 0x90}, Code{0x1F, 0x67}}) {
    EXPECT_FALSE(disassemble6809(bytes, 0).documented) << disassemble6809(bytes, 0).text;
  }
}

TEST(Disassembler, NeverReadsPastItsBytes) {
  EXPECT_THAT(disassemble6809(Code{0xCC, 0x12}, 0), testing::FieldsAre("fcb $CC", 1, 0, false, 0));
  EXPECT_EQ(disassemble6809(Code{0x10}, 0).text, "fcb $10");
  EXPECT_EQ(disassemble6800({}, 0).length, 0);
}

TEST(Disassembler, All197OpcodesOfThe6800AssembleBack) {
  int documented = 0;
  for (int opcode = 0; opcode < 256; ++opcode) {
    Code bytes{static_cast<uint8_t>(opcode), 0x00, 0x85};
    const Disassembled instruction = disassemble6800(bytes, 0xF800);
    bytes.resize(instruction.length);
    EXPECT_EQ(reassembled(instruction, 0xF800, InstructionSet::M6800), bytes) << instruction.text;
    documented += instruction.documented;
  }
  EXPECT_EQ(documented, 197);
}

TEST(Disassembler, AgreesWithTheExecuting6802OnLengthAndCycles) {
  // Counts the bytes taken from the instruction stream, since a jump hides them from the program counter.
  struct FetchCountingBus : RecordingBus {
    int fetches = 0;
    uint8_t fetch(uint16_t address) {
      ++fetches;
      return read(address);
    }
  };
  for (int opcode = 0; opcode < 256; ++opcode) {
    FetchCountingBus bus;
    bus.memory[0] = opcode;
    const Disassembled instruction = disassemble6800(bus.memory, 0);
    M6802State state;
    const int cycles = M6802(state, bus).step();
    EXPECT_EQ(instruction.documented, bus.undocumentedAt.empty()) << instruction.text;
    if (!instruction.documented) continue;
    EXPECT_EQ(instruction.cycles, cycles) << instruction.text;
    EXPECT_EQ(instruction.length, bus.fetches) << instruction.text;
  }
}

struct VectorSummary {
  Code bytes;
  uint16_t address;
  uint16_t nextAddress;
  int cycles;
  bool pullsEntireState;
};

VectorSummary summarise(const nlohmann::json& vector) {
  return {vector["bytes"], vector["initial"]["pc"], vector["final"]["pc"],
          static_cast<int>(vector["cycles"].size()),
          vector["bytes"][0] == 0x3B && (vector["final"]["cc"].get<int>() & 0x80) != 0};
}

TEST(Disassembler, AgreesWithThe6809VectorsOnLengthCyclesAndEncoding) {
  const char* folder = std::getenv("QIXLAB_6809_VECTORS");
  if (!folder) GTEST_SKIP() << "QIXLAB_6809_VECTORS is not set";
  int checked = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() != ".json") continue;
    for (const nlohmann::json& json : nlohmann::json::parse(std::ifstream(file.path()))) {
      const VectorSummary vector = summarise(json);
      const Disassembled instruction = disassemble6809(vector.bytes, vector.address);
      const std::string name = json["name"].get<std::string>() + ": " + instruction.text;
      if (instruction.text.find('?') != std::string::npos)
        continue;  // No cost is defined for such a postbyte.
      const int end = vector.address + instruction.length;
      const bool tookLonger =
          vector.bytes[0] == 0x3B ? vector.pullsEntireState : vector.nextAddress != (end & 0xFFFF);
      EXPECT_EQ(instruction.length, vector.bytes.size()) << name;
      EXPECT_EQ(tookLonger ? instruction.longestCycles : instruction.cycles, vector.cycles) << name;
      if (!instruction.documented || end > 0x10000) continue;
      EXPECT_EQ(reassembled(instruction, vector.address, InstructionSet::M6809),
                withoutIgnoredBits(vector.bytes, instruction))
          << name;
      ++checked;
    }
  }
  EXPECT_GT(checked, 24'000);
  RecordProperty("reassembled", checked);
}

}  // namespace
}  // namespace qixlab::assembler_test
