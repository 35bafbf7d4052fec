#pragma once

#include <filesystem>
#include <string>

#include "core/io/leftovers.h"

namespace qixlab {

// A new empty folder, removed with its contents when this goes away.
class TemporaryFolder {
 public:
  TemporaryFolder() : leftover_([this] { make(); }, [this] { remove(); }) {}
  ~TemporaryFolder() { remove(); }

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(const std::filesystem::path& name) const { return (path_ / name).string(); }

 private:
  void make();
  void remove() const;

  std::filesystem::path path_;
  Leftover leftover_;
};

}  // namespace qixlab
