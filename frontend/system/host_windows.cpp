#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <future>
#include <sstream>
#include <thread>

#include "frontend/system/host.h"

namespace qixlab {
namespace {

namespace fs = std::filesystem;

// Explorer opens a console for a program that is double-clicked, or has a file dropped on it.
bool startedByExplorer() {
  DWORD user = 0;
  DWORD mode = 0;
  return GetConsoleProcessList(&user, 1) == 1 && GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

std::wstring variable(const wchar_t* name) {
  const wchar_t* value = _wgetenv(name);
  return value != nullptr ? value : L"";
}

fs::path ownFolder() {
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), name.size()));
  return fs::path(name).parent_path();
}

std::optional<std::string> readChunk() {
  std::array<char, 1 << 14> bytes{};
  DWORD count = 0;
  ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes.data(), bytes.size(), &count, nullptr);
  return count > 0 ? std::optional(std::string(bytes.data(), count)) : std::nullopt;
}

}  // namespace

// The program's manifest makes its arguments UTF-8.
void prepareHost() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  static const UINT kCodePageBefore = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(kCodePageBefore); });
  for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(stream), &mode) != 0)
      SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
  std::error_code missing;
  for (const fs::directory_entry& font : fs::directory_iterator(ownFolder() / "fonts", missing))
    AddFontResourceExW(font.path().c_str(), FR_PRIVATE, nullptr);
}

void showLastWords(const std::string& line) {
  std::fputs((line + "\n").c_str(), stderr);
  if (startedByExplorer()) MessageBoxA(nullptr, line.c_str(), "qixlab", MB_ICONERROR);
}

// A pipe cannot be waited for, so a thread reads it.
std::optional<std::string> readStandardInput(int milliseconds) {
  static std::future<std::optional<std::string>> chunk;
  if (!chunk.valid()) {
    std::packaged_task<std::optional<std::string>()> reading(readChunk);
    chunk = reading.get_future();
    std::thread(std::move(reading)).detach();
  }
  if (milliseconds >= 0 &&
      chunk.wait_for(std::chrono::milliseconds(milliseconds)) != std::future_status::ready)
    return "";
  return chunk.get();
}

fs::path settingsFolder() {
  const fs::path folder = variable(L"APPDATA");
  if (folder.empty()) throw std::runtime_error("set APPDATA, to say where settings and scores go");
  return folder / "qixlab";
}

fs::path scoresFolder() { return settingsFolder(); }

// Neither MAME nor FFmpeg has an installer, so people unpack them where they like, as they did qixlab.
std::optional<fs::path> findProgram(const std::string& name) {
  std::wistringstream folders(variable(L"PATH") + L';' + ownFolder().native());
  for (std::wstring folder; std::getline(folders, folder, L';');) {
    std::erase(folder, L'"');
    fs::path program = fs::path(folder) / name;
    if (!program.has_extension()) program += ".exe";
    if (std::error_code unreadable; !folder.empty() && fs::is_regular_file(program, unreadable))
      return fs::absolute(program);
  }
  return std::nullopt;
}

std::string howToInstall(const std::string& /*package*/, const std::string& site) {
  return "get it from " + site + " and add its folder to PATH";
}

// No file's name can hold a quotation mark.
std::string shellQuoted(const std::string& word) {
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::strchr("/\\._-+:", letter) != nullptr;
  };
  return !word.empty() && std::ranges::all_of(word, plain) ? word : '"' + word + '"';
}

}  // namespace qixlab
