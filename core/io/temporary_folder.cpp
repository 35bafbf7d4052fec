#include "core/io/temporary_folder.h"

#include <cerrno>
#include <cstring>

#include "core/io/destination.h"
#include "core/io/files.h"
#include "core/io/os.h"

namespace qixlab {

void TemporaryFolder::make() {
  const std::filesystem::path parent = os::temporaryFolder();
  path_ = std::filesystem::absolute(parent / scratchName());
  if (!os::makePrivateFolder(path_))
    throw InputError(parent, std::string("cannot make a temporary folder: ") + std::strerror(errno));
}

// Another thread may be adding a file at this moment, so it can take more than one go.
void TemporaryFolder::remove() const {
  constexpr int kTries = 5;
  std::error_code error;
  for (int tries = 0; tries < kTries && (tries == 0 || error); ++tries)
    std::filesystem::remove_all(path_, error);
}

}  // namespace qixlab
