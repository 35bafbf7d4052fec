// What differs between operating systems, apart from files and processes. host.cpp asks libuv, and the rest
// is in host_posix.cpp and host_windows.cpp.
#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

namespace qixlab {

// Call once, at the start. The standard streams then carry bytes as they are, and the overlay's font is
// there.
void prepareHost();
// On standard error; or in a box, where the console was opened for us and would close before it could be
// read.
void showLastWords(const std::string& line);

bool isTerminal(std::FILE* stream);
std::filesystem::path ownProgram();

// Waits that long, or without end for -1, and gives what has come, if anything. Nothing at the input's end.
std::optional<std::string> readStandardInput(int milliseconds);

// This user's folders for qixlab. They may not exist yet.
std::filesystem::path settingsFolder();
std::filesystem::path scoresFolder();

// Looks on PATH, then in the folders where this system keeps games.
std::optional<std::filesystem::path> findProgram(const std::string& name);
// Advice for a program that is missing, given Debian's name for it and its own site.
std::string howToInstall(const std::string& package, const std::string& site);
// One word for a command that we print for the user to paste.
std::string shellQuoted(const std::string& word);

}  // namespace qixlab
