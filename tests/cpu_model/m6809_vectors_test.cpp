// Runs the single-step vectors of neetandev/m6809 (MIT-0), from the folder in QIXLAB_6809_VECTORS.
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "cpu_model/m6809/cpu.h"
#include "tests/cpu_model/recording_bus.h"

namespace qixlab {
namespace {

M6809State vectorRegisters(const nlohmann::json& from) {
  return {from["pc"], from["x"], from["y"],  from["u"], from["s"],
          from["a"],  from["b"], from["dp"], from["cc"]};
}

// Empty when the CPU does exactly what the vector says.
std::string vectorMismatch(const nlohmann::json& vector) {
  RecordingBus bus;
  for (const auto& cell : vector["initial"]["ram"]) bus.memory[cell[0]] = cell[1];
  M6809State state = vectorRegisters(vector["initial"]);
  M6809(state, bus).step();

  if (state != vectorRegisters(vector["final"])) return "registers";
  for (const auto& cell : vector["final"]["ram"]) {
    if (bus.memory[cell[0]] != cell[1].get<int>()) return "memory";
  }
  std::vector<RecordingBus::Cycle> expected;
  for (const auto& cycle : vector["cycles"]) {
    const std::string kind = cycle[2];
    expected.push_back({cycle[0], cycle[1], kind[1] == 'w' ? 'w' : kind[0]});
  }
  return bus.cycles == expected ? "" : "bus cycles";
}

TEST(M6809Vectors, RegistersMemoryAndEveryBusCycleMatch) {
  const char* folder = std::getenv("QIXLAB_6809_VECTORS");
  if (folder == nullptr) GTEST_SKIP() << "QIXLAB_6809_VECTORS is not set";
  int checked = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    if (file.path().extension() != ".json") continue;
    for (const auto& vector : nlohmann::json::parse(std::ifstream(file.path()))) {
      ++checked;
      const std::string mismatch = vectorMismatch(vector);
      if (mismatch.empty()) continue;
      ADD_FAILURE() << file.path().filename() << ' ' << vector["name"] << ": wrong " << mismatch;
      break;
    }
  }
  EXPECT_GE(checked, 31500);
}

}  // namespace
}  // namespace qixlab
