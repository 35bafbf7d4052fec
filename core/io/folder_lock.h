#pragma once

#include <cstdint>
#include <filesystem>

namespace qixlab {

// Keeps other windows out of a folder's files between our reading one and our writing it. Makes the folder.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  intptr_t lock_;
};

}  // namespace qixlab
