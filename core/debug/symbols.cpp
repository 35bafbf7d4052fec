#include "core/debug/symbols.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/io/file_clashes.h"
#include "core/io/word_lines.h"

namespace qixlab::debug {
namespace {

bool endsWithParts(std::string_view path, std::string_view tail) {
  return path.ends_with(tail) && path.size() > tail.size() && path[path.size() - tail.size() - 1] == '/';
}

std::filesystem::path wholePath(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
}

// The instruction on that line, or the first that a macro used there gives.
const AssembledLine* firstInstructionOf(const Assembly& assembly, size_t index) {
  const std::vector<AssembledLine>& lines = assembly.lines;
  const AssembledLine& line = lines[index];
  if (line.isInstruction) return &line;
  for (size_t i = index + 1; i < lines.size() && lines[i].fromMacro; ++i) {
    if (lines[i].bodyFile == line.bodyFile && lines[i].bodyLine == line.bodyLine + 1) break;
    if (lines[i].isInstruction) return &lines[i];
  }
  return nullptr;
}

}  // namespace

Symbols::Symbols(const Program& program) : generated_(program) {
  for (const CpuId cpu : kCpus) {
    cpus_.push_back(index(program.symbols(cpu)));
    if (assembly(cpu) == nullptr) continue;
    // A user's fill is assembled by its whole path, and then goes by the one that was given.
    for (const std::string& file : assembly(cpu)->files) {
      std::optional<std::string> text;
      if (program.sources()) text = readerOf(*program.sources())(file);
      if (!text && program.sources()) text = readerOf(*program.sources())(wholePath(file).generic_string());
      texts_.try_emplace(file, text.value_or(""));
    }
  }
}

Symbols::OfCpu Symbols::index(const std::shared_ptr<const Assembly>& assembly) {
  OfCpu of{assembly, Labels(assembly.get())};
  if (!assembly) return of;
  for (const Symbol& symbol : assembly->symbols) of.byFoldedName.emplace(lowerCase(symbol.name), &symbol);
  int use = CodeLine::kNoMacro;
  bool begun = false;
  for (const AssembledLine& line : assembly->lines) {
    if (!line.fromMacro) {
      use = static_cast<int>(of.useOfLine.size());
      begun = false;
    }
    of.useOfLine.push_back(line.fromMacro ? use : CodeLine::kNoMacro);
    of.startsUse.push_back(line.fromMacro && !begun);
    begun = begun || line.isInstruction;
  }
  return of;
}

const Symbol* Symbols::find(CpuId cpu, std::string_view name, uint16_t pc) const {
  const auto [first, end] = cpus_[cpuIndex(cpu)].byFoldedName.equal_range(lowerCase(name));
  const auto rank = [&](const auto& entry) {
    return std::pair(entry.second->name != name, std::abs(int64_t{entry.second->value} - pc));
  };
  return first == end ? generated_.find(cpu, name) : std::ranges::min_element(first, end, {}, rank)->second;
}

std::vector<std::string> Symbols::namesStarting(std::string_view prefix) const {
  std::set<std::string> names;
  for (const OfCpu& of : cpus_) {
    for (const auto& [folded, symbol] : of.byFoldedName) {
      if (symbol->kind != SymbolKind::Local && symbol->name.starts_with(prefix)) names.insert(symbol->name);
    }
  }
  return {names.begin(), names.end()};
}

std::optional<CodeLine> Symbols::lineAt(CpuId cpu, uint16_t address) const {
  const OfCpu& of = cpus_[cpuIndex(cpu)];
  if (!of.assembly || !of.assembly->written(address)) return std::nullopt;
  const int index = of.assembly->lineIndexByAddress[address];
  const AssembledLine& line = of.assembly->lines[index];
  const std::vector<std::string>& files = of.assembly->files;
  return CodeLine{{files[line.bodyFile], line.bodyLine},
                  {files[line.file], line.line},
                  of.useOfLine[index],
                  of.startsUse[index]};
}

LineSites Symbols::sitesOf(std::string_view file, int line) const {
  std::map<int, std::vector<Site>> byLine;
  int firstData = INT32_MAX;
  for (const CpuId cpu : kCpus) {
    const Assembly* code = assembly(cpu);
    for (size_t i = 0; code != nullptr && i < code->lines.size(); ++i) {
      const AssembledLine& candidate = code->lines[i];
      if (candidate.bodyLine < line || code->files[candidate.bodyFile] != file) continue;
      if (const AssembledLine* instruction = firstInstructionOf(*code, i)) {
        byLine[candidate.bodyLine].push_back({cpu, instruction->address, candidate.fromMacro});
      } else if (candidate.size > 0) {
        firstData = std::min(firstData, candidate.bodyLine);
      }
    }
  }
  if (line < 1 || byLine.empty() || firstData < byLine.begin()->first)
    throw Refusal(fmt::format("{}:{}: no instruction is on this line or follows it", file, line));
  return {byLine.begin()->first, byLine.begin()->second};
}

std::string_view Symbols::findFile(const std::string& typed, CpuId preferred) const {
  const std::string name = std::filesystem::path(typed).generic_string();
  const std::filesystem::path whole = wholePath(name);
  std::vector<std::string_view> found;
  for (const auto& [file, text] : texts_) {
    if (file == name || wholePath(file) == whole || isSameFile(file, name)) return file;
    // The second is for a copy on disk of a source that the program carries inside it.
    if (endsWithParts(file, name) || (endsWithParts(name, file) && !std::filesystem::exists(wholePath(file))))
      found.emplace_back(file);
  }
  if (found.empty()) throw Refusal(fmt::format("the program has no source file {}", quotedWord(name)));
  std::vector<std::string_view> own = found;
  std::erase_if(own, [&](std::string_view file) {
    return assembly(preferred) == nullptr || std::ranges::count(assembly(preferred)->files, file) == 0;
  });
  if (found.size() == 1 || own.size() == 1) return found.size() == 1 ? found.front() : own.front();
  throw Refusal(fmt::format("{} could be {}", quotedWord(name), fmt::join(found, " or ")));
}

std::optional<std::string> Symbols::text(Place place) const {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const auto file = texts_.find(place.file);
  if (file == texts_.end() || place.line < 1) return std::nullopt;
  std::string_view rest = file->second;
  if (rest.starts_with(kByteOrderMark)) rest.remove_prefix(kByteOrderMark.size());
  for (int line = 1; !rest.empty(); ++line) {
    const size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
    if (line == place.line) return std::string(rest.substr(0, end));
    rest.remove_prefix(std::min(rest.size(), end + (rest.substr(end).starts_with("\r\n") ? 2 : 1)));
  }
  return std::nullopt;
}

}  // namespace qixlab::debug
