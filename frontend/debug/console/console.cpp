#include "frontend/debug/console/console.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "core/debug/locations.h"
#include "core/io/word_lines.h"

namespace qixlab::debug {

std::span<const Console::Command> Console::commands() {
  using enum Direction;
  using enum StepKind;
  using enum Stride;
  using C = Console&;
  // clang-format off
  static constexpr Command kCommands[] = {
      {"break", "b", "[PLACE] [if TEST]", "stop at a file:line, a label, an address or anywhere in FIRST..LAST",
       [](C c, Text t) { return c.addBreakpoint(t, false); }},
      {"tbreak", "tb", "[PLACE] [if TEST]", "the same, once", [](C c, Text t) { return c.addBreakpoint(t, true); }},
      {"watch", "w", "BYTES [if TEST]", "stop when they are written, or a register changes; TEST may use value and old",
       [](C c, Text t) { return c.addWatchpoint(t, false, true); }},
      {"rwatch", "", "BYTES [if TEST]", "stop when they are read", [](C c, Text t) { return c.addWatchpoint(t, true, false); }},
      {"awatch", "", "BYTES [if TEST]", "stop on either", [](C c, Text t) { return c.addWatchpoint(t, true, true); }},
      {"catch", "", "EVENT [if TEST]", "stop on capture, wrong, fault, overrun, undocumented, frame [N] or line N",
       [](C c, Text t) { return c.addCatchpoint(t); }},
      {"log", "", "PLACE [\"TEXT\"]", "print in place of stopping, with {EXPRESSION}; also log watch ... and log catch ...",
       [](C c, Text t) { return c.addLogpoint(t); }, true},
      {"condition", "", "ID [TEST]", "change or remove a breakpoint's test",
       [](C c, Text t) { return c.changeBreakpoint("condition", t); }},
      {"ignore", "", "ID COUNT", "pass it that many more times", [](C c, Text t) { return c.changeBreakpoint("ignore", t); }},
      {"hits", "", "ID RULE", "stop only on some of its hits, such as == 5, > 5 or % 5",
       [](C c, Text t) { return c.changeBreakpoint("hits", t); }},
      {"delete", "d", "[ID...]", "remove those breakpoints, or all of yours", [](C c, Text t) { return c.changeEach("delete", t); }},
      {"disable", "", "[ID...]", "turn them off", [](C c, Text t) { return c.changeEach("disable", t); }},
      {"enable", "", "[ID...]", "turn them on", [](C c, Text t) { return c.changeEach("enable", t); }},
      {"run", "r", "", "continue from power-on, with the files as they are now", [](C c, Text) { return c.restart(); }},
      {"reload", "", "", "read the files again, keep the breakpoints, and open as at the start", [](C c, Text) { return c.reload(); }, true},
      {"continue", "c", "", "run to the next stop", [](C c, Text) { return c.resume(Forwards); }},
      {"step", "s", "[COUNT]", "a line, into calls and macros", [](C c, Text t) { return c.step(Forwards, In, Line, t); }},
      {"next", "n", "[COUNT]", "a line, over calls, macros and interrupts",
       [](C c, Text t) { return c.step(Forwards, Over, Line, t); }},
      {"stepi", "si", "[COUNT]", "an instruction", [](C c, Text t) { return c.step(Forwards, In, Instruction, t); }},
      {"nexti", "ni", "[COUNT]", "an instruction, over calls and interrupts",
       [](C c, Text t) { return c.step(Forwards, Over, Instruction, t); }},
      {"finish", "fin", "", "out of this call or macro", [](C c, Text t) { return c.step(Forwards, Out, Line, t); }},
      {"until", "u", "PLACE", "run to there", [](C c, Text t) { return c.until(t); }},
      {"reverse-continue", "rc", "", "run back to the last stop", [](C c, Text) { return c.resume(Backwards); }},
      {"reverse-step", "rs", "[COUNT]", "step, backwards", [](C c, Text t) { return c.step(Backwards, In, Line, t); }},
      {"reverse-next", "rn", "[COUNT]", "next, backwards", [](C c, Text t) { return c.step(Backwards, Over, Line, t); }},
      {"reverse-stepi", "rsi", "[COUNT]", "stepi, backwards", [](C c, Text t) { return c.step(Backwards, In, Instruction, t); }},
      {"reverse-nexti", "rni", "[COUNT]", "nexti, backwards", [](C c, Text t) { return c.step(Backwards, Over, Instruction, t); }},
      {"reverse-finish", "rf", "", "back to where this call was made", [](C c, Text t) { return c.step(Backwards, Out, Line, t); }},
      {"goto", "", "frame N | cycle N", "go to that time, past any breakpoints", [](C c, Text t) { return c.goTo(t); }},
      {"who", "", "BYTES", "go back to the instruction that last wrote them, or changed a register", [](C c, Text t) { return c.who(t); }},
      {"blame", "", "", "from a wrong fill's end, go to the instruction that wrote its wrong pixel",
       [](C c, Text) { return c.stopped(c.debugger_.blame()); }},
      {"cpu", "thread", "[data|video|sound]", "choose the CPU that steps", [](C c, Text t) { return c.chooseCpu(t); }},
      {"info", "i", "TOPIC", "breakpoints, registers, cpus, time, pias, crtc, video, files or branches [COUNT]", [](C c, Text t) { return c.info(t); }},
      {"backtrace", "bt", "", "the calls in progress", [](C c, Text) { return c.backtrace(); }},
      {"where", "", "", "the same", [](C c, Text) { return c.backtrace(); }},
      {"print", "p", "[/FORMAT] EXPRESSION", "its value; /t is binary, and there are /x, /d, /u, /o and /c", [](C c, Text t) { return c.print(t); }},
      {"x", "", "[/COUNT] BYTES", "memory; /8w is words, and /8i instructions", [](C c, Text t) { return c.examine(t); }},
      {"disassemble", "", "[ADDRESS]", "the code there, or around PC", [](C c, Text t) { return c.disassemble(t); }},
      {"list", "l", "[PLACE]", "the source there, or around PC", [](C c, Text t) { return c.list(t); }},
      {"display", "", "EXPRESSION", "print it at every stop", [](C c, Text t) { return c.display(t, true); }},
      {"undisplay", "", "[EXPRESSION]", "stop doing so", [](C c, Text t) { return c.display(t, false); }},
      {"set", "", "TARGET = VALUE", "change a register, a flag or memory, and so the future", [](C c, Text t) { return c.set(t); }},
      {"find", "", "[/w] VALUES [in BYTES]", "look for bytes, words or \"text\", in this CPU's RAM and ROM by default",
       [](C c, Text t) { return c.find(t); }, true},
      {"fill", "", "[/w] BYTES with VALUES", "change them, repeating the values", [](C c, Text t) { return c.fill(t); }, true},
      {"dump", "", "BYTES to FILE", "save them as they stand", [](C c, Text t) { return c.dump(t); }, true},
      {"picture", "", "FILE", "save video RAM as it stands, as a PNG", [](C c, Text t) { return c.savePicture(t); }},
      {"help", "h", "[COMMAND]", "this list", [](C, Text t) { return help(t); }},
      {"quit", "q", "", "leave", [](C, Text) { return Reply{.quit = true}; }}};
  // clang-format on
  return kCommands;
}

// As in gdb, any start of a name will do that no other shares.
const Console::Command* Console::findCommand(Text word) {
  std::vector<const Command*> started;
  std::vector<const Command*> yielding;
  for (const Command& command : commands()) {
    if (word == command.name || (!word.empty() && word == command.alias)) return &command;
    if (command.name.starts_with(word)) (command.yields ? yielding : started).push_back(&command);
  }
  if (started.empty()) started = yielding;
  return started.size() == 1 ? started.front() : nullptr;
}

std::string Console::takeWord(Text& text) {
  text = trimmed(text);
  const size_t end = std::min(text.find_first_of(" \t/", 1), text.size());
  std::string word = lowerCase(text.substr(0, end));
  text = trimmed(text.substr(end));
  return word;
}

int64_t Console::number(Text text, int64_t least, int64_t most, Text what) const {
  const int64_t value = text.empty() ? least - 1 : debugger_.parse(text).at(debugger_.now());
  if (value < least || value > most) throw Refusal(fmt::format("give {} from {} to {}", what, least, most));
  return value;
}

bool Console::startsWithCommand(Text line) { return findCommand(takeWord(line)) != nullptr; }

Reply Console::run(Text line) {
  if (line.size() > kLongestLine)
    throw Refusal(fmt::format("the line is longer than {} characters", kLongestLine));
  std::string spaced(line);
  std::ranges::replace(spaced, '\t', ' ');
  Text operands = spaced;
  const std::string word = takeWord(operands);
  if (word.empty() || word.starts_with('#')) return {};
  const Command* command = findCommand(word);
  if (command == nullptr) {
    const std::vector<std::string> started = completions(word);
    throw Refusal(started.empty() || lastWord(word) != word
                      ? quotedWord(word) + " is no command; `help` lists them"
                      : fmt::format("{} could be {}", quotedWord(word), fmt::join(started, " or ")));
  }
  if (operands.empty() && !command->operands.empty() && !command->operands.ends_with(']'))
    throw Refusal(fmt::format("write {} {}", command->name, command->operands));
  if (!operands.empty() && command->operands.empty())
    throw Refusal(fmt::format("{} takes nothing after it", command->name));
  return command->run(*this, operands);
}

Reply Console::help(Text topic) {
  const Command* only = topic.empty() ? nullptr : findCommand(takeWord(topic));
  Reply reply;
  for (const Command& command : commands()) {
    if (only != nullptr && only != &command) continue;
    const std::string alias = command.alias.empty() ? "" : fmt::format(", {}", command.alias);
    reply.text += fmt::format("{:<32} {}\n", fmt::format("{}{} {}", command.name, alias, command.operands),
                              command.summary);
  }
  reply.text +=
      "BYTES is an address, a label, word(ADDRESS) or pixel(X,Y), and may end with a comma and a count, or "
      "with ..LAST.\n"
      "Expressions have C's operators, $hex, registers, flags (cc.z), symbols (video.name), [ADDRESS], "
      "frame, cycle and line.\n";
  return reply;
}

std::string_view Console::lastWord(Text line) { return line.substr(line.find_last_of(" \t([,+*=") + 1); }

std::vector<std::string> Console::completions(Text line) const {
  const Text start = lastWord(line);
  Text before = line.substr(0, line.size() - start.size());
  const std::string word = takeWord(before);
  const Command* command = findCommand(word);
  const Text name = command != nullptr ? command->name : "";
  std::vector<std::string> all;
  if (word.empty() || name == "help") {
    for (const Command& known : commands()) all.emplace_back(known.name);
  } else if (name == "info") {
    all.assign(kInfoTopics.begin(), kInfoTopics.end());
  } else if (name == "cpu") {
    for (const CpuId cpu : kCpus) all.emplace_back(cpuName(cpu));
  } else if (name == "goto" && before.empty()) {
    all = {"cycle", "frame"};
  } else if (name == "catch" && before.empty()) {
    for (const auto& [event, kind] : kCatchable) all.emplace_back(event);
  } else {
    all = debugger_.symbols().namesStarting(start);
    for (const auto& [file, text] : debugger_.symbols().texts()) {
      if (command == nullptr || command->operands.find("PLACE") == Text::npos) break;
      all.push_back(file + ":");
      all.push_back(std::filesystem::path(file).filename().string() + ":");
    }
  }
  std::erase_if(all, [&](const std::string& candidate) { return !candidate.starts_with(start); });
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

}  // namespace qixlab::debug
