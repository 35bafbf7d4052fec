#include "core/run/symbols/rom_source.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/io/files.h"
#include "core/run/symbols/rom_labels.h"

namespace qixlab {
namespace {

constexpr int kEndOfSource = 0x10000;

// Where each class starts and ends. A range inside another has its own class.
std::map<uint16_t, std::string> classChanges(const RomNotes& notes, const RomLabels& labels) {
  std::vector<SymbolEntry> ranges;
  for (SymbolEntry entry : notes.entries) {
    if (entry.kind != SymbolEntry::Kind::Class) continue;
    if (!entry.last) entry.last = labels.endOfRoutine(entry.address);
    ranges.push_back(std::move(entry));
  }
  std::ranges::stable_sort(
      ranges, {}, [](const SymbolEntry& range) { return std::pair(range.address, -range.last.value_or(0)); });
  std::map<uint16_t, std::string> changes;
  for (const SymbolEntry& range : ranges) {
    const uint16_t last = range.last.value_or(0);
    const auto after = changes.upper_bound(last);
    if (last != 0xFFFF)
      changes.try_emplace(last + 1, after == changes.begin() ? "other" : std::prev(after)->second);
    changes.erase(changes.lower_bound(range.address), changes.upper_bound(last));
    changes[range.address] = range.text;
  }
  return changes;
}

class RomSourceWriter {
 public:
  RomSourceWriter(const RomCode& code, const RomNotes& notes)
      : code_(code), notes_(notes), labels_(code, notes) {
    for (const SymbolEntry& entry : notes.entries) {
      if (entry.kind == SymbolEntry::Kind::Comment) comments_[entry.address].push_back(entry.text);
      if (entry.kind == SymbolEntry::Kind::Event) marks_.emplace(entry.address, "event " + entry.text);
      if (entry.kind == SymbolEntry::Kind::Name && entry.last)
        sizes_[entry.address] = *entry.last - entry.address + 1;
    }
    for (const Annotation& note : notes.annotations)
      marks_.emplace(note.address, note.key + " " + note.value);
    for (const auto& [address, name] : classChanges(notes, labels_)) marks_.emplace(address, "class " + name);

    for (const auto& [address, unused] : labels_.labels()) breaks_.insert(address);
    for (const auto& [address, unused] : comments_) breaks_.insert(address);
    for (const auto& [address, unused] : marks_) breaks_.insert(address);
    for (const auto& [address, unused] : code.instructions) breaks_.insert(address);
    for (const auto& [address, listed] : notes.listed) breaks_.insert({address, address + listed.size});
    breaks_.insert({code.first, code.firstVector, kEndOfSource});
  }

  std::string write() {
    line("; The {} CPU's ROM, {:04X}-FFFF, for `qixlab asm --cpu {}`.", cpuName(code_.cpu), code_.first,
         code_.cpu == CpuId::Sound ? 6800 : 6809);
    line(";@disassembly");
    for (const RomNotes::Source& source : notes_.sources) line(";@source {}", source.path);
    if (!labels_.equates().empty()) line("");
    for (const auto& [name, value] : labels_.equates()) line("{:23} equ     ${:04X}", name + ':', value);
    writeVariables();
    line("\n        org     ${:04X}", code_.first);
    for (int address = code_.first; address < kEndOfSource;) {
      writeHeading(address);
      const auto instruction = code_.instructions.find(address);
      address += instruction == code_.instructions.end() ? writeData(address)
                                                         : writeInstruction(address, instruction->second);
    }
    return std::move(text_);
  }

 private:
  template <class... Arguments>
  void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    text_ += fmt::format(format, std::forward<Arguments>(arguments)...) + '\n';
  }

  int nextBreak(int address) const { return *breaks_.upper_bound(address); }

  // Ends with its address, and the comments on its bytes.
  int statement(int address, int size, std::string_view operation, std::string_view operand,
                std::string remark = "") {
    for (auto comment = comments_.lower_bound(address);
         comment != comments_.end() && comment->first < address + size; ++comment)
      remark += fmt::format("  {}", fmt::join(comment->second, "; "));
    line("        {:7} {:23} ; {:04X}{}", operation, operand, address, remark);
    return size;
  }

  void writeVariables() {
    constexpr int kLongestValue = 4;  // a wider gap between two names may be free, or a stack
    int next = -1;
    for (int address = *breaks_.begin(); address < code_.first; address = nextBreak(address)) {
      if (address != next) line("\n        org     ${:04X}", address);
      writeHeading(address);
      next = nextBreak(address);
      if (const auto size = sizes_.find(address); size != sizes_.end()) {
        next = std::min(next, address + size->second);
      } else if (!notes_.hasLinkMap || next - address > kLongestValue) {
        next = address + 1;
      }
      statement(address, next - address, "rmb", std::to_string(next - address));
    }
  }

  // All that comes before the statement at `address`.
  void writeHeading(int address) {
    const auto listed = notes_.listed.find(address);
    const bool isListed = listed != notes_.listed.end();
    if (isListed) listedEnd_ = address + listed->second.size;
    const int use = isListed ? listed->second.useNumber : address < listedEnd_ ? use_ : 0;
    if (use != use_ && use_ != 0 && !notes_.sources.empty()) line(";@use");
    if (labels_.startsRoutine(address)) line("");
    for (; !marks_.empty() && marks_.begin()->first <= address; marks_.erase(marks_.begin()))
      line(";@{}", marks_.begin()->second);
    if (const auto names = labels_.labels().find(address); names != labels_.labels().end()) {
      for (const std::string& name : names->second) line("{}:", name);
    }
    const bool startsUse = std::exchange(use_, use) != use;
    if (!isListed || notes_.sources.empty()) return;
    if (const auto place = listed->second.use; place && startsUse)
      line(";@use {} {}", place->source, place->line);
    if (const auto place = listed->second.line) line(";@line {} {}", place->source, place->line);
  }

  int writeBytes(int address, int count, std::string remark = "") {
    return statement(address, count, "fcb",
                     fmt::format("${:02X}", fmt::join(std::span(code_.bytes).subspan(address, count), ",$")),
                     std::move(remark));
  }

  int writeInstruction(int address, const RomInstruction& instruction) {
    const auto next = code_.instructions.upper_bound(address);
    const int room = next == code_.instructions.end() ? kEndOfSource - address : next->first - address;
    if (!instruction.reassembles || room < instruction.length) {
      return writeBytes(address, std::min(room, instruction.length),
                        instruction.mnemonic == "fcb"
                            ? ""
                            : fmt::format("  {} {}", instruction.mnemonic, instruction.operand));
    }
    std::string operand = instruction.operand;
    if (instruction.mention) {
      const std::string name = labels_.operandFor(*instruction.mention, address);
      // A number that happens to fall inside a routine is seldom an address.
      if (!name.empty() && !(operand.starts_with('#') && name.find('+') != std::string::npos))
        operand.replace(operand.find('$'), 5, name);
    } else if (code_.cpu == CpuId::Sound && operand.starts_with('<')) {
      const std::string name = labels_.operandFor(code_.bytes[address + 1], address);
      if (!name.empty()) operand = '<' + name;
    }
    return statement(address, instruction.length, instruction.mnemonic, operand);
  }

  template <class Matches>
  int runLength(int address, int end, Matches matches) const {
    return std::find_if_not(code_.bytes.begin() + address, code_.bytes.begin() + end, matches) -
           code_.bytes.begin() - address;
  }
  int repeats(int address, int end) const {
    return runLength(address, end, [&](uint8_t byte) { return byte == code_.bytes[address]; });
  }
  int letters(int address, int end) const {
    return runLength(address, end, [](uint8_t byte) { return byte >= ' ' && byte <= 'z' && byte != '"'; });
  }

  int writeData(int address) {
    constexpr int kRow = 8;
    constexpr int kShortestFill = 16;
    constexpr int kLongestText = 48;
    const int end = nextBreak(address);
    if (address >= code_.firstVector && end - address > 1 && address % 2 == 0) return writeVector(address);
    if (const int count = repeats(address, end); count >= kShortestFill)
      return statement(address, count, "fill", fmt::format("${:02X},{}", code_.bytes[address], count));
    if (const int count = letters(address, std::min(end, address + kLongestText)); count >= kRow)
      return statement(address, count, "fcc",
                       fmt::format("\"{}\"", asText(std::span(code_.bytes).subspan(address, count))));
    int stop = address + 1;
    while (stop < std::min(end, address + kRow) && repeats(stop, end) < kShortestFill &&
           letters(stop, end) < kRow)
      ++stop;
    return writeBytes(address, stop - address);
  }

  int writeVector(int address) {
    constexpr std::array<std::string_view, 7> k6809Vectors{"SWI3", "SWI2", "FIRQ", "IRQ",
                                                           "SWI",  "NMI",  "RESET"};
    const uint16_t target = code_.wordAt(address);
    const std::string name = code_.instructions.contains(target) ? labels_.operandFor(target, address) : "";
    // The 6802 has the last four.
    return statement(address, 2, "fdb", name.empty() ? fmt::format("${:04X}", target) : name,
                     fmt::format("  {}", k6809Vectors[k6809Vectors.size() - (kEndOfSource - address) / 2]));
  }

  const RomCode& code_;
  const RomNotes& notes_;
  RomLabels labels_;
  std::map<int, std::vector<std::string>> comments_;
  std::multimap<int, std::string> marks_;  // the annotations still to be written
  std::map<int, int> sizes_;
  std::set<int> breaks_;  // where a line of data must end
  int listedEnd_ = 0;
  int use_ = 0;
  std::string text_;
};

}  // namespace

std::string formatRomSource(const RomCode& code, const RomNotes& notes) {
  return RomSourceWriter(code, notes).write();
}

Program programWithNotes(const RunSetup& setup, const ProgramNotes& notes) {
  constexpr int64_t kAfterReplay = 300;
  constexpr int64_t kLongestRun = 6000;
  const Program& program = setup.program;
  const std::vector<CodeTrace> traces =
      traceCode(setup, std::min(setup.replay.length() + kAfterReplay, kLongestRun),
                notes[cpuIndex(CpuId::Sound)].has_value());
  const auto sources =
      std::make_shared<ProgramSources>(program.sources() ? *program.sources() : ProgramSources{});
  for (const CpuId cpu : kCpus) {
    std::optional<RomNotes> own = notes[cpuIndex(cpu)];
    if (!own && cpu != CpuId::Sound && !program.symbols(cpu)) own.emplace();
    if (!own) continue;
    // Two CPUs' listings may each have a main.s.
    for (auto& [path, text] : own->sources) {
      while (sources->files.try_emplace(path, text).first->second != text)
        path += fmt::format("~{}", cpuName(cpu));
    }
    const std::string& main = sources->mains[cpuIndex(cpu)] = fmt::format("{}-rom.asm", cpuName(cpu));
    sources->files[main] =
        formatRomSource(RomCode(program.roms(), cpu, traces[cpuIndex(cpu)], *own, Guessing::On), *own);
  }
  return {program.name(), program.roms(), sources};
}

}  // namespace qixlab
