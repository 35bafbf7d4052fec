#include "core/run/symbols/listed_sources.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/formats/text_lines.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"
#include "cpu_model/assembler/assembler.h"

namespace qixlab {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLwasmNameColumn = 17;
constexpr size_t kMostListedFiles = 1000;

std::string withoutAnyBlanks(std::string_view text) {
  std::string letters(text);
  std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '\t'; });
  return letters;
}

std::optional<std::string> textOnDisk(const fs::path& path) {
  if (std::error_code unreadable; !fs::is_regular_file(path, unreadable)) return std::nullopt;
  std::optional<std::string> text = readSourceFile(path.string());
  if (text && (text->size() > assembler_limits::kFileBytes || text->find('\0') != std::string::npos))
    text.reset();
  return text;
}

// A listing turns tabs into spaces.
bool readsAs(const std::string& text, const std::map<int, std::string>& listed) {
  auto wanted = listed.begin();
  for (TextLines lines(text, ""); wanted != listed.end() && lines.next();) {
    if (lines.number() != wanted->first) continue;
    if (withoutAnyBlanks(lines.line()) != withoutAnyBlanks(wanted->second)) return false;
    ++wanted;
  }
  return wanted == listed.end();
}

}  // namespace

std::vector<std::optional<RomNotes::Place>> ListedSources::placesOf(const std::vector<ListedLine>& lines) {
  std::vector<File> files;
  std::vector<size_t> open;  // the files being read, innermost last
  std::set<std::string> operations;
  std::vector<std::optional<RomNotes::Place>> places;
  ListedStatement before("");
  for (const ListedLine& line : lines) {
    const auto lastLine = [&](size_t file) { return files[file].lines.rbegin()->first; };
    // lwasm gives a macro's name in place of a file's.
    const bool repeats = !open.empty() && files[open.back()].spelling == line.file &&
                         lastLine(open.back()) == line.line && !before.operation.starts_with("incl");
    const bool fromMacro =
        line.fromMacro || repeats || line.line == 0 || operations.contains(lowerCase(line.file));
    const ListedStatement previous = std::exchange(before, ListedStatement(line.text));
    if (!before.operation.empty()) operations.insert(before.operation.substr(0, kLwasmNameColumn));
    places.emplace_back();
    if (fromMacro) continue;

    // Cut names can be alike, so the line numbers must also follow on.
    auto file = std::find_if(open.rbegin(), open.rend(), [&](size_t index) {
      return files[index].spelling == line.file && lastLine(index) + 1 == line.line;
    });
    if (file == open.rend()) {
      file = std::find_if(open.rbegin(), open.rend(), [&](size_t index) {
        return files[index].spelling == line.file && lastLine(index) < line.line;
      });
    }
    if (file != open.rend()) {
      open.erase(file.base(), open.end());
    } else {
      if (files.size() == kMostListedFiles)
        throw InputError(listing_.string(), line.listingLine,
                         fmt::format("more than {} included files", kMostListedFiles));
      const bool isIncluded = previous.operation.starts_with("incl") || previous.operation == "use";
      open.push_back(files.size());
      files.push_back(
          {line.file, isIncluded && previous.operand.starts_with(line.file) ? previous.operand : line.file});
    }
    files[open.back()].lines[line.line] = line.text;
    places.back() = {static_cast<int>(open.back()), line.line};
  }

  std::vector<int> sourceOfFile;
  sourceOfFile.reserve(files.size());
  for (const File& file : files) sourceOfFile.push_back(addSource(file));
  for (std::optional<RomNotes::Place>& place : places) {
    if (place) place->source = sourceOfFile[place->source];
  }
  return places;
}

std::vector<fs::path> ListedSources::candidatesFor(const File& file) const {
  const fs::path folder = listing_.parent_path();
  const fs::path name = file.name;
  std::vector<fs::path> candidates{folder / name, name, folder / name.filename()};
  const auto addStarting = [&](const fs::path& place, const std::string& start) {
    std::set<fs::path> found;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(place / ".", unreadable)) {
      if (entry.path().filename().string().starts_with(start)) found.insert(place / entry.path().filename());
    }
    candidates.insert(candidates.end(), found.begin(), found.end());
  };
  if (file.name.size() == kLwasmNameColumn) {
    addStarting(folder / name.parent_path(), name.filename().string());
    addStarting(name.parent_path(), name.filename().string());
  }
  addStarting(folder, listing_.stem().string() + ".");
  return candidates;
}

int ListedSources::addSource(const File& file) {
  for (const fs::path& path : candidatesFor(file)) {
    std::optional<std::string> text = textOnDisk(path);
    if (text && readsAs(*text, file.lines))
      return addSource(resolveOnDisk(path.generic_string()), std::move(*text));
  }
  const fs::path name = file.name;
  const fs::path shown = !name.has_filename() ? listing_.filename()
                         : name.is_absolute() ? name.filename()
                                              : name;
  return addSource(resolveBySpelling(shown.generic_string()), joined(file.lines));
}

int ListedSources::addSource(std::string path, std::string text) {
  std::ranges::replace_if(
      path, [](unsigned char letter) { return letter < ' ' || letter == '\\'; }, '_');
  std::string name(withoutBlanks(path));
  for (int copy = 2;; name = fmt::format("{}~{}", withoutBlanks(path), copy++)) {
    const auto found = std::ranges::find(sources_, name, &RomNotes::Source::path);
    if (found == sources_.end()) break;
    if (!text.empty() && found->text == text) return static_cast<int>(found - sources_.begin());
  }
  sources_.push_back({name, std::move(text)});
  return static_cast<int>(sources_.size()) - 1;
}

std::string ListedSources::joined(const Lines& lines) {
  std::string text;
  int written = 0;
  for (const auto& [number, line] : lines) {
    text.append(number - 1 - written, '\n').append(line).push_back('\n');
    written = number;
  }
  rebuiltBytes_ += text.size();
  if (rebuiltBytes_ > symbol_limits::kFileBytes)
    throw InputError(listing_.string(),
                     fmt::format("its sources are larger than {} MiB", symbol_limits::kFileBytes >> 20));
  return text;
}

RomNotes::Place ListedSources::placeInC(const std::string& file, int line, std::string_view remark) {
  // With no name, it is the file of the remark before.
  if (!file.empty()) latestC_ = file;
  const fs::path name = latestC_.empty() ? listing_.filename().replace_extension(".c") : latestC_;
  const auto [entry, isNew] = cFiles_.try_emplace(name.string());
  CFile& found = entry->second;
  if (cFiles_.size() > kMostListedFiles)
    throw InputError(listing_.string(), fmt::format("more than {} C files", kMostListedFiles));
  if (isNew && (name.extension() == ".c" || name.extension() == ".h")) {
    for (const fs::path& path :
         {listing_.parent_path() / name, name, listing_.parent_path() / name.filename()}) {
      const std::optional<std::string> text = found.linesOnDisk == 0 ? textOnDisk(path) : std::nullopt;
      if (!text || text->empty()) continue;
      for (TextLines lines(*text, ""); lines.next();) ++found.linesOnDisk;
      found.source = addSource(resolveOnDisk(path.generic_string()), *text);
    }
  }
  if (found.linesOnDisk == 0) {
    if (isNew)
      found.source = addSource(name.is_absolute() ? name.filename().string() : name.generic_string(), "");
    found.remarks.try_emplace(line, fmt::format("// {}", remark));
  } else if (line > found.linesOnDisk) {
    throw InputError(listing_.string(), fmt::format("it names line {} of {}, which has {}; build it again",
                                                    line, sources_[found.source].path, found.linesOnDisk));
  }
  return {found.source, line};
}

void ListedSources::finish() {
  for (const auto& [name, file] : cFiles_) {
    if (file.linesOnDisk == 0) sources_[file.source].text = joined(file.remarks);
  }
}

}  // namespace qixlab
