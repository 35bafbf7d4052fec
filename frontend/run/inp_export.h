#pragma once

#include <string>

#include "frontend/run/setup.h"

namespace qixlab {

// The bytes of a .inp file that gives MAME the setup's controls for frames 0 to `frames` - 1. It runs the
// board, because each record carries its frame's time. A .inp holds no NVRAM.
std::string exportInp(const Setup& setup, int64_t frames);

// Writes that file, and warns of anything in the setup that it cannot carry.
void saveInp(const std::string& path, const Setup& setup, int64_t frames);

}  // namespace qixlab
