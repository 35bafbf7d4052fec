// A program's sources hold each picture already decoded, so that they assemble where there is no PNG library.
#pragma once

#include "cpu_model/assembler/assembler.h"

namespace qixlab {

// The name, among the sources, of the decoded copy of that picture.
inline std::string decodedPictureName(const std::string& path) { return path + ".pens"; }

// The width and the height in two bytes each, high first; the pens; and the palette.
std::string formatDecodedPicture(const SourcePicture& picture);
SourcePicture parseDecodedPicture(std::string_view bytes, const std::string& name);

}  // namespace qixlab
