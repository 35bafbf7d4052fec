// Where an output's name leads.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace qixlab {

struct Destination {
  std::filesystem::path path;     // past all links, even one that leads to no file yet
  std::optional<int> descriptor;  // for "-", /dev/stdout and the like, which are open already
};

Destination destinationOf(const std::filesystem::path& output);

// A short name that nothing else is likely to have.
std::string scratchName();

}  // namespace qixlab
