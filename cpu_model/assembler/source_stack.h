#pragma once

#include <unordered_map>

#include "cpu_model/assembler/assembler.h"
#include "cpu_model/assembler/cursor.h"

namespace qixlab::assembler {

struct Macro {
  std::string name;
  int file = 0;  // Where its MACRO line is written. The body's lines follow that one.
  int line = 0;
  std::string body{};
};

using Macros = std::unordered_map<std::string, Macro>;  // By name in lower case.

// The files and macro expansions being read, innermost last. It enforces the limits on size and nesting.
class SourceStack {
 public:
  // The names of files are added to `files` as they are first opened.
  SourceStack(SourceReader read, std::vector<std::string>& files, PathResolver resolve = resolveBySpelling,
              std::vector<std::string> includeFolders = {})
      : read_(std::move(read)),
        resolve_(std::move(resolve)),
        includeFolders_(std::move(includeFolders)),
        files_(files) {}

  // `path` is relative to the file being read, if there is one.
  void pushFile(std::string_view path);
  // Each takes the arguments from `operand`. The body may use `macros`.
  void pushMacro(const Macro& macro, Cursor& operand, const Macros& macros);
  void pushMacro(std::string_view name, std::string_view body, Cursor& operand) {
    pushMacro({std::string(name), frames_.back().file, frames_.back().line, std::string(body)}, operand, {});
  }
  void pop() { frames_.pop_back(); }

  // A file's bytes as they are, with `path` as for pushFile.
  std::string_view readBinary(std::string_view path);

  // The index in `files` of the one that pushFile or readBinary last opened.
  [[nodiscard]] int latestFile() const { return latestFile_; }

  // The next line of the innermost source, or nothing at its end.
  std::optional<AssembledLine> nextLine();

 private:
  struct File {
    int index = 0;
    std::string bytes;
  };
  struct Frame {
    std::string text;
    int file = 0;
    int line = 0;
    bool isMacro = false;
    int bodyFile = 0;
    int bodyLine = 0;
    size_t position = 0;
  };

  [[nodiscard]] std::vector<std::string> placesOf(std::string_view path) const;
  [[nodiscard]] std::string subject(const std::string& path) const;
  const File& load(std::string_view path);
  void push(Frame frame);
  void requireRoomFor(size_t bytes) const;

  SourceReader read_;
  PathResolver resolve_;
  std::vector<std::string> includeFolders_;
  std::vector<std::string>& files_;
  std::unordered_map<std::string, File> loaded_;
  std::vector<Frame> frames_;
  int latestFile_ = 0;
  size_t totalBytes_ = 0;
  size_t totalLines_ = 0;
};

}  // namespace qixlab::assembler
