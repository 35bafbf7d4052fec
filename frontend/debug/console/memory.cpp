// The console's commands that find, fill and dump memory.
#include <fmt/format.h>

#include <algorithm>

#include "core/debug/locations.h"
#include "core/io/destination.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"
#include "frontend/debug/console/console.h"

namespace qixlab::debug {
namespace {

constexpr size_t kAbsent = std::string_view::npos;

// Takes "WORD REST" off the end of `operands`, unless the word is in quotes.
std::string_view takeClause(std::string_view& operands, const std::string& word) {
  const std::string lower = lowerCase(operands);
  for (size_t at = lower.find(" " + word + " "); at != kAbsent; at = lower.find(" " + word + " ", at + 1)) {
    if (std::ranges::count(operands.substr(0, at), '"') % 2 != 0) continue;
    const std::string_view clause = trimmed(operands.substr(at + word.size() + 2));
    operands = trimmed(operands.substr(0, at));
    return clause;
  }
  return {};
}

// Expressions and "text", with commas between.
std::vector<uint8_t> valuesIn(const Debugger& debugger, std::string_view list, bool words) {
  std::vector<uint8_t> bytes;
  for (list = trimmed(list); !list.empty();) {
    size_t end = 0;
    if (list.starts_with('"')) {
      end = list.find('"', 1);
      if (end == kAbsent) throw Refusal("the text has no closing quote");
      bytes.insert(bytes.end(), list.begin() + 1, list.begin() + end++);
    } else {
      end = std::min(findOutsideBrackets(list, ","), list.size());
      const int64_t value = debugger.parse(list.substr(0, end)).at(debugger.now());
      if (const int64_t limit = words ? 0x10000 : 0x100; value >= limit || value < -limit / 2)
        throw Refusal(formatValue(value) +
                      (words ? " does not fit in 16 bits" : " is no byte; /w takes words"));
      if (words) bytes.push_back(value >> 8);
      bytes.push_back(value);
    }
    list = trimmed(list.substr(end));
    if (!list.empty() && !list.starts_with(',')) throw Refusal("expected a comma at " + quotedWord(list));
    if (!list.empty()) list = trimmed(list.substr(1));
  }
  if (bytes.empty()) throw Refusal("give one value at least");
  return bytes;
}

std::vector<uint8_t> contentsOf(const Moment& moment, const Bytes& bytes) {
  std::vector<uint8_t> contents(bytes.count);
  for (int offset = 0; offset < bytes.count; ++offset) contents[offset] = moment.peek(bytes, offset);
  return contents;
}

// Without the devices, whose registers repeat, or the window on video RAM.
std::vector<Bytes> ramAndRomOf(CpuId cpu) {
  std::vector<Bytes> areas;
  for (const BusRange& range : addressMap(cpu)) {
    if (range.device != BusDevice::SharedRam && range.device != BusDevice::OwnRam &&
        range.device != BusDevice::Rom)
      continue;
    if (areas.empty() || areas.back().address + areas.back().count != range.first)
      areas.push_back({cpu, range.first, 0});
    areas.back().count += static_cast<int>(range.size());
  }
  return areas;
}

std::string describeByte(const Symbols& symbols, const Bytes& area, uint16_t address) {
  return area.pixels ? fmt::format("pixel({},{})", address >> 8, 255 - (address & 0xFF))
                     : describeAddress(symbols, area.cpu, address);
}

}  // namespace

bool Console::takeWordSize(Text& operands) {
  const std::string size = operands.starts_with('/') ? takeWord(operands) : "/b";
  if (size != "/b" && size != "/w" && size != "/h") throw Refusal("the sizes are /b and /w");
  return size != "/b";
}

Reply Console::find(Text operands) const {
  constexpr int kMostListed = 100;
  const bool words = takeWordSize(operands);
  const Text place = takeClause(operands, "in");
  const std::vector<uint8_t> wanted = valuesIn(debugger_, operands, words);
  Reply reply;
  int found = 0;
  for (const Bytes& area : place.empty() ? ramAndRomOf(debugger_.focus())
                                         : std::vector{bytesNamed(debugger_, place, debugger_.focus())}) {
    const std::vector<uint8_t> held = contentsOf(debugger_.now(), area);
    for (size_t at = asText(held).find(asText(wanted)); at != kAbsent;
         at = asText(held).find(asText(wanted), at + 1)) {
      if (++found <= kMostListed)
        reply.text += describeByte(debugger_.symbols(), area, area.address + at) + "\n";
    }
  }
  reply.text += found == 0 ? "Not found.\n"
                           : fmt::format("{} found{}.\n", found,
                                         found > kMostListed
                                             ? fmt::format(", of which these are the first {}", kMostListed)
                                             : "");
  return reply;
}

Reply Console::fill(Text operands) {
  const bool words = takeWordSize(operands);
  const Text values = takeClause(operands, "with");
  if (values.empty()) throw Refusal("write fill BYTES with VALUES");
  const Bytes area = bytesNamed(debugger_, operands, debugger_.focus());
  const std::vector<uint8_t> pattern = valuesIn(debugger_, values, words);
  if (std::ssize(pattern) > area.count)
    throw Refusal(fmt::format("the values take {} bytes, and that is only {}", pattern.size(), area.count));
  std::vector<uint8_t> bytes(area.count);
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = pattern[i % pattern.size()];
  debugger_.setBytes(area, bytes);
  return {fmt::format("Filled {} byte{} from {}.\n", area.count, area.count == 1 ? "" : "s",
                      describeByte(debugger_.symbols(), area, area.address)),
          Stop{}};
}

Reply Console::dump(Text operands) const {
  const Text path = takeClause(operands, "to");
  if (path.empty()) throw Refusal("write dump BYTES to FILE");
  const Bytes area = bytesNamed(debugger_, operands, debugger_.focus());
  save(path, asText(contentsOf(debugger_.now(), area)));
  return {fmt::format("Wrote {} byte{}.\n", area.count, area.count == 1 ? "" : "s")};
}

// An editor's session runs over standard output.
void Console::save(Text path, Text bytes) const {
  if (path.size() > 1 && path.starts_with('"') && path.ends_with('"')) path = path.substr(1, path.size() - 2);
  if (session_.isForEditor() && destinationOf(path).descriptor) throw Refusal("give the name of a file");
  refuseClashes(session_.setup().inputs, {path});
  writeFile(path, bytes);
}

}  // namespace qixlab::debug
