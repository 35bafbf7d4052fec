#include "core/run/packed_sources.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/io/files.h"
#include "core/run/source_pictures.h"

namespace qixlab {
namespace {

namespace fs = std::filesystem;

// Where each line starts, as the assembler counts lines, and then where the text ends.
std::vector<size_t> lineStarts(std::string_view text) {
  std::vector<size_t> starts{0};
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n")))
      starts.push_back(at + 1);
  }
  starts.push_back(text.size());
  return starts;
}

class SourcePacker {
 public:
  SourcePacker(const ProgramSources& sources, const fs::path& project)
      : sources_(sources),
        project_(project.empty() ? project
                                 : fs::absolute(resolveOnDisk(project.string())).lexically_normal()) {
    packed_.defines = sources.defines;
  }

  void add(CpuId cpu, const Assembly& assembly) {
    const std::string& main = sources_.mains[cpuIndex(cpu)];
    // A main source that lies outside the project is one of qixlab's own.
    names_.try_emplace(main, nameInProject(main).value_or(main));
    packed_.mains[cpuIndex(cpu)] = names_[main];
    packed_.files[names_[main]] = sources_.files.at(main);
    std::map<int, std::string> paths{{0, main}};
    for (const Inclusion& inclusion : assembly.inclusions) {
      paths[inclusion.file] = inclusion.path;
      addUsedPart(inclusion);
      const AssembledLine& line = assembly.lines[inclusion.lineIndex];
      const fs::path folder = fs::path(nameOf(paths[line.file])).parent_path();
      const std::string& name = nameOf(inclusion.path);
      std::string written = inclusion.written;
      std::ranges::replace(written, '\\', '/');
      if (resolveBySpelling((folder / written).generic_string()) == name) continue;
      // A macro has the path in its body, or is given it.
      const std::string way = fs::path(name).lexically_relative(folder).generic_string();
      changes_[nameOf(paths[line.file])][line.line].emplace(inclusion.written, way);
      changes_[nameOf(paths[line.bodyFile])][line.bodyLine].emplace(inclusion.written, way);
    }
  }

  ProgramSources finish() {
    for (const auto& [name, lines] : changes_) {
      std::string& text = packed_.files[name];
      const std::vector<size_t> starts = lineStarts(text);
      for (auto change = lines.rbegin(); change != lines.rend(); ++change) {
        const size_t start = starts.at(change->first - 1);
        const size_t length = starts.at(change->first) - start;
        text.replace(start, length, withNewPaths(text.substr(start, length), change->second));
      }
    }
    for (const auto& [name, picture] : pictures_)
      packed_.files[decodedPictureName(name)] = formatDecodedPicture(picture);
    return std::move(packed_);
  }

 private:
  using NewPaths = std::map<std::string, std::string>;  // by the path as it was written

  static std::string withNewPaths(std::string line, const NewPaths& paths) {
    for (const auto& [written, way] : paths) {
      for (size_t at = line.find(written, 1); at != std::string::npos; at = line.find(written, at + 1)) {
        constexpr std::string_view kAround = " \t\"',;\r\n";
        const size_t end = at + written.size();
        if (kAround.find(line[at - 1]) == std::string_view::npos ||
            (end < line.size() && kAround.find(line[end]) == std::string_view::npos))
          continue;
        line.replace(at, written.size(), way);
        break;
      }
    }
    return line;
  }

  std::optional<std::string> nameInProject(const fs::path& path) const {
    const fs::path inside = project_.empty() ? path : fs::absolute(path).lexically_relative(project_);
    if (inside.empty() || inside.has_root_path() || *inside.begin() == "..") return std::nullopt;
    return inside.generic_string();
  }

  const std::string& nameOf(const std::string& path) {
    const auto [entry, isNew] = names_.try_emplace(path);
    if (!isNew) return entry->second;
    const std::string bare = fs::path(path).filename().string();
    std::string name = nameInProject(path).value_or("external/" + bare);
    for (int copy = 2; packed_.files.contains(name); ++copy) name = fmt::format("external/{}/{}", copy, bare);
    return entry->second = name;
  }

  void addUsedPart(const Inclusion& inclusion) {
    const std::string& whole = sources_.files.at(inclusion.path);
    const std::string& name = nameOf(inclusion.path);
    std::string& kept = packed_.files[name];
    if (inclusion.kind == Inclusion::Kind::Source) {
      kept = whole;
    } else if (inclusion.kind == Inclusion::Kind::Picture) {
      addUsedPixels(inclusion, pictures_[name]);
    } else {
      const bool fromEnd = inclusion.start < 0;
      const size_t start = inclusion.start + (fromEnd ? std::ssize(whole) : 0);
      kept.resize(std::max<size_t>(kept.size(), fromEnd ? whole.size() : start + inclusion.length));
      kept.replace(start, inclusion.length, whole, start, inclusion.length);
    }
  }

  void addUsedPixels(const Inclusion& inclusion, SourcePicture& kept) const {
    const std::string name = decodedPictureName(inclusion.path);
    const SourcePicture whole = parseDecodedPicture(sources_.files.at(name), name);
    if (kept.pens.empty())
      kept = {whole.width, whole.height, std::vector<uint8_t>(whole.pens.size()), whole.palette};
    const PictureArea& area = inclusion.area;
    for (int y = area.y; y < area.y + area.height; ++y) {
      const int start = y * whole.width + area.x;
      std::copy_n(whole.pens.begin() + start, area.width, kept.pens.begin() + start);
    }
  }

  const ProgramSources& sources_;
  fs::path project_;
  ProgramSources packed_;
  std::map<std::string, std::string> names_;                // by the path that was read
  std::map<std::string, std::map<int, NewPaths>> changes_;  // by name and line
  std::map<std::string, SourcePicture> pictures_;
};

}  // namespace

ProgramSources packSources(const Program& program, const fs::path& project) {
  if (!program.sources()) return {};
  SourcePacker packer(*program.sources(), project);
  for (const CpuId cpu : kCpus) {
    if (const auto assembly = program.symbols(cpu)) packer.add(cpu, *assembly);
  }
  ProgramSources packed = packer.finish();
  const auto refuse = [&](const std::string& cause) {
    throw InputError(program.name(), "its sources cannot be packed, so give --no-sources: " + cause);
  };
  for (const CpuId cpu : kCpus) {
    if (!program.symbols(cpu)) continue;
    try {
      if (assemble(packed.mains[cpuIndex(cpu)], assemblerOptionsOf(packed, cpu)).memory !=
          program.symbols(cpu)->memory)
        refuse("under other paths they give other bytes");
    } catch (const AssemblyError& error) {
      refuse(error.what());
    }
  }
  return packed;
}

}  // namespace qixlab
