#pragma once

#include <CLI/CLI.hpp>

namespace qixlab {

void addDisasmCommand(CLI::App& app);

}  // namespace qixlab
