#include "frontend/setup/symbol_options.h"

#include <set>

#include "core/io/files.h"
#include "core/profile/annotated_code.h"
#include "core/run/symbols/listing_notes.h"
#include "frontend/setup/images.h"
#include "frontend/system/warn.h"

namespace qixlab {
namespace {

std::optional<CpuId> cpuOfImageFor(const std::filesystem::path& path,
                                   const std::vector<std::string>& images) {
  std::set<std::optional<CpuId>> all;
  std::set<std::optional<CpuId>> namesakes;
  for (const std::string& value : images) {
    const FileForCpu image(value);
    all.insert(image.cpu);
    if (std::filesystem::path(image.path).replace_extension() ==
        std::filesystem::path(path).replace_extension())
      namesakes.insert(image.cpu);
  }
  return all.size() == 1 ? *all.begin() : namesakes.size() == 1 ? *namesakes.begin() : std::nullopt;
}

// The profiler would find a wrong one too, but in the disassembly and not in the user's file.
void checkClassesAndEvents(std::vector<Annotation> annotations) {
  const auto assembly = std::make_shared<Assembly>();
  assembly->annotations = std::move(annotations);
  const CodeMap checked(assembly);
}

class SymbolLoader {
 public:
  explicit SymbolLoader(const RomSet& roms) : roms_(roms) {}

  void read(const FileForCpu& file, std::optional<CpuId> cpu) {
    const std::string text = readFile(file.path, symbol_limits::kFileBytes);
    if (isSymbolFile(text)) return addOurs(parseSymbolFile(text, file.path, cpu), file);
    std::vector<ListedLine> listing = parseToolListing(text, file.path);
    const LinkMap map = listing.empty() ? parseLinkMap(text, file.path) : LinkMap{};
    if (!cpu)
      throw InputError(file.path, "which CPU is this for? Put data=, video= or sound= before its name");
    Files& files = cpus_[*cpu];
    if (!listing.empty()) files.listings.emplace_back(file.path, std::move(listing));
    files.map.sections.insert(files.map.sections.end(), map.sections.begin(), map.sections.end());
    files.map.names.insert(files.map.names.end(), map.names.begin(), map.names.end());
  }

  ProgramNotes finish(Paths& inputs) {
    ProgramNotes all;
    for (auto& [cpu, files] : cpus_) {
      RomNotes& notes = all[cpuIndex(cpu)].emplace();
      for (const auto& [path, lines] : files.listings)
        addListing(notes, lines, path, files.map.sections, roms_, cpu);
      if (!files.map.names.empty()) addLinkMap(notes, files.map);
      notes.entries.insert(notes.entries.end(), files.entries.begin(), files.entries.end());
      files.annotations.insert(files.annotations.end(), notes.annotations.begin(), notes.annotations.end());
      checkClassesAndEvents(std::move(files.annotations));
      for (const RomNotes::Source& source : notes.sources) {
        if (std::error_code unreadable; std::filesystem::exists(source.path, unreadable))
          inputs.emplace_back(source.path);
      }
    }
    return all;
  }

 private:
  struct Files {
    std::vector<std::pair<std::string, std::vector<ListedLine>>> listings;
    LinkMap map;
    std::vector<SymbolEntry> entries;
    std::vector<Annotation> annotations;
  };

  void addOurs(const SymbolFile& symbols, const FileForCpu& file) {
    if (symbols.romChecksum && symbols.romChecksum != roms_.checksum())
      warn(file.path + ": written for other ROMs, so its addresses may be wrong");
    for (const CpuId cpu : kCpus) {
      if (file.cpu.value_or(cpu) != cpu) continue;
      for (const SymbolEntry& entry : symbols.of(cpu)) {
        cpus_[cpu].entries.push_back(entry);
        const bool isClass = entry.kind == SymbolEntry::Kind::Class;
        if (isClass || entry.kind == SymbolEntry::Kind::Event)
          cpus_[cpu].annotations.push_back(
              {isClass ? "class" : "event", entry.text, entry.address, file.path, entry.line});
      }
    }
  }

  const RomSet& roms_;
  std::map<CpuId, Files> cpus_;
};

}  // namespace

ProgramNotes loadSymbols(const std::vector<std::string>& symbols, const std::vector<std::string>& images,
                         const RomSet& roms, Paths& inputs) {
  SymbolLoader loader(roms);
  for (const std::string& value : symbols) {
    const FileForCpu file(value);
    inputs.emplace_back(file.path);
    loader.read(file, file.cpu ? file.cpu : cpuOfImageFor(file.path, images));
  }
  return loader.finish(inputs);
}

}  // namespace qixlab
