#include "core/formats/symbol_file.h"

#include <cstdlib>

#include "core/io/files.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace qixlab;
  isSymbolFile(asText({data, size}));
  std::string text;
  try {
    text = formatSymbolFile(parseSymbolFile(asText({data, size}), "fuzz", CpuId::Video));
  } catch (const InputError&) {
    return 0;
  }
  if (formatSymbolFile(parseSymbolFile(text, "again")) != text) std::abort();
  return 0;
}
