// Each subcommand declares its options in a file of its own, and does its work in a callback.
#pragma once

#include <CLI/CLI.hpp>

#include "frontend/setup/setup.h"

namespace qixlab {

inline constexpr int kExitDiffers = 1;
inline constexpr int kExitBadInput = 2;
inline constexpr int kExitCannotTell = 3;

// Ends a comparison that found a difference and has already said so.
[[noreturn]] inline void exitDiffers() { throw CLI::RuntimeError(kExitDiffers); }

// --roms and --source.
void addProgramOptions(CLI::App& command, SetupOptions& options);
// Those, --replay, --fill, --timing, --nvram and --diagnostic.
void addSetupOptions(CLI::App& command, SetupOptions& options);
CLI::Option* addFramesOption(CLI::App& command, int64_t& frames, const std::string& description);

void addPlayCommand(CLI::App& app);
// Puts "play" in front of arguments that name no command.
std::vector<std::string> withDefaultCommand(std::vector<std::string> arguments);

void addRunCommand(CLI::App& app);

void addProfileCommand(CLI::App& app);

void addStudyCommand(CLI::App& app);

void addNewCommand(CLI::App& app);
void addCheckCommand(CLI::App& app);
void addDebugCommand(CLI::App& app);
void addDapCommand(CLI::App& app);

void addAsmCommand(CLI::App& app);

void addCompareMameCommand(CLI::App& compare);
void addCompareFootageCommand(CLI::App& compare);
void addMeasureCommand(CLI::App& app);

void addRomsCommand(CLI::App& app);

}  // namespace qixlab
