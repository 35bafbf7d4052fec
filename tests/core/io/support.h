#pragma once

#include <gmock/gmock.h>

#include "core/io/file_clashes.h"
#include "core/io/files.h"
#include "core/io/temporary_folder.h"

namespace qixlab {

inline auto refusedFor(const std::string& cause) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause));
}

inline size_t entriesOf(const TemporaryFolder& folder) {
  return std::distance(std::filesystem::directory_iterator(folder.path()), {});
}

}  // namespace qixlab
