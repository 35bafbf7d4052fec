// The console itself edits a line and keeps the history. It has no completion.
#include <fmt/format.h>
#include <windows.h>

#include <atomic>
#include <filesystem>

#include "frontend/system/line_editor.h"

namespace qixlab {
namespace {

std::atomic<bool> interruptAsked = false;

BOOL WINAPI noteInterrupt(DWORD event) {
  if (event == CTRL_C_EVENT) interruptAsked = true;
  return static_cast<BOOL>(event == CTRL_C_EVENT);
}

}  // namespace

struct LineEditor::State {};

// NOLINTNEXTLINE(performance-unnecessary-value-param): other systems keep it.
LineEditor::LineEditor(Completer /*completer*/) { SetConsoleCtrlHandler(noteInterrupt, TRUE); }

LineEditor::~LineEditor() { SetConsoleCtrlHandler(noteInterrupt, FALSE); }

std::optional<std::string> LineEditor::read() {
  constexpr wchar_t kEndOfInput = 0x1A;  // Ctrl-Z
  std::wstring line(1 << 12, L'\0');
  DWORD count = 0;
  while (count == 0) {  // Ctrl-C ends a read with nothing
    fmt::print("(qixlab) ");
    std::fflush(stdout);
    if (ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), line.data(), line.size(), &count, nullptr) == 0)
      return std::nullopt;
    if (count == 0) fmt::print("\n");
  }
  interruptAsked = false;
  if (line[0] == kEndOfInput) return std::nullopt;
  line.resize(count);
  line.erase(line.find_last_not_of(L" \t\r\n") + 1);
  return std::filesystem::path(line).string();
}

bool LineEditor::interrupted() { return interruptAsked; }

}  // namespace qixlab
