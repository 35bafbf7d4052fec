#include "core/run/source_pictures.h"

#include "core/io/files.h"

namespace qixlab {

std::string formatDecodedPicture(const SourcePicture& picture) {
  std::string bytes;
  for (const int side : {picture.width, picture.height})
    bytes += {static_cast<char>(side >> 8), static_cast<char>(side)};
  return bytes.append(asText(picture.pens)).append(asText(picture.palette));
}

SourcePicture parseDecodedPicture(std::string_view bytes, const std::string& name) {
  constexpr size_t kHeaderBytes = 4;
  const std::span<const uint8_t> all = asBytes(bytes);
  if (all.size() < kHeaderBytes) throw InputError(name, "the picture is missing");
  SourcePicture picture{all[0] << 8 | all[1], all[2] << 8 | all[3]};
  const size_t end = kHeaderBytes + static_cast<size_t>(picture.width) * picture.height;
  if (all.size() < end) throw InputError(name, "the picture is cut short");
  picture.pens.assign(all.begin() + kHeaderBytes, all.begin() + static_cast<ptrdiff_t>(end));
  picture.palette.assign(all.begin() + static_cast<ptrdiff_t>(end), all.end());
  return picture;
}

}  // namespace qixlab
