// What differs between operating systems, apart from files and processes. host.cpp asks libuv, and a port
// supplies what host_posix.cpp does.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

namespace qixlab {

bool isTerminal(std::FILE* stream);
std::filesystem::path ownProgram();

// Waits that long, or without end for -1, and gives what has come, if anything. Nothing at the input's end.
std::optional<std::string> readStandardInput(int milliseconds);

// This user's folders for qixlab. They may not exist yet.
std::filesystem::path settingsFolder();
std::filesystem::path scoresFolder();

// Looks on PATH, then in the folders where distributions keep games.
std::optional<std::filesystem::path> findProgram(const std::string& name);
// One word for a command that we print for the user to paste.
std::string shellQuoted(const std::string& word);

// The name by which a program opens one of the descriptors that it was started with.
std::string descriptorPath(int descriptor);
// Ends a child at once, together with whatever it started, as a wrapper script does.
void killProcessTree(int id);
// For a child that has been killed, when there is no time to run its Process's loop.
void reapProcess(int id);

}  // namespace qixlab
