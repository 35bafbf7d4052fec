// A prompt on the terminal, with editing, history and completion.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace qixlab {

// While one exists, Ctrl-C does not end the program.
class LineEditor {
 public:
  struct Completions {
    std::vector<std::string> words;  // sorted
    size_t typed = 0;                // how much of each is in the line already
  };
  using Completer = std::function<Completions(const std::string& line)>;

  explicit LineEditor(Completer completer);
  ~LineEditor();

  // Nothing at the end of input. Ctrl-C drops the line and starts another.
  std::optional<std::string> read();
  // Whether Ctrl-C has been pressed since read() was called.
  static bool interrupted();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace qixlab
