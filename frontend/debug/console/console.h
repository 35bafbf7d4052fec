// The debugger's commands, as text in and text out. The terminal and VS Code's debug console both use them.
#pragma once

#include "core/debug/listing.h"
#include "frontend/debug/session.h"

namespace qixlab::debug {

struct Reply {
  std::string text{};
  std::optional<Stop> stop{};  // if the command moved or changed the board
  bool quit = false;
  bool repeatable = false;  // by an empty line
};

class Console {
 public:
  static constexpr size_t kLongestLine = 4096;

  explicit Console(Session& session) : session_(session), debugger_(session.debugger()) {}

  // Throws Refusal or InputError for a command that cannot be carried out.
  Reply run(std::string_view line);
  static bool startsWithCommand(std::string_view line);
  // What the last word of an unfinished line could become.
  std::vector<std::string> completions(std::string_view line) const;
  static std::string_view lastWord(std::string_view line);

  // Why it stopped, and where.
  std::string describe(const Stop& stop) const;
  std::vector<std::string> reasons(const Stop& stop) const;

 private:
  using Text = std::string_view;
  struct Command {
    Text name;
    Text alias;
    Text operands;
    Text summary;
    Reply (*run)(Console&, Text);
    bool yields = false;  // a start of its name that another command shares is the other's
  };
  static std::span<const Command> commands();
  static const Command* findCommand(Text word);
  // Takes the first word off `text`, in lower case.
  static std::string takeWord(Text& text);
  int64_t number(Text text, int64_t least, int64_t most, Text what) const;

  // moves.cpp
  Reply stopped(Stop stop) const;
  Reply resume(Direction direction);
  Reply restart();
  Reply reload();
  std::string rebuild();
  Reply who(Text operands);
  Reply step(Direction direction, StepKind kind, Stride stride, Text count);
  Reply until(Text location);
  Reply goTo(Text operands);
  Reply set(Text assignment);

  // breaking.cpp
  using Message = std::optional<std::string>;
  Reply addBreakpoint(Text operands, bool temporary, const Message& message = {});
  Reply addWatchpoint(Text operands, bool reads, bool writes, const Message& message = {});
  Reply addCatchpoint(Text operands, const Message& message = {});
  Reply addLogpoint(Text operands);
  Reply add(Breakpoint breakpoint, Text condition, const Message& message);
  Reply changeBreakpoint(Text what, Text operands);
  Reply changeEach(Text what, Text ids);
  std::string listBreakpoints() const;

  // memory.cpp
  static bool takeWordSize(Text& operands);
  Reply find(Text operands) const;
  Reply fill(Text operands);
  Reply dump(Text operands) const;
  void save(Text path, Text bytes) const;

  // views.cpp
  std::string where(CpuId cpu) const;
  std::string displayed() const;
  Reply chooseCpu(Text name);
  Reply info(Text what) const;
  Reply backtrace() const;
  Reply branches(Text count) const;
  Reply print(Text operands) const;
  Reply examine(Text operands) const;
  Reply disassemble(Text operands) const;
  Reply list(Text location) const;
  Reply display(Text expression, bool shown);
  Reply savePicture(Text path) const;
  static Reply help(Text topic);

  Session& session_;
  Debugger& debugger_;
  struct Display {
    std::string text;
    CpuId cpu;
    uint16_t pc;  // which picks among local labels
  };
  std::vector<Display> displays_;
};

inline constexpr std::array<std::pair<std::string_view, EventKind>, 7> kCatchable{
    {{"capture", EventKind::Capture},
     {"wrong", EventKind::WrongFill},
     {"fault", EventKind::GuardFault},
     {"overrun", EventKind::Overrun},
     {"undocumented", EventKind::Undocumented},
     {"frame", EventKind::Frame},
     {"line", EventKind::Line}}};

inline constexpr std::array<std::string_view, 9> kInfoTopics{
    "breakpoints", "registers", "cpus", "time", "pias", "crtc", "video", "files", "branches"};

}  // namespace qixlab::debug
