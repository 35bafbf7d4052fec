#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

#include "frontend/system/process.h"
#include "frontend/system/temporary_folder.h"

namespace qixlab {

// Whether to run the long version of a test.
inline bool fullRun() { return std::getenv("QIXLAB_FULL") != nullptr; }

// A file of the source tree.
inline std::string sourcePath(const std::string& path) { return QIXLAB_SOURCE_DIR "/" + path; }

}  // namespace qixlab

// Skips a test that needs another program, except in CI, where it must be there.
#define REQUIRE_PROGRAM(name)                                                  \
  if (!::qixlab::findProgram(name)) {                                          \
    if (std::getenv("CI") != nullptr) FAIL() << (name) << " is not installed"; \
    GTEST_SKIP() << (name) << " is not installed";                             \
  }                                                                            \
  static_assert(true)
