// Reports get passed around, and an absolute path would tell of its author's name and folders.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace qixlab {

class ShortPaths {
 public:
  ShortPaths() = default;
  // Of `files`, those with relative paths keep them. The others are named from the `project` folder if they
  // are in it, and else by as little of the path's end as tells them apart.
  explicit ShortPaths(const std::vector<std::string>& files, const std::string& project = "");

  // Shortens each of the files wherever `text` has it.
  [[nodiscard]] std::string operator()(std::string text) const;

 private:
  std::map<std::string, std::string, std::greater<>> names_;  // a path comes before any that it starts with
};

// For a file that need not be told from others.
inline std::string shortPath(const std::string& path) { return ShortPaths({path})(path); }

}  // namespace qixlab
