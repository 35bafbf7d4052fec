// The VS Code extension, which only declares the language and names the debug adapter.
#pragma once

#include <filesystem>

namespace qixlab::debug {

// Writes a .vsix whose adapter is this very program. It replaces no file but an earlier one of these.
void writeExtension(const std::filesystem::path& path);

}  // namespace qixlab::debug
