#include "frontend/web/engine/typed_fill.h"

#include <fstream>

#include "core/io/files.h"
#include "cpu_model/disassembler.h"

namespace qixlab {

FillChoice requestedFill(const Json& request) {
  if (request.contains("source")) {
    // In Emscripten's file system, which is only memory.
    const std::string path = request.at("file");
    std::ofstream(path, std::ios::binary) << request.at("source").get<std::string>();
    return {.own = std::make_shared<const OwnFill>(path)};
  }
  const std::string name = request.at("fill");
  if (const std::optional<FillStrategy> strategy = findFill(name)) return {.strategy = *strategy};
  throw InputError(name, "no such strategy");
}

Json listTypedFill(const OwnFill& fill) {
  const Assembly& assembly = fill.code()->assembly();
  std::map<int, std::pair<int, int>> cyclesByLine;
  int bytes = 0;
  for (const AssembledLine& line : assembly.lines) {
    if (assembly.files[line.file] != fill.name()) continue;
    bytes += line.size;
    // A macro's instructions all count on the line that uses it.
    for (int at = line.address; line.isInstruction && at < line.address + line.size;) {
      const Disassembled instruction = disassemble6809(std::span(assembly.memory).subspan(at), at);
      cyclesByLine[line.line].first += instruction.cycles;
      cyclesByLine[line.line].second += instruction.longestCycles;
      at += instruction.length;
    }
  }
  Json lines = Json::array();
  for (const auto& [line, cycles] : cyclesByLine)
    lines.push_back({{"line", line}, {"fewest", cycles.first}, {"most", cycles.second}});
  return {{"bytes", bytes}, {"lines", lines}};
}

}  // namespace qixlab
