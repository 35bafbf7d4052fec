#include "frontend/debug/terminal.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/io/files.h"
#include "frontend/debug/console/console.h"
#include "frontend/system/host.h"
#include "frontend/system/line_editor.h"

namespace qixlab::debug {
namespace {

// Of an overlong line, enough is kept for the console to refuse it.
std::optional<std::string> readScriptLine() {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::string line;
  int next = 0;
  while ((next = std::getchar()) != EOF && next != '\n' && next != '\r') {
    if (line.size() <= Console::kLongestLine) line += static_cast<char>(next);
  }
  if (next == EOF && line.empty()) return std::nullopt;
  if (next == '\r' && (next = std::getchar()) != '\n') std::ungetc(next, stdin);
  return line.starts_with(kByteOrderMark) ? line.substr(kByteOrderMark.size()) : line;
}

// Names and source lines come from users' files, and must not drive the terminal.
void show(std::FILE* stream, std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char c) { return c != '\n' && c != '\t' && (c < ' ' || c == 0x7F); }, '?');
  fmt::print(stream, "{}", text);
  std::fflush(stream);
}

std::optional<Reply> carryOut(Console& console, const std::string& line, const std::string& place) {
  try {
    Reply reply = console.run(line);
    show(stdout, reply.text);
    return reply;
  } catch (const std::runtime_error& error) {
    show(stderr, place + describeError(error) + "\n");
    return std::nullopt;
  }
}

bool runScript(Console& console) {
  bool allDone = true;
  for (int number = 1; const std::optional<std::string> line = readScriptLine(); ++number) {
    const std::optional<Reply> reply =
        carryOut(console, *line, fmt::format("qixlab: standard input:{}: ", number));
    allDone = allDone && reply;
    if (reply && reply->quit) break;
  }
  return allDone;
}

void runPrompt(Console& console, Debugger& debugger) {
  LineEditor editor([&](const std::string& line) {
    return LineEditor::Completions{console.completions(line), Console::lastWord(line).size()};
  });
  debugger.keepGoing = [](const Frame&) { return !LineEditor::interrupted(); };
  fmt::print("`help` lists the commands. Ctrl-C interrupts one.\n");
  for (std::string again; const std::optional<std::string> typed = editor.read();) {
    const std::string line = typed->empty() ? again : *typed;
    const std::optional<Reply> reply = carryOut(console, line, "");
    if (reply && reply->quit) break;
    again = reply && reply->repeatable ? line : "";
  }
}

}  // namespace

bool runTerminal(const SessionOptions& options) {
  Session session(options);
  Console console(session);
  session.debugger().onLog = [](const std::string& text) { show(stdout, text + "\n"); };
  show(stdout, console.describe(session.open()));
  if (!isTerminal(stdin)) return runScript(console);
  runPrompt(console, session.debugger());
  return true;
}

}  // namespace qixlab::debug
