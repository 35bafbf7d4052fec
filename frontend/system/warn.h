#pragma once

#include <cstdio>
#include <string>

namespace qixlab {

// In one write, since Windows' console takes a letter's bytes only together.
inline void warn(const std::string& message) {
  std::fputs(("qixlab: warning: " + message + "\n").c_str(), stderr);
}

}  // namespace qixlab
