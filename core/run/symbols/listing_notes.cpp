#include "core/run/symbols/listing_notes.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "core/formats/text_lines.h"
#include "core/io/files.h"
#include "core/run/symbols/listed_sources.h"
#include "cpu_model/opcodes/opcodes.h"

namespace qixlab {
namespace {

using Listing = std::vector<ListedLine>;
using Addresses = std::vector<std::optional<uint16_t>>;  // by line

bool isOneOf(const std::string& word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) != 0;
}

bool isEquate(const ListedStatement& statement) { return isOneOf(statement.operation, {"equ", "set"}); }

// A compiler writes its labels as `name equ *`.
bool isConstant(const ListedStatement& statement) {
  return isEquate(statement) && statement.operand != "*" && statement.operand != ".";
}

// Finds where the linker put each line.
class ListingPlacer {
 public:
  ListingPlacer(const Listing& lines, const std::filesystem::path& path, const RomSet& roms, CpuId cpu)
      : lines_(lines), path_(path), rom_(roms.of(cpu)), cpu_(cpu) {
    std::string section;
    for (const ListedLine& line : lines) {
      const ListedStatement statement(line.text);
      if (line.countsFromSection && isOneOf(statement.operation, {"section", "sect", ".area"}))
        section = statement.operand.substr(0, statement.operand.find(','));
      sections_.push_back(isConstant(statement) ? "" : section);
      isObject_ = isObject_ || !section.empty();
      if (isOneOf(statement.operation, {"endsection", "endsect"})) section.clear();
    }
  }

  Addresses place(const std::vector<LinkMap::Section>& linked) const {
    if (isObject_ && linked.empty())
      throw InputError(path_.string(),
                       "this is an object file's listing; give the linker's map with --symbols too");
    std::map<std::string, std::map<std::string, uint16_t>> objects;
    for (const LinkMap::Section& section : linked)
      objects[section.object].emplace(section.name, section.address);
    if (!isObject_) objects = {{"", {}}};

    // The object of the listing's own name, or else the only one with its bytes.
    const auto isNamesake = [&](const auto& object) {
      return std::filesystem::path(object.first).stem() == path_.stem();
    };
    if (std::ranges::any_of(objects, isNamesake)) std::erase_if(objects, std::not_fn(isNamesake));
    std::vector<Addresses> fitting;
    const ListedLine* misfit = nullptr;
    for (const auto& [object, starts] : objects) {
      Addresses addresses = addressesFrom(starts);
      const ListedLine* line = firstMisfit(addresses);
      if (line == nullptr) fitting.push_back(std::move(addresses));
      if (fitting.size() > 1)
        throw InputError(path_.string(),
                         "it fits several of the map's object files; name it after the right one");
      misfit = std::max(misfit, line, std::less());
    }
    if (!fitting.empty()) return fitting.front();
    throw InputError(path_.string(), misfit == nullptr ? 0 : misfit->listingLine,
                     fmt::format("the {} CPU's ROM does not hold this line's bytes; is the listing of "
                                 "another CPU or an older build?",
                                 cpuName(cpu_)));
  }

 private:
  Addresses addressesFrom(const std::map<std::string, uint16_t>& starts) const {
    Addresses addresses;
    for (size_t i = 0; i < lines_.size(); ++i) {
      const auto start = starts.find(sections_[i]);
      const std::optional<uint16_t> offset = lines_[i].address;
      addresses.push_back(sections_[i].empty() ? offset : std::nullopt);
      if (offset && start != starts.end()) addresses.back() = start->second + *offset;
    }
    return addresses;
  }

  // In an object file, what the linker is to fill in is zero.
  const ListedLine* firstMisfit(const Addresses& addresses) const {
    const auto agrees = [&](uint8_t listed, uint8_t held) {
      return listed == held || (isObject_ && listed == 0);
    };
    for (size_t i = 0; i < lines_.size(); ++i) {
      const std::vector<uint8_t>& bytes = lines_[i].bytes;
      const std::optional<uint16_t> address = addresses[i];
      if (bytes.empty()) continue;
      if (!address || *address + bytes.size() > rom_.size()) return &lines_[i];
      const BusDevice device = deviceAt(cpu_, *address);
      if (device == BusDevice::OwnRam || device == BusDevice::SharedRam)
        continue;  // the program copies it there
      if (!std::equal(bytes.begin(), bytes.end(), rom_.begin() + *address, agrees)) return &lines_[i];
    }
    return nullptr;
  }

  const Listing& lines_;
  const std::filesystem::path& path_;
  const RomSet::Space& rom_;
  CpuId cpu_;
  std::vector<std::string> sections_;  // by line; empty where the address is the true one
  bool isObject_ = false;
};

class ListingReader {
 public:
  ListingReader(RomNotes& notes, const std::filesystem::path& path, CpuId cpu)
      : notes_(notes), path_(path), cpu_(cpu), sources_(path, notes.sources) {}

  void read(const Listing& lines, const Addresses& addresses) {
    const std::vector<std::optional<RomNotes::Place>> places = sources_.placesOf(lines);
    for (size_t i = 0; i < lines.size(); ++i) {
      const ListedLine& line = lines[i];
      const ListedStatement statement(line.text);
      if (places[i]) {
        sourceLine_ = places[i];
        if (!cLine_) use_ = 0;
      }
      if (isOneOf(statement.operation, {"section", "sect", "endsection", "endsect"})) leaveC();
      readComment(line);
      if (const std::optional<uint16_t> address = addresses[i]) {
        readName(statement, *address, sizeOfVariable(statement));
        readBytes(line, statement, *address, places[i]);
      }
    }
    sources_.finish();
  }

 private:
  void leaveC() {
    cLine_.reset();
    use_ = 0;
  }

  void readComment(const ListedLine& line) {
    std::string_view words = line.text;
    const std::string_view mark = takeWord(words);
    if (mark.starts_with(";@") && mark.size() > 2) {
      const std::string key(mark.substr(2));
      if (!isOneOf(key, {"disassembly", "source", "line", "use"}))
        waiting_.push_back({key, std::string(words), 0, path_.string(), line.listingLine});
    }
    if (mark != "*") return;
    // CMOC's: "Line game.c:12: for body" and "FUNCTION main(): defined at game.c:9".
    constexpr std::string_view kDefinedAt = ": defined at ";
    const size_t definedAt = words.find(kDefinedAt);
    if (words.starts_with("END FUNCTION ")) {
      leaveC();
    } else if (words.starts_with("FUNCTION ") && definedAt != std::string_view::npos) {
      enterC(words.substr(definedAt + kDefinedAt.size()), words.substr(0, definedAt));
    } else if (words.starts_with("Line ")) {
      const size_t end = std::min(words.find(": "), words.size());
      enterC(words.substr(0, end).substr(4), withoutBlanks(words.substr(std::min(end + 1, words.size()))));
    }
  }

  void enterC(std::string_view where, std::string_view remark) {
    const size_t colon = where.rfind(':');
    if (colon == std::string_view::npos) return;
    const uint32_t number = wholeNumber(where.substr(colon + 1), 10).value_or(0);
    if (number == 0 || number > kMostListedLines) return;
    const RomNotes::Place place = sources_.placeInC(std::string(withoutBlanks(where.substr(0, colon))),
                                                    static_cast<int>(number), remark);
    if (cLine_ != place) use_ = 0;
    cLine_ = place;
  }

  static int sizeOfVariable(const ListedStatement& statement) {
    const std::string_view count = statement.operand;
    const uint32_t number =
        (count.starts_with('$') ? wholeNumber(count.substr(1), 16) : wholeNumber(count, 10)).value_or(1);
    const int unit = isOneOf(statement.operation, {"rmb", ".blkb", ".ds"}) ? 1
                     : statement.operation == "rmd"                        ? 2
                                                                           : 0;
    return unit * static_cast<int>(std::clamp(number, 1U, 0x10000U));
  }

  void readName(const ListedStatement& statement, uint16_t address, int size) {
    std::string name = statement.label == "!" ? "" : importedName(statement.label);
    if (!name.empty() && isConstant(statement)) {
      if (statement.operation == "equ") notes_.constants.push_back({std::move(name), address});
    } else if (!name.empty() &&
               !isOneOf(statement.operation, {"export", "import", "extern", "macro", "struct"})) {
      notes_.entries.push_back({SymbolEntry::Kind::Name, address, std::move(name)});
    }
    if (size == 0) return;
    placeAnnotations(address);
    // A compiler puts the name on the line before.
    if (!notes_.entries.empty() && notes_.entries.back().kind == SymbolEntry::Kind::Name &&
        notes_.entries.back().address == address)
      notes_.entries.back().last = std::min(address + size - 1, 0xFFFF);
  }

  void placeAnnotations(uint16_t address) {
    for (Annotation& annotation : std::exchange(waiting_, {})) {
      annotation.address = address;
      notes_.annotations.push_back(std::move(annotation));
    }
  }

  bool isInstruction(const ListedStatement& statement) const {
    const auto mnemonics = cpu_ == CpuId::Sound ? mnemonics6800() : mnemonics6809();
    return std::ranges::any_of(mnemonics, [&](const Mnemonic& mnemonic) {
      return mnemonic.name == statement.operation ||
             (cpu_ == CpuId::Sound && mnemonic.name == statement.operation + 'a');
    });
  }

  static bool isData(const ListedStatement& statement) {
    return isOneOf(statement.operation,
                   {"fcb", "fdb", "fqb",   "fcc",        "fcn",        "fcs",       "fcv",
                    "fci", "fcz", "fill",  "zmb",        "zmd",        "zmq",       "bsz",
                    "fzb", "rzb", "align", "includebin", "includepng", "includepal"}) ||
           statement.operation.starts_with('.');
  }

  void readBytes(const ListedLine& line, const ListedStatement& statement, uint16_t address,
                 std::optional<RomNotes::Place> place) {
    if (line.bytes.empty()) return;
    placeAnnotations(address);
    if (deviceAt(cpu_, address) != BusDevice::Rom) return;
    const int size = static_cast<int>(line.bytes.size());
    const bool isOneInstruction = isInstruction(statement);
    // A short FCB among instructions is often one itself, so what runs decides.
    constexpr int kLongestInstruction = 5;
    if (isOneInstruction) {
      notes_.entries.push_back({SymbolEntry::Kind::Code, address});
    } else if (isData(statement) && (statement.operation != "fcb" || size > kLongestInstruction)) {
      notes_.entries.push_back(
          {SymbolEntry::Kind::Data, address, "", static_cast<uint16_t>(address + size - 1)});
    }
    RomNotes::Listed& listed = notes_.listed[address] = {size, place};
    // A macro's bytes may all be listed on the line that used it.
    const bool isWholeMacro = !isOneInstruction && !isData(statement);
    if (isWholeMacro) listed.line.reset();
    if (!cLine_ && place && !isWholeMacro) return;
    if (use_ == 0) use_ = address + 1;
    listed.use = cLine_ ? cLine_ : sourceLine_;
    listed.useNumber = listed.use ? use_ : 0;
  }

  RomNotes& notes_;
  const std::filesystem::path& path_;
  CpuId cpu_;
  ListedSources sources_;
  std::vector<Annotation> waiting_;  // for the next byte
  std::optional<RomNotes::Place> sourceLine_;
  std::optional<RomNotes::Place> cLine_;
  int use_ = 0;  // none until it has a byte
};

}  // namespace

void addListing(RomNotes& notes, const std::vector<ListedLine>& lines, const std::filesystem::path& path,
                const std::vector<LinkMap::Section>& sections, const RomSet& roms, CpuId cpu) {
  ListingReader(notes, path, cpu).read(lines, ListingPlacer(lines, path, roms, cpu).place(sections));
}

}  // namespace qixlab
