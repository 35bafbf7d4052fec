// The tables that tools/embed.cpp generates during the build.
#pragma once

#include <span>
#include <string_view>

namespace qixlab {

struct EmbeddedFile {
  std::string_view name;
  std::string_view contents;
};

std::span<const EmbeddedFile> embeddedRoms();     // By HelixProgram::name.
std::span<const EmbeddedFile> embeddedSources();  // By path, sorted.

}  // namespace qixlab
