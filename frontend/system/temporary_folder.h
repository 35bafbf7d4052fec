#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>

namespace qixlab {

// A new empty folder, removed with its contents when this goes away.
class TemporaryFolder {
 public:
  TemporaryFolder() {
    std::string name = std::filesystem::absolute(std::filesystem::temp_directory_path() / "qixlab-XXXXXX");
    if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), name);
    path_ = name;
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace qixlab
