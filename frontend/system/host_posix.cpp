#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <sstream>

#include "frontend/system/host.h"

namespace qixlab {
namespace {

std::filesystem::path xdgFolder(const char* variable, const char* underHome) {
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && chosen[0] == '/') return std::filesystem::path(chosen) / "qixlab";
  const char* home = std::getenv("HOME");
  if (home == nullptr || home[0] == '\0')
    throw std::runtime_error(fmt::format("set HOME or {}, to say where settings and scores go", variable));
  return std::filesystem::path(home) / underHome / "qixlab";
}

}  // namespace

void prepareHost() {}

void showLastWords(const std::string& line) { std::fprintf(stderr, "%s\n", line.c_str()); }

std::optional<std::string> readStandardInput(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, milliseconds) <= 0) return "";
  std::array<char, 1 << 14> bytes{};
  const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return "";
  return count > 0 ? std::optional(std::string(bytes.data(), count)) : std::nullopt;
}

std::filesystem::path settingsFolder() { return xdgFolder("XDG_CONFIG_HOME", ".config"); }
std::filesystem::path scoresFolder() { return xdgFolder("XDG_DATA_HOME", ".local/share"); }

std::optional<std::filesystem::path> findProgram(const std::string& name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(std::string(path != nullptr ? path : "") + ":/usr/local/games:/usr/games");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const std::filesystem::path program = std::filesystem::path(folder) / name;
    if (!folder.empty() && access(program.c_str(), X_OK) == 0 && std::filesystem::is_regular_file(program))
      return std::filesystem::absolute(program);
  }
  return std::nullopt;
}

std::string howToInstall(const std::string& package, const std::string& /*site*/) {
  return "install the package " + package;
}

std::string shellQuoted(const std::string& word) {
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::strchr("/._-+=:,", letter);
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), plain)) return word;
  std::string text = "'";
  for (const char letter : word) text += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return text + "'";
}

}  // namespace qixlab
