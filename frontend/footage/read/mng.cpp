#include "frontend/footage/read/mng.h"

#include <fmt/format.h>

#include "core/io/files.h"

namespace qixlab {
namespace {

constexpr size_t kMngChunkStart = 8;  // length and type
constexpr size_t kMngChunkEnd = 4;    // checksum

uint32_t mngNumber(std::string_view bytes, size_t at) {
  uint32_t value = 0;
  for (const uint8_t byte : asBytes(bytes.substr(at, 4))) value = value << 8 | byte;
  return value;
}

}  // namespace

MngReader::MngReader(std::istream& bytes, std::string name) : bytes_(bytes), name_(std::move(name)) {
  constexpr size_t kHeaderSize = 28;
  constexpr uint32_t kLongestSide = 8192;
  constexpr uint32_t kHighestRate = 1000;
  bytes_.ignore(kMngSignature.size());
  std::string header;
  if (appendChunk(header) != "MHDR" || header.size() != kMngChunkStart + kHeaderSize + kMngChunkEnd) {
    throw InputError(name_, "truncated or damaged inside its MNG header");
  }
  const auto field = [&](size_t index, uint32_t most, std::string_view what) {
    const uint32_t value = mngNumber(header, kMngChunkStart + 4 * index);
    if (value != 0 && value <= most) return static_cast<int>(value);
    throw InputError(name_, fmt::format("its {} is {}, not from 1 to {}", what, value, most));
  };
  format_.codec = "mng";
  format_.width = field(0, kLongestSide, "width");
  format_.height = field(1, kLongestSide, "height");
  format_.rate = field(2, kHighestRate, "frame rate");
  format_.rgb = true;
}

std::string MngReader::appendChunk(std::string& to) {
  const auto append = [&](size_t count) {
    to.resize(to.size() + count);
    return bytes_.read(&to[to.size() - count], static_cast<std::streamsize>(count)).good();
  };
  const size_t start = to.size();
  if (!append(kMngChunkStart)) return "";
  const size_t length = mngNumber(to, start);
  if (start + length > kLargestPngFrame) {
    throw InputError(name_, fmt::format("damaged: a frame is over the limit of {} bytes", kLargestPngFrame));
  }
  return append(length + kMngChunkEnd) ? to.substr(start + 4, 4) : "";
}

bool MngReader::next(std::string& png) {
  png = kPngSignature;
  for (bool started = false; !complete_;) {
    const std::string type = appendChunk(png);
    if (type.empty()) return false;
    complete_ = type == "MEND";
    started = started || type == "IHDR";
    if (!started) png = kPngSignature;
    if (started && type == "IEND") return true;
  }
  return false;
}

}  // namespace qixlab
