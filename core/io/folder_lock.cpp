#include "core/io/folder_lock.h"

#include "core/io/files.h"
#include "core/io/os.h"

namespace qixlab {

FolderLock::FolderLock(const std::filesystem::path& folder) {
  makeFolder(folder);
  lock_ = os::lockFolder(folder / ".");
}

FolderLock::~FolderLock() { os::unlockFolder(lock_); }

}  // namespace qixlab
