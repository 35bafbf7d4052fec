#include "frontend/setup/source_folder.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <utility>

#include "core/helix/roms.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"
#include "core/run/source_pictures.h"
#include "frontend/setup/png_pens.h"
#include "frontend/system/warn.h"
#include "roms_free/free_roms.h"

namespace qixlab {
namespace {

namespace fs = std::filesystem;
using FilesByName = std::map<std::string, std::string>;

// In order. None if there is no such folder.
Paths entriesOf(const fs::path& folder) {
  Paths entries;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable))
    entries.push_back(entry.path());
  std::ranges::sort(entries);
  return entries;
}

// What `folder` holds under that name, in any letter case.
std::optional<fs::path> entryNamed(const fs::path& folder, std::string_view name) {
  Paths found = entriesOf(folder);
  if (std::ranges::count(found, folder / name) != 0) return folder / name;
  std::erase_if(found, [&](const fs::path& entry) { return lowerCase(entry.filename().string()) != name; });
  if (found.size() > 1)
    throw InputError(found[0].string(),
                     fmt::format("there is also {}; name the right one {}", found[1].string(), name));
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::optional<fs::path> mainSourceOf(const fs::path& folder, CpuId cpu) {
  const std::optional<fs::path> own = entryNamed(folder, cpuName(cpu));
  return own ? entryNamed(*own, "main.asm") : std::nullopt;
}

// A CPU that sleeps because its source is misnamed would pass any budget.
void refuseUnreadSources(const fs::path& folder, CpuId cpu, const Paths& read) {
  constexpr std::array kEndings{".asm", ".s", ".a", ".as", ".a09", ".asm09", ".src", ".asm.txt"};
  const std::optional<fs::path> own = entryNamed(folder, cpuName(cpu));
  Paths candidates = own ? entriesOf(*own) : Paths{};
  for (const fs::path& entry : entriesOf(folder)) {
    if (lowerCase(entry.stem().string()) == cpuName(cpu)) candidates.push_back(entry);
  }
  for (const fs::path& file : candidates) {
    const std::string name = lowerCase(file.filename().string());
    if (std::ranges::none_of(kEndings, [&](const char* ending) { return name.ends_with(ending); }) ||
        std::ranges::any_of(read, [&](const fs::path& input) { return isSameFile(input, file); }))
      continue;
    throw InputError(file.string(),
                     fmt::format("nothing reads this, since the {0} CPU starts from {0}/main.asm; "
                                 "rename it, or move it away to let that CPU sleep",
                                 cpuName(cpu)));
  }
}

// Reads from disk, and keeps in `sources` all that it takes to assemble the same again.
AssemblerOptions recordingInto(ProgramSources& sources, CpuId cpu, Paths& inputs) {
  AssemblerOptions options{instructionSetOf(cpu)};
  options.readSource = [&](const std::string& path) -> std::optional<std::string> {
    if (auto known = readerOf(sources)(path)) return known;
    std::optional<std::string> text = readSourceFile(path);
    if (text) sources.files[path] = *text;
    inputs.emplace_back(path);
    return text;
  };
  options.resolvePath = [&](const std::string& path) {
    std::string resolved = resolveOnDisk(path);
    if (resolved != resolveBySpelling(path)) sources.detours[path] = resolved;
    return resolved;
  };
  options.decodePicture = [&](std::string_view bytes, const std::string& path) {
    SourcePicture picture = decodePngPens(bytes, path);
    sources.files[decodedPictureName(path)] = formatDecodedPicture(picture);
    return picture;
  };
  return options;
}

std::shared_ptr<const Assembly> assembleCpu(const std::string& main, const AssemblerOptions& options) {
  constexpr uint16_t kResetVector = 0xFFFE;
  auto assembly = std::make_shared<const Assembly>(assembleAndReport(main, options));
  if (!assembly->written(kResetVector))
    throw InputError(main, "it has no reset vector: put the address of its first instruction at $FFFE");
  return assembly;
}

FilesByName filesUnder(std::string_view folder) {
  FilesByName files;
  for (const std::string_view path : freeSourcePaths(folder))
    files.emplace(path.substr(folder.size()), freeSource(path).value_or(""));
  return files;
}

// In the tree, fills/ lies beside helix/. Here it moves inside.
FilesByName sourcesOfHelix(const Program& helix) {
  constexpr std::string_view kHelixFolder = "helix/";
  constexpr std::string_view kWayToFills = "../fills/";
  FilesByName files;
  for (auto [path, text] : helix.sources()->files) {
    if (const size_t at = text.find(kWayToFills); at != std::string::npos)
      text.replace(at, kWayToFills.size(), "fills/");
    files.emplace(path.starts_with(kHelixFolder) ? path.substr(kHelixFolder.size()) : path, text);
  }
  if (helix.roms().checksum() != helixRoms().checksum()) return files;
  for (const auto& [name, replay] : filesUnder("helix/demos/")) files.emplace("demos/" + name, replay);
  return files;
}

}  // namespace

Assembly assembleAndReport(const std::string& path, const AssemblerOptions& options) {
  try {
    Assembly assembly = assemble(path, options);
    for (const std::string& warning : assembly.warnings) warn(warning);
    return assembly;
  } catch (const AssemblyError& error) {
    std::string last = error.what();
    for (const std::string& next : error.others())
      fmt::print(stderr, "qixlab: {}\n", std::exchange(last, next));
    throw AssemblyError(last);
  }
}

bool isSourceFolder(const fs::path& folder) {
  return std::ranges::any_of(kCpus, [&](CpuId cpu) { return mainSourceOf(folder, cpu).has_value(); });
}

void putToSleep(Program& program, CpuId cpu, const std::shared_ptr<ProgramSources>& sources) {
  const std::string& main = sources->mains[cpuIndex(cpu)] = fmt::format("asleep/{}.asm", cpuName(cpu));
  sources->files[main] = freeSource(main).value_or("");
  program.replace(cpu, assembleCpu(main, assemblerOptionsOf(*sources, cpu)), sources);
}

Program assembleSourceFolder(const fs::path& folder, Paths& inputs) {
  if (!fs::is_directory(folder))
    throw InputError(folder, "no such folder; --source takes the one that `qixlab new` makes");
  if (!isSourceFolder(folder))
    throw InputError(folder, "it has no data/main.asm, video/main.asm or sound/main.asm");
  const auto sources = std::make_shared<ProgramSources>();
  const fs::path whole = fs::weakly_canonical(fs::absolute(folder));
  Program program(whole.filename().string(), {});
  std::vector<CpuId> sleepers;
  for (const CpuId cpu : kCpus) {
    if (const std::optional<fs::path> found = mainSourceOf(folder, cpu)) {
      const std::string& main = sources->mains[cpuIndex(cpu)] = resolveOnDisk(found->generic_string());
      program.replace(cpu, assembleCpu(main, recordingInto(*sources, cpu, inputs)), sources);
    } else {
      sleepers.push_back(cpu);
      putToSleep(program, cpu, sources);
    }
  }
  for (const CpuId cpu : sleepers) refuseUnreadSources(folder, cpu, inputs);
  return program;
}

size_t writeSourceFolder(const fs::path& folder, const std::string& from) {
  const Program* helix = findHelixNamed(from);
  if (!from.empty() && helix == nullptr)
    throw InputError("--from " + from, "give helix, or a released one such as helix-1.0");
  const FilesByName files = helix != nullptr ? sourcesOfHelix(*helix) : filesUnder("starter/");
  writeNewFiles(folder, files);
  return files.size();
}

void writeNewFiles(const fs::path& folder, const FilesByName& files) {
  for (const auto& [name, text] : files) {
    if (fs::exists(fs::symlink_status(folder / name)))
      throw InputError(folder / name, "this is already there, and is not replaced; name another folder");
  }
  std::list<OutputFile> written;
  for (const auto& [name, text] : files) {
    makeFolder((folder / name).parent_path());
    written.emplace_back(folder / name).write(text);
  }
  for (OutputFile& file : written) file.commit();
}

}  // namespace qixlab
