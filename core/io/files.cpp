#include "core/io/files.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <memory>
#include <utility>

#include "core/io/destination.h"
#include "core/io/os.h"

namespace qixlab {
namespace {

std::string lastFailure() { return errno == EBUSY ? "another program has it open" : std::strerror(errno); }

void removeQuietly(const std::filesystem::path& path) {
  std::error_code gone;
  std::filesystem::remove(path, gone);
}

}  // namespace

std::string describeError(const std::exception& error) {
  const auto* failure = dynamic_cast<const std::filesystem::filesystem_error*>(&error);
  std::string message = error.what();
  if (failure != nullptr) {
    const std::string path = failure->path1().empty() ? "the current folder" : failure->path1().string();
    message = fmt::format("{}: {}", path, failure->code().message());
  }
  std::ranges::replace(message, '\n', ' ');
  return message;
}

std::string readFile(const std::filesystem::path& path, size_t limit) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(os::open(path, "r"), std::fclose);
  if (!file) throw InputError(path, "cannot read: " + lastFailure());
  std::string bytes;
  std::array<char, 1 << 14> chunk{};
  while (const size_t count = std::fread(chunk.data(), 1, chunk.size(), file.get())) {
    bytes.append(chunk.data(), count);
    if (bytes.size() > limit) throw InputError(path, fmt::format("larger than the limit of {} bytes", limit));
  }
  if (std::ferror(file.get()) != 0) throw InputError(path, "cannot read: " + lastFailure());
  return bytes;
}

OutputFile::OutputFile(const std::filesystem::path& path)
    : name_(path == "-" ? "standard output" : path.string()) {
  namespace fs = std::filesystem;
  const Destination destination = destinationOf(path);
  std::error_code error;
  const fs::file_status existing = fs::status(path, error);
  if (destination.descriptor) {
    std::fflush(stdout);
    stream_ = os::openCopy(*destination.descriptor);
  } else if (const auto id = os::idOf(path); id && id->type != fs::file_type::regular) {
    stream_ = os::open(path, "w");
  } else if (!fs::status_known(existing)) {
    throw InputError(name_, "cannot write: " + error.message());
  } else {
    // Renaming over a file needs no right to write it, and the administrator has every right.
    constexpr fs::perms kAnyWrite = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    if (fs::exists(existing)) {
      const bool replaceable = os::mayReplace(path);
      if (!replaceable && errno == EBUSY) fail();
      if (!replaceable || (existing.permissions() & kAnyWrite) == fs::perms::none)
        throw InputError(name_, "cannot write: the file is read-only");
    }
    target_ = destination.path;
    temporary_ = (target_.parent_path() / (scratchName() + ".part")).string();
    leftover_.emplace(
        [this] {
          stream_ = os::open(temporary_, "wx");
          if (stream_ == nullptr) fail();
        },
        [name = temporary_] { removeQuietly(name); });
    if (fs::exists(existing)) fs::permissions(temporary_, existing.permissions(), error);
    constexpr size_t kBufferBytes = 64 << 10;  // a write for each frame's sound would take a tenth of a run
    buffer_.resize(kBufferBytes);
    std::setvbuf(stream_, buffer_.data(), _IOFBF, buffer_.size());
  }
  if (stream_ == nullptr) fail();
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  if (!temporary_.empty()) removeQuietly(temporary_);
}

void OutputFile::write(std::string_view bytes) {
  if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) fail();
}

void OutputFile::rewriteStart(std::string_view bytes) {
  if (temporary_.empty()) return;
  if (std::fseek(stream_, 0, SEEK_SET) != 0) fail();
  write(bytes);
  if (std::fseek(stream_, 0, SEEK_END) != 0) fail();
}

void OutputFile::commit() {
  if (!temporary_.empty() && !os::flushToDisk(stream_)) fail();
  if (std::fclose(std::exchange(stream_, nullptr)) != 0) fail();
  const std::string whole = std::exchange(temporary_, "");
  // Another program may have opened the target since we began, and a recording cannot be made again.
  if (!whole.empty() && !os::rename(whole, target_))
    throw InputError(name_,
                     fmt::format("cannot write: {}; the new file is kept as {}", lastFailure(), whole));
}

void OutputFile::fail() const { throw InputError(name_, "cannot write: " + lastFailure()); }

void makeFolder(const std::filesystem::path& folder) {
  std::error_code error;
  if (!folder.empty()) std::filesystem::create_directories(folder, error);
  if (error) throw InputError(folder, "cannot make the folder: " + error.message());
}

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace qixlab
