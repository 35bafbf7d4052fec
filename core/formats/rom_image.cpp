#include "core/formats/rom_image.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/formats/text_lines.h"
#include "core/io/files.h"

namespace qixlab {
namespace {

uint64_t bigEndian(std::span<const uint8_t> bytes) {
  return std::accumulate(bytes.begin(), bytes.end(), uint64_t{0},
                         [](uint64_t value, uint8_t byte) { return value << 8 | byte; });
}

// Lines of a mark and hexadecimal bytes, the last of which is a checksum.
class RecordReader {
 public:
  RecordReader(std::string_view text, const std::string& name) : lines_(text, name) {}

  RomImage readSRecords() {
    constexpr size_t kAddressBytes[] = {2, 2, 3, 4};
    while (const std::optional<std::string_view> line = nextRecord("Ss")) {
      const std::vector<uint8_t> record = bytesOf(line->substr(std::min<size_t>(1, line->size())), 1);
      requireSum(record, 0xFF);
      const char type = line->front();
      if (type < '0' || type > '9') lines_.fail("not an S-record");
      if (type == '0' || type > '3') continue;
      const size_t header = 1 + kAddressBytes[type - '0'];
      if (record.size() <= header) lines_.fail("the record is cut short");
      const std::span<const uint8_t> all(record);
      store(bigEndian(all.subspan(1, header - 1)), all.subspan(header, all.size() - header - 1));
    }
    return std::move(image_);
  }

  RomImage readIntelHex() {
    enum Type : uint8_t { Data, End, Segment, StartSegment, UpperAddress, StartAddress };
    constexpr size_t kOverhead = 5;
    uint64_t base = 0;
    while (const std::optional<std::string_view> line = nextRecord(":")) {
      const std::vector<uint8_t> record = bytesOf(*line, kOverhead);
      const uint8_t type = record[3];
      // Some assemblers put the entry address in the last record, and leave it out of the checksum.
      if (type == End) return std::move(image_);
      requireSum(record, 0);
      const std::span<const uint8_t> data = std::span(record).subspan(4, record[0]);
      if (type > StartAddress) lines_.fail(fmt::format("there is no record type {:02X}", type));
      if (type == Data) store(base + bigEndian(std::span(record).subspan(1, 2)), data);
      if (type == Segment || type == UpperAddress)
        base = (bigEndian(data) & 0xFFFF) << (type == Segment ? 4 : 16);
    }
    lines_.fail("cut short: there is no end-of-file record");
  }

 private:
  // Without its mark.
  std::optional<std::string_view> nextRecord(std::string_view marks) {
    while (lines_.next()) {
      const std::string_view line = withoutBlanks(lines_.line());
      if (line.empty()) continue;
      if (marks.find(line[0]) == std::string_view::npos)
        lines_.fail(fmt::format("a record must start with {}", marks[0]));
      return line.substr(1);
    }
    return std::nullopt;
  }

  // The first byte counts all but `uncounted` of them.
  std::vector<uint8_t> bytesOf(std::string_view digits, size_t uncounted) const {
    const std::optional<std::vector<uint8_t>> bytes = hexBytes(digits);
    if (!bytes) lines_.fail("the record is not pairs of hexadecimal digits");
    if (bytes->empty() || bytes->size() != bytes->front() + uncounted)
      lines_.fail("the record is not as long as it says");
    return *bytes;
  }

  void requireSum(const std::vector<uint8_t>& record, uint8_t sum) const {
    if ((std::accumulate(record.begin(), record.end(), 0) & 0xFF) != sum)
      lines_.fail("the checksum is wrong");
  }

  void store(uint64_t address, std::span<const uint8_t> data) {
    if (address + data.size() > image_.bytes.size()) lines_.fail("the record goes past FFFF");
    for (const uint8_t byte : data) {
      if (image_.bytes[address].value_or(byte) != byte)
        lines_.fail(fmt::format("an earlier record put another byte at {:04X}", address));
      image_.bytes[address++] = byte;
    }
  }

  TextLines lines_;
  RomImage image_;
};

// Each segment is 00, a length, an address and the bytes. The file ends with FF, 0000 and the entry address.
std::optional<RomImage> readDecbSegments(std::span<const uint8_t> rest) {
  constexpr size_t kHeader = 5;
  RomImage image;
  bool any = false;
  while (rest.size() > kHeader && rest[0] == 0) {
    const size_t length = bigEndian(rest.subspan(1, 2));
    const size_t address = bigEndian(rest.subspan(3, 2));
    if (length == 0 || kHeader + length > rest.size() || address + length > image.bytes.size()) break;
    std::ranges::copy(rest.subspan(kHeader, length), &image.bytes[address]);
    rest = rest.subspan(kHeader + length);
    any = true;
  }
  if (!any || rest.size() != kHeader || bigEndian(rest.first(3)) != 0xFF0000) return std::nullopt;
  return image;
}

// The first character of a text whose first line is a record, or 0.
char recordMarkOf(std::string_view contents) {
  constexpr size_t kShortestRecord = 10;
  std::string start(contents.substr(0, 4096));
  std::erase(start, '\0');  // so that UTF-16 is known, and refused
  start.erase(0, start.find_first_not_of(" \t\r\n\xEF\xBB\xBF\xFE\xFF"));
  const size_t length = std::min(start.find_first_not_of("0123456789ABCDEFabcdef", 1), start.size());
  return length >= kShortestRecord && contents[0] != '\0' ? start[0] : '\0';
}

std::optional<RomImage> readAddressedImage(std::string_view contents, const std::string& name) {
  const char mark = recordMarkOf(contents);
  if (mark == 'S' || mark == 's') return RecordReader(contents, name).readSRecords();
  if (mark == ':') return RecordReader(contents, name).readIntelHex();
  return readDecbSegments(asBytes(contents));
}

}  // namespace

RomImage parseRomImage(std::string_view contents, const std::string& name, std::optional<uint16_t> address) {
  if (contents.empty()) throw InputError(name, "the file is empty");
  if (std::optional<RomImage> image = readAddressedImage(contents, name)) {
    if (address) throw InputError(name, "it has addresses of its own, so it takes no @ADDRESS");
    return std::move(*image);
  }
  RomImage image{.isRaw = true};
  if (contents.size() + address.value_or(0) > image.bytes.size()) {
    throw InputError(
        name, fmt::format("its {} bytes do not fit in {:04X}-FFFF", contents.size(), address.value_or(0)));
  }
  std::ranges::copy(asBytes(contents),
                    &image.bytes[address ? *address : image.bytes.size() - contents.size()]);
  return image;
}

}  // namespace qixlab
