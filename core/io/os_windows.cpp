#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <windows.h>

#include <cerrno>
#include <memory>
#include <string_view>

#include "core/io/os.h"

namespace qixlab::os {
namespace {

namespace fs = std::filesystem;

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

bool failed() {
  switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_ACCESS_DENIED: errno = EACCES; break;
    case ERROR_SHARING_VIOLATION: errno = EBUSY; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    default: errno = EINVAL;
  }
  return false;
}

// Shared in every way, so that a file can be replaced or removed while we hold it, as on other systems.
Handle openHandle(const fs::path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
                  DWORD flags = FILE_FLAG_BACKUP_SEMANTICS) {
  HANDLE handle = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              nullptr, disposition, flags, nullptr);
  if (handle != INVALID_HANDLE_VALUE) return Handle(handle);
  failed();
  return nullptr;
}

HANDLE handleOf(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));  // NOLINT(performance-no-int-to-ptr)
}

std::FILE* streamOf(Handle handle, bool reads) {
  if (!handle) return nullptr;
  const int flags = _O_BINARY | _O_NOINHERIT | (reads ? _O_RDONLY : _O_WRONLY);
  return _fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(handle.release()), flags), reads ? "rb" : "wb");
}

std::optional<FileId> idIn(HANDLE handle) {
  const DWORD kind = GetFileType(handle);
  if (kind == FILE_TYPE_CHAR) return FileId{.type = fs::file_type::character};
  if (kind == FILE_TYPE_PIPE)
    return FileId{.number = reinterpret_cast<uintptr_t>(handle), .type = fs::file_type::unknown};
  BY_HANDLE_FILE_INFORMATION file{};
  if (GetFileInformationByHandle(handle, &file) == 0) return std::nullopt;
  const bool folder = (file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  return FileId{file.dwVolumeSerialNumber, uintmax_t{file.nFileIndexHigh} << 32 | file.nFileIndexLow,
                folder ? fs::file_type::unknown : fs::file_type::regular};
}

// Virus scanners and indexers hold a new file for a moment.
bool patiently(const std::function<bool()>& attempt) {
  constexpr int kTries = 20;
  constexpr DWORD kPauseMilliseconds = 25;
  for (int tries = 1; !attempt(); ++tries) {
    if (errno != EBUSY || tries == kTries) return false;
    Sleep(kPauseMilliseconds);
  }
  return true;
}

}  // namespace

std::optional<FileId> idOf(const fs::path& path) {
  const Handle handle = openHandle(path, 0);
  return handle ? idIn(handle.get()) : std::nullopt;
}

std::optional<FileId> idOf(int descriptor) { return idIn(handleOf(descriptor)); }

std::optional<int> descriptorNamed(const fs::path& /*path*/) { return std::nullopt; }

std::optional<fs::path> linkTarget(const fs::path& path) {
  WIN32_FIND_DATAW entry{};
  HANDLE search = FindFirstFileW(path.c_str(), &entry);
  if (search == INVALID_HANDLE_VALUE) return std::nullopt;
  FindClose(search);
  if ((entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0 ||
      entry.dwReserved0 != IO_REPARSE_TAG_SYMLINK)
    return std::nullopt;
  // Opening a link that leads to no file yet makes that file, and closing it removes the file again.
  Handle target = openHandle(path, 0);
  if (!target) target = openHandle(path, DELETE, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE);
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(GetFinalPathNameByHandleW(target.get(), name.data(), name.size(), 0));
  return name;
}

fs::path foldedName(const fs::path& name) {
  std::wstring folded = name.native();
  CharUpperBuffW(folded.data(), folded.size());
  return folded;
}

std::FILE* open(const fs::path& path, const char* mode) {
  const std::string_view how = mode;
  if (how == "r") return streamOf(openHandle(path, GENERIC_READ, OPEN_EXISTING, 0), true);
  return streamOf(openHandle(path, GENERIC_WRITE, how == "wx" ? CREATE_NEW : CREATE_ALWAYS, 0), false);
}

std::FILE* openCopy(int descriptor) {
  HANDLE copy = nullptr;
  if (DuplicateHandle(GetCurrentProcess(), handleOf(descriptor), GetCurrentProcess(), &copy, 0, FALSE,
                      DUPLICATE_SAME_ACCESS) == 0)
    failed();
  return streamOf(Handle(copy), false);
}

int processId() { return static_cast<int>(GetCurrentProcessId()); }

bool mayReplace(const fs::path& path) {
  return patiently([&] { return openHandle(path, GENERIC_WRITE | DELETE) != nullptr; });
}

bool rename(const fs::path& from, const fs::path& to) {
  return patiently([&] {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return true;
    // That is all that Windows says of a target that is open.
    if (GetLastError() == ERROR_ACCESS_DENIED) SetLastError(ERROR_SHARING_VIOLATION);
    return failed();
  });
}

bool flushToDisk(std::FILE* file) { return std::fflush(file) == 0 && _commit(_fileno(file)) == 0; }

fs::path temporaryFolder() {
  std::wstring name(MAX_PATH + 1, L'\0');
  name.resize(GetTempPathW(name.size(), name.data()));
  return name;
}

// The temporary folder is the user's own already.
bool makePrivateFolder(const fs::path& folder) {
  return CreateDirectoryW(folder.c_str(), nullptr) != 0 || failed();
}

intptr_t lockFolder(const fs::path& folder) {
  const FileId id = idOf(folder).value_or(FileId{});
  HANDLE mutex = CreateMutexA(nullptr, FALSE, fmt::format("qixlab-{}-{}", id.volume, id.number).c_str());
  WaitForSingleObject(mutex, INFINITE);
  return reinterpret_cast<intptr_t>(mutex);
}

void unlockFolder(intptr_t lock) {
  const Handle mutex(reinterpret_cast<HANDLE>(lock));  // NOLINT(performance-no-int-to-ptr)
  ReleaseMutex(mutex.get());
}

void withUtf8Locale(const std::function<void()>& work) { work(); }

}  // namespace qixlab::os
