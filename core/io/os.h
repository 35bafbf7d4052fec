// All that core/io needs of the operating system beyond standard C++. os_posix.cpp and os_windows.cpp
// implement it. A call that fails sets errno.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>

namespace qixlab::os {

// The same for every name of one file.
struct FileId {
  uintmax_t volume = 0;
  uintmax_t number = 0;
  std::filesystem::file_type type = std::filesystem::file_type::regular;
  bool operator==(const FileId&) const = default;
};

std::optional<FileId> idOf(const std::filesystem::path& path);
std::optional<FileId> idOf(int descriptor);

// Which of this process's open descriptors a name such as /dev/fd/1 stands for.
std::optional<int> descriptorNamed(const std::filesystem::path& path);

// Where a symbolic link leads. Nothing for any other file.
std::optional<std::filesystem::path> linkTarget(const std::filesystem::path& path);
// The same for all spellings of a name that the system's usual disks do not tell apart.
std::filesystem::path foldedName(const std::filesystem::path& name);

// As fopen(), but always binary, and not inherited by other programs.
std::FILE* open(const std::filesystem::path& path, const char* mode);
// A stream that writes where the descriptor does, and leaves it open.
std::FILE* openCopy(int descriptor);

int processId();

// Both give EBUSY for a file that another program holds open, on a system where that keeps it in place.
bool mayReplace(const std::filesystem::path& path);
bool rename(const std::filesystem::path& from, const std::filesystem::path& to);
bool flushToDisk(std::FILE* file);

std::filesystem::path temporaryFolder();
// Fails if it exists. No other user can look inside.
bool makePrivateFolder(const std::filesystem::path& folder);

// Waits for any other holder. Where a file system has no locks, these do nothing.
intptr_t lockFolder(const std::filesystem::path& folder);
void unlockFolder(intptr_t lock);

// Calls `work` with the C library's text in UTF-8, on a system whose file names are bytes.
void withUtf8Locale(const std::function<void()>& work);

}  // namespace qixlab::os
