#include "frontend/web/engine/requested_setup.h"

#include "core/formats/rom_loader.h"
#include "core/io/files.h"
#include "frontend/web/engine/typed_fill.h"

namespace qixlab {
namespace {

// The page has unpacked the zip.
Program programOfSet(const Json& set) {
  std::vector<RomFile> files;
  for (const Json& file : set.at("files")) {
    files.push_back({file.at("path").get<std::string>(), file.at("size").get<int64_t>(),
                     bytesOfJson(file.at("bytes")), file.at("crc").get<uint32_t>()});
  }
  const std::string name = set.at("name");
  const InspectedRoms found = inspectRomFiles(files, name);
  refuseIncomplete(found, name);
  const Program* helix = findHelix(found.roms.checksum());
  return helix != nullptr ? *helix : Program(found.roms.mameName, found.roms);
}

}  // namespace

std::string bytesOfJson(const Json& numbers) {
  return std::string(asText(numbers.get<std::vector<uint8_t>>()));
}

Setup requestedSetup(const Json& request) {
  Setup setup;
  if (request.contains("replay")) {
    const std::string name = request["replay"].at("name");
    setup.replay = parseReplay(request["replay"].at("text").get<std::string>(), name);
    if (setup.replay.changes.empty()) throw InputError(name, "there is nothing in it to play");
  }
  if (const Program* recorded = findHelix(setup.replay.romChecksum.value_or(0))) {
    setup.program = *recorded;
  } else {
    setup.program = request.contains("set") ? programOfSet(request["set"]) : helixProgram();
  }
  setup.timing = setup.replay.timing.value_or(setup.timing);
  setup.nvram = setup.replay.nvram.value_or(Nvram{});
  if (request.contains("source") || request.contains("fill")) setup.chooseFill(requestedFill(request));
  return setup;
}

}  // namespace qixlab
