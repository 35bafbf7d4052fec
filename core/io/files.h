#pragma once

#include <concepts>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/io/leftovers.h"

namespace qixlab {

// A problem with something that the user gave us. The message is one line: "file[:place]: cause".
class InputError : public std::runtime_error {
 public:
  InputError(const std::string& file, const std::string& cause) : std::runtime_error(file + ": " + cause) {}
  InputError(const std::string& file, int64_t line, const std::string& cause)
      : InputError(file + ":" + std::to_string(line), cause) {}
  // On Windows a path is no string.
  template <std::same_as<std::filesystem::path> Path>
  InputError(const Path& file, const std::string& cause) : InputError(file.string(), cause) {}
};

// Any error as one line for the user. A filesystem_error's own text is for programmers.
std::string describeError(const std::exception& error);

inline std::span<const uint8_t> asBytes(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}
inline std::string_view asText(std::span<const uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// Refuses a file of more than `limit` bytes without reading the rest.
std::string readFile(const std::filesystem::path& path, size_t limit);

// A file that appears whole, at commit(), or not at all. "-" is standard output; it, /dev/stdout, devices
// and pipes are written as they are. A link is followed, and a read-only file is refused. Any failure throws.
class OutputFile {
 public:
  explicit OutputFile(const std::filesystem::path& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  // Replaces the first bytes, where the file allows seeking. For headers that hold a length.
  void rewriteStart(std::string_view bytes);
  void commit();

  // For another program to write in our place, before commit(). Empty for a device or a pipe.
  const std::string& temporaryPath() const { return temporary_; }

 private:
  [[noreturn]] void fail() const;

  std::string name_;
  std::filesystem::path target_;
  std::string temporary_;
  std::string buffer_;
  std::FILE* stream_ = nullptr;
  std::optional<Leftover> leftover_;
};

// With its parents, unless it exists.
void makeFolder(const std::filesystem::path& folder);

void writeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace qixlab
