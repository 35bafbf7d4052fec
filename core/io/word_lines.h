// Reads the text formats that people write by hand: lines of words, with # comments.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace qixlab {

std::string lowerCase(std::string_view text);

// A user's word, shortened and made printable, for a one-line message.
std::string quotedWord(std::string_view word);

// Line endings of any system, a BOM, tabs, no-break spaces, blank lines and letter case make no difference.
class WordLines {
 public:
  WordLines(std::string_view text, std::string name);

  // Moves to the next line that has any words. False at the end.
  bool next();

  const std::vector<std::string>& words() const { return words_; }
  int64_t lineNumber() const { return lineNumber_; }

  // `word` as a whole number from 0 to `most`; `what` names it in the error.
  int64_t number(std::string_view word, int64_t most, std::string_view what, int base = 10) const;
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  std::string_view rest_;
  std::string name_;
  int64_t lineNumber_ = 0;
  std::vector<std::string> words_;
};

}  // namespace qixlab
