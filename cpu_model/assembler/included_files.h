#pragma once

#include "cpu_model/assembler/emitter.h"
#include "cpu_model/assembler/source_stack.h"

namespace qixlab::assembler {

// The directives that name another file. Each reads its operand, and adds to Assembly::inclusions.
class IncludedFiles {
 public:
  IncludedFiles(Assembly& assembly, SourceStack& sources, Emitter& emitter, const PictureDecoder& decode)
      : assembly_(assembly), sources_(sources), emitter_(emitter), decode_(decode) {}

  void pushSource(Cursor& operand);
  void emitBytes(Cursor& operand);
  // In the order of video RAM: columns from the left, each from the bottom up.
  PictureArea emitPens(Cursor& operand);
  // Returns the number of colours.
  int emitPalette(Cursor& operand);

 private:
  Inclusion& record(Inclusion::Kind kind, std::string_view written);
  const SourcePicture& readPicture(Cursor& operand);
  PictureArea parseArea(const SourcePicture& picture, Cursor& operand);

  Assembly& assembly_;
  SourceStack& sources_;
  Emitter& emitter_;
  const PictureDecoder& decode_;
  std::map<int, SourcePicture> pictures_;  // By file.
  size_t pixels_ = 0;
};

}  // namespace qixlab::assembler
