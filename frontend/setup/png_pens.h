// A PNG as the board's pens and colours, for INCLUDEPNG and INCLUDEPAL.
#pragma once

#include "cpu_model/assembler/assembler.h"

namespace qixlab {

// A picture with a palette keeps its numbers. In any other, pen 0 is black and whatever is transparent, and
// the board's other colours take pens in the order that they first appear.
SourcePicture decodePngPens(std::string_view bytes, const std::string& name);

}  // namespace qixlab
