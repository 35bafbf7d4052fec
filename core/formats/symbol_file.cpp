#include "core/formats/symbol_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/formats/text_lines.h"
#include "core/io/word_lines.h"

namespace qixlab {
namespace {

using EntryKind = SymbolEntry::Kind;

constexpr std::string_view kSymbolFileHeader = "qixlab-symbols";
constexpr uint32_t kSymbolFileVersion = 1;
constexpr std::array<std::string_view, 6> kEntryKinds{"name", "comment", "class", "event", "code", "data"};

std::string_view beforeRemark(std::string_view text) { return withoutBlanks(text.substr(0, text.find('#'))); }

class SymbolFileReader {
 public:
  SymbolFileReader(std::string_view text, const std::string& name, std::optional<CpuId> cpu)
      : lines_(text, name), cpu_(cpu) {}

  SymbolFile read() {
    while (lines_.next()) {
      std::string_view words = beforeRemark(lines_.line());
      const std::string first = lowerCase(takeWord(words));
      if (first == kSymbolFileHeader) {
        if (wholeNumber(words, 10) != kSymbolFileVersion) {
          lines_.fail(fmt::format("this qixlab reads symbol format {}, not {}", kSymbolFileVersion,
                                  quotedWord(words)));
        }
      } else if (first == "roms") {
        file_.romChecksum = wholeNumber(words, 16);
        if (!file_.romChecksum) lines_.fail(quotedWord(words) + " is not a checksum in hexadecimal");
      } else if (first == "cpu") {
        readCpu(words);
      } else if (!first.empty()) {
        add(readEntry(first, words));
      }
    }
    return std::move(file_);
  }

 private:
  void readCpu(std::string_view word) {
    const auto found = std::ranges::find(kCpus, lowerCase(word), cpuName);
    if (found == kCpus.end()) lines_.fail(quotedWord(word) + " is not data, video or sound");
    cpu_ = *found;
  }

  uint16_t readAddress(std::string_view word) const {
    if (const std::optional<uint16_t> address = hexAddress(word)) return *address;
    lines_.fail(quotedWord(word) + " is not an address in hexadecimal, from 0000 to FFFF");
  }

  SymbolEntry readEntry(std::string_view range, std::string_view words) const {
    const size_t dash = range.find('-');
    SymbolEntry entry{.address = readAddress(range.substr(0, dash)), .line = lines_.number()};
    if (dash != std::string_view::npos) entry.last = readAddress(range.substr(dash + 1));
    if (entry.last && *entry.last < entry.address) lines_.fail("the range ends before it starts");

    const std::string_view kind = takeWord(words);
    const auto found = std::ranges::find(kEntryKinds, lowerCase(kind));
    if (found == kEntryKinds.end()) {
      lines_.fail("after the address comes name, comment, class, event, code or data, and not " +
                  quotedWord(kind));
    }
    entry.kind = static_cast<EntryKind>(found - kEntryKinds.begin());
    const bool takesText = entry.kind != EntryKind::Code && entry.kind != EntryKind::Data;
    if (entry.kind == EntryKind::Comment) {
      // Its text may well have a # in it.
      const std::string_view afterKind = lines_.line().substr(kind.end() - lines_.line().begin());
      entry.text = withoutBlanks(afterKind);
    } else if (words.empty() == takesText) {
      lines_.fail(takesText ? fmt::format("the {} is missing", *found) : "unexpected " + quotedWord(words));
    } else {
      entry.text = entry.kind == EntryKind::Name ? std::string(words) : lowerCase(words);
    }
    if (entry.last && entry.kind == EntryKind::Event) lines_.fail("an event has one address, and no range");
    return entry;
  }

  void add(SymbolEntry entry) {
    if (!cpu_) lines_.fail("which CPU is this for? Put `cpu data`, `cpu video` or `cpu sound` above it");
    if (++entries_ > symbol_limits::kEntries)
      lines_.fail(fmt::format("more than {} entries", symbol_limits::kEntries));
    if (entry.kind == EntryKind::Name) {
      if (!isSymbolName(entry.text)) {
        lines_.fail(
            fmt::format("{} is not a name: use up to {} letters, digits, _ and ., with no digit first",
                        quotedWord(entry.text), symbol_limits::kNameLength));
      }
      const uint16_t earlier = addresses_.try_emplace({*cpu_, entry.text}, entry.address).first->second;
      if (earlier != entry.address && entry.text.find('@') == std::string::npos)
        lines_.fail(fmt::format("{} already names {:04X}", quotedWord(entry.text), earlier));
    }
    file_.of(*cpu_).push_back(std::move(entry));
  }

  TextLines lines_;
  std::optional<CpuId> cpu_;
  SymbolFile file_;
  size_t entries_ = 0;
  std::map<std::pair<CpuId, std::string>, uint16_t> addresses_;
};

}  // namespace

bool isSymbolName(std::string_view name) {
  constexpr std::string_view kAllowed = "abcdefghijklmnopqrstuvwxyz0123456789_.@";
  return !name.empty() && name.size() <= symbol_limits::kNameLength && (name[0] < '0' || name[0] > '9') &&
         name != "." && lowerCase(name).find_first_not_of(kAllowed) == std::string::npos;
}

std::string formatSymbolFile(const SymbolFile& file) {
  std::string text = fmt::format("{} {}\n", kSymbolFileHeader, kSymbolFileVersion);
  if (file.romChecksum) text += fmt::format("roms {:08x}\n", *file.romChecksum);
  for (const CpuId cpu : kCpus) {
    std::vector<SymbolEntry> entries = file.of(cpu);
    if (!entries.empty()) text += fmt::format("\ncpu {}\n", cpuName(cpu));
    std::ranges::stable_sort(entries, {}, &SymbolEntry::address);
    for (SymbolEntry& entry : entries) {
      std::ranges::replace_if(
          entry.text, [](char letter) { return letter == '\n' || letter == '\r'; }, ' ');
      text += withoutBlanks(fmt::format("{:04X}{:5}  {:8} {}", entry.address,
                                        entry.last ? fmt::format("-{:04X}", *entry.last) : "",
                                        kEntryKinds[static_cast<size_t>(entry.kind)], entry.text));
      text += '\n';
    }
  }
  return text;
}

bool isSymbolFile(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return false;
  for (TextLines lines(text, ""); lines.next();) {
    std::string_view words = beforeRemark(lines.line());
    if (words.empty()) continue;
    const std::string first = lowerCase(takeWord(words));
    const std::string second = lowerCase(takeWord(words));
    return first == kSymbolFileHeader || ((first == "cpu" || first == "roms") && words.empty()) ||
           (hexAddress(first.substr(0, first.find('-'))) && std::ranges::count(kEntryKinds, second) != 0);
  }
  return false;
}

SymbolFile parseSymbolFile(std::string_view text, const std::string& name, std::optional<CpuId> firstCpu) {
  return SymbolFileReader(text, name, firstCpu).read();
}

}  // namespace qixlab
