// All that core/io needs of the operating system beyond standard C++. A port implements this one header, as
// os_posix.cpp does. A call that fails sets errno.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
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

// As fopen(), but always binary, and not inherited by other programs.
std::FILE* open(const std::filesystem::path& path, const char* mode);
// A stream that writes where the descriptor does, and leaves it open.
std::FILE* openCopy(int descriptor);

int processId();

bool mayWrite(const std::filesystem::path& path);
bool flushToDisk(std::FILE* file);

std::filesystem::path temporaryFolder();
// Fails if it exists. No other user can look inside.
bool makePrivateFolder(const std::filesystem::path& folder);

// Waits for any other holder. Where a file system has no locks, these do nothing.
intptr_t lockFolder(const std::filesystem::path& folder);
void unlockFolder(intptr_t lock);

}  // namespace qixlab::os
