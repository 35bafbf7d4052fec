#include <cstdlib>

#include "core/io/files.h"
#include "frontend/play/settings.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace qixlab;
  PlaySettings settings;
  try {
    settings = parseSettings(asText({data, size}), "fuzz");
  } catch (const InputError&) {
    return 0;
  }
  if (parseSettings(formatSettings(settings), "again") != settings) std::abort();
  PlaySettings changed = settings;
  changed.volume = 0;
  changed.bindings.rebind(playCommands().front(), "w");
  const std::string edited = editSettings(std::string(asText({data, size})), "fuzz", settings, changed);
  if (parseSettings(edited, "edited") != changed) std::abort();
  return 0;
}
