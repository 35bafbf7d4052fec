#include "core/formats/rom_image.h"

#include "core/io/files.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace qixlab;
  try {
    parseRomImage(asText({data, size}), "fuzz");
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
