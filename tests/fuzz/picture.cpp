// Any bytes are refused or give a whole picture, as a PNG and as a set's decoded copy of one.
#include <cstdlib>

#include "core/formats/png.h"
#include "core/io/files.h"
#include "core/run/source_pictures.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace qixlab;
  const std::string_view bytes = asText({data, size});
  try {
    if (bytes.starts_with("\x89PNG")) {
      const Artwork art = decodeArtwork(bytes, "fuzz");
      if (std::ssize(art.pixels) != int64_t{art.width} * art.height) std::abort();
    } else if (formatDecodedPicture(parseDecodedPicture(bytes, "fuzz")) != bytes) {
      std::abort();
    }
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
