#include "frontend/report/short_paths.h"

#include <algorithm>
#include <filesystem>

namespace qixlab {
namespace {

namespace fs = std::filesystem;

// The last `count` names of a path, and never its root.
fs::path endOf(const fs::path& path, ptrdiff_t count) {
  std::vector<fs::path> names;
  for (const fs::path& name : path.lexically_normal().relative_path()) {
    if (!name.empty()) names.push_back(name);
  }
  fs::path end;
  for (auto name = names.end() - std::min(count, std::ssize(names)); name != names.end(); ++name)
    end /= *name;
  return end;
}

fs::path distinctEnd(const fs::path& path, const std::vector<std::string>& files) {
  for (ptrdiff_t count = 1;; ++count) {
    fs::path end = endOf(path, count);
    const auto isNamesake = [&](const fs::path& other) {
      return endOf(other, count) == end && fs::absolute(other).lexically_normal() != path;
    };
    if (end == endOf(path, count + 1) || std::ranges::none_of(files, isNamesake)) return end;
  }
}

}  // namespace

ShortPaths::ShortPaths(const std::vector<std::string>& files, const std::string& project) {
  const fs::path folder = project.empty() ? "" : fs::absolute(project).lexically_normal();
  for (const std::string& file : files) {
    const fs::path path = fs::path(file).lexically_normal();
    if (!path.has_root_directory()) continue;
    const fs::path inside = path.lexically_relative(folder);
    const bool inProject = !inside.empty() && *inside.begin() != "..";
    names_[file] = (inProject ? inside : distinctEnd(path, files)).generic_string();
  }
}

std::string ShortPaths::operator()(std::string text) const {
  for (const auto& [path, name] : names_) {
    for (size_t at = 0; (at = text.find(path, at)) != std::string::npos; at += name.size())
      text.replace(at, path.size(), name);
  }
  return text;
}

}  // namespace qixlab
