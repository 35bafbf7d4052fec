#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif

#include <charconv>
#include <clocale>
#include <cstdlib>
#include <memory>
#include <string>

#include "core/io/os.h"
#include "core/io/word_lines.h"

namespace qixlab::os {
namespace {

#ifdef __APPLE__
constexpr bool kIgnoresCase = true;
constexpr const char* kUtf8Locale = "UTF-8";
#else
constexpr bool kIgnoresCase = false;
constexpr const char* kUtf8Locale = "C.UTF-8";
#endif

FileId idIn(const struct stat& status) {
  using Type = std::filesystem::file_type;
  const Type other = S_ISCHR(status.st_mode) ? Type::character : Type::unknown;
  return {static_cast<uintmax_t>(status.st_dev), status.st_ino,
          S_ISREG(status.st_mode) ? Type::regular : other};
}

}  // namespace

std::optional<FileId> idOf(const std::filesystem::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? std::optional(idIn(status)) : std::nullopt;
}

std::optional<FileId> idOf(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 ? std::optional(idIn(status)) : std::nullopt;
}

std::optional<int> descriptorNamed(const std::filesystem::path& path) {
  const std::string name = path.filename();
  int number = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
  if (error != std::errc{} || end != name.data() + name.size()) return std::nullopt;
  std::error_code missing;
  return std::filesystem::equivalent(path.parent_path(), "/dev/fd", missing) ? std::optional(number)
                                                                             : std::nullopt;
}

std::optional<std::filesystem::path> linkTarget(const std::filesystem::path& path) {
  std::error_code noLink;
  const std::filesystem::path target = std::filesystem::read_symlink(path, noLink);
  return noLink ? std::nullopt : std::optional(path.parent_path() / target);
}

std::filesystem::path foldedName(const std::filesystem::path& name) {
  return kIgnoresCase ? lowerCase(name.native()) : name.native();
}

std::FILE* open(const std::filesystem::path& path, const char* mode) {
  return std::fopen(path.c_str(), (std::string(mode) + 'e').c_str());
}

std::FILE* openCopy(int descriptor) { return fdopen(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), "w"); }

int processId() { return getpid(); }

bool mayReplace(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

bool rename(const std::filesystem::path& from, const std::filesystem::path& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

bool flushToDisk(std::FILE* file) { return std::fflush(file) == 0 && fsync(fileno(file)) == 0; }

std::filesystem::path temporaryFolder() {
  const char* chosen = std::getenv("TMPDIR");
  return chosen != nullptr && chosen[0] != '\0' ? chosen : "/tmp";
}

bool makePrivateFolder(const std::filesystem::path& folder) { return mkdir(folder.c_str(), S_IRWXU) == 0; }

intptr_t lockFolder(const std::filesystem::path& folder) {
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  flock(descriptor, LOCK_EX);
  return descriptor;
}

void unlockFolder(intptr_t lock) { close(static_cast<int>(lock)); }

void withUtf8Locale(const std::function<void()>& work) {
  static const locale_t kUtf8 = newlocale(LC_CTYPE_MASK, kUtf8Locale, nullptr);
  const std::unique_ptr<std::remove_pointer_t<locale_t>, locale_t (*)(locale_t)> before(uselocale(kUtf8),
                                                                                        uselocale);
  work();
}

}  // namespace qixlab::os
