#include "cpu_model/assembler/included_files.h"

#include <fmt/format.h>

#include "cpu_model/assembler/data_directives.h"
#include "cpu_model/assembler/statement.h"

namespace qixlab::assembler {

Inclusion& IncludedFiles::record(Inclusion::Kind kind, std::string_view written) {
  const int file = sources_.latestFile();
  assembly_.inclusions.push_back({kind, static_cast<int>(assembly_.lines.size()) - 1, std::string(written),
                                  assembly_.files[file], file});
  return assembly_.inclusions.back();
}

void IncludedFiles::pushSource(Cursor& operand) {
  const std::string_view written = parseQuotedOrBare(operand);
  sources_.pushFile(written);
  record(Inclusion::Kind::Source, written);
}

void IncludedFiles::emitBytes(Cursor& operand) {
  const std::string_view written = parseQuotedOrBare(operand, ",");
  const std::string_view contents = sources_.readBinary(written);
  Inclusion& inclusion = record(Inclusion::Kind::Bytes, written);
  std::tie(inclusion.start, inclusion.length) = emitFilePart(contents, operand, emitter_);
}

const SourcePicture& IncludedFiles::readPicture(Cursor& operand) {
  if (!decode_) throw LineError("pictures cannot be included here");
  const std::string_view written = parseQuotedOrBare(operand, ",");
  const std::string_view contents = sources_.readBinary(written);
  const Inclusion& inclusion = record(Inclusion::Kind::Picture, written);
  const auto [entry, isNew] = pictures_.try_emplace(inclusion.file);
  if (!isNew) return entry->second;
  try {
    entry->second = decode_(contents, inclusion.path);
  } catch (const std::runtime_error& error) {
    throw LineError(error.what());
  }
  pixels_ += entry->second.pens.size();
  if (pixels_ > assembler_limits::kTotalBytes)
    throw LineError(
        fmt::format("the pictures have more than {} pixels in all", assembler_limits::kTotalBytes));
  return entry->second;
}

PictureArea IncludedFiles::parseArea(const SourcePicture& picture, Cursor& operand) {
  PictureArea area{0, 0, picture.width, picture.height};
  if (operand.peek() != ',') return area;
  for (int* field : {&area.x, &area.y, &area.width, &area.height}) {
    if (!operand.accept(",")) operand.failExpecting("all of x,y,width,height");
    *field = emitter_.parseKnown(operand);
  }
  if (std::min({area.x, area.y, area.width, area.height}) < 0 || area.width > picture.width - area.x ||
      area.height > picture.height - area.y) {
    throw LineError(
        fmt::format("that part is not within the picture's {} by {} pixels", picture.width, picture.height));
  }
  return area;
}

PictureArea IncludedFiles::emitPens(Cursor& operand) {
  const SourcePicture& picture = readPicture(operand);
  const PictureArea area = assembly_.inclusions.back().area = parseArea(picture, operand);
  std::string pens;
  for (int x = area.x; x < area.x + area.width; ++x) {
    for (int y = area.y + area.height - 1; y >= area.y; --y)
      pens += static_cast<char>(picture.pens[y * picture.width + x]);
  }
  emitter_.emitBytes(pens);
  return area;
}

int IncludedFiles::emitPalette(Cursor& operand) {
  const std::vector<uint8_t>& palette = readPicture(operand).palette;
  for (const uint8_t colour : palette) emitter_.emitByte(colour);
  return static_cast<int>(palette.size());
}

}  // namespace qixlab::assembler
