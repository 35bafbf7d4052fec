#include "core/profile/capture_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "core/profile/reference_fill.h"
#include "roms_free/free_roms.h"

namespace qixlab {
namespace {

// Reads one line of a list. Its errors carry only the cause.
class CaptureWords {
 public:
  explicit CaptureWords(std::string_view line) : rest_(line.substr(0, line.find('#'))) {
    rest_ = rest_.substr(0, rest_.find_last_not_of(kBlanks) + 1);
    skip(0);
  }

  [[nodiscard]] bool atEnd() const { return rest_.empty(); }
  [[nodiscard]] bool atNumber() const { return rest_.find_first_of("-0123456789") == 0; }
  [[nodiscard]] std::string_view rest() const { return rest_; }

  bool accept(std::string_view keyword) {
    const auto sameLetter = [](unsigned char given, char wanted) { return std::tolower(given) == wanted; };
    if (!std::ranges::equal(word(), keyword, sameLetter)) return false;
    skip(keyword.size());
    return true;
  }

  int number(std::string_view what) {
    int value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc()) expected(what);
    skip(end - rest_.data());
    return value;
  }

  std::vector<FieldPoint> points() {
    constexpr std::string_view kPoint = "a point such as 112,200";
    std::vector<FieldPoint> found;
    do {
      const int x = number(kPoint);
      if (!rest_.starts_with(',')) expected(fmt::format("a comma and a y after {}", x));
      skip(1);
      found.push_back({x, number(kPoint)});
    } while (atNumber());
    return found;
  }

  [[noreturn]] void expected(std::string_view what) const {
    if (atEnd()) throw std::invalid_argument(fmt::format("expected {} before the end of the line", what));
    std::string shown(word().substr(0, 24));
    std::ranges::replace_if(
        shown, [](char c) { return c < ' ' || c > '~'; }, '?');
    throw std::invalid_argument(fmt::format("expected {}, not '{}'", what, shown));
  }

 private:
  static constexpr std::string_view kBlanks = " \t";

  [[nodiscard]] std::string_view word() const { return rest_.substr(0, rest_.find_first_of(kBlanks)); }
  void skip(size_t count) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(kBlanks, count), rest_.size()));
  }

  std::string_view rest_;
};

Capture readCaptureWords(CaptureWords& words) {
  Capture capture;
  capture.slow = words.accept("slow");
  if (!capture.slow && !words.accept("fast")) words.expected("'fast', 'slow' or 'screen'");
  while (words.accept("qix")) std::ranges::copy(words.points(), std::back_inserter(capture.qix));
  if (capture.qix.empty()) words.expected("'qix'");
  if (!words.accept("line")) words.expected("'line'");
  capture.line = words.points();
  if (!words.atEnd()) words.expected("another point or the end of the line");
  capture.line.erase(std::unique(capture.line.begin(), capture.line.end()), capture.line.end());
  return capture;
}

class CaptureListReader {
 public:
  void readLine(std::string_view line, int lineNumber) {
    CaptureWords words(line);
    if (words.atEnd()) return;
    if (words.accept("version")) {
      readVersion(words);
    } else if (words.accept("screen")) {
      readScreen(words);
    } else {
      add(readCaptureWords(words), lineNumber);
    }
  }

  std::vector<Capture> captures;

 private:
  static void readVersion(CaptureWords& words) {
    const int version = words.number("a version number");
    if (version != CaptureList::kVersion) {
      throw std::invalid_argument(
          fmt::format("this is a version {} list; qixlab reads version {}", version, CaptureList::kVersion));
    }
    if (!words.atEnd()) words.expected("the end of the line");
  }

  void readScreen(const CaptureWords& words) {
    if (words.rest().size() > CaptureList::kMaxNameBytes) {
      throw std::invalid_argument(
          fmt::format("a screen's name can have at most {} bytes", CaptureList::kMaxNameBytes));
    }
    // Otherwise a capture typed on the same line would silently become the name.
    if (CaptureWords name = words; (name.accept("fast") || name.accept("slow")) && name.accept("qix")) {
      throw std::invalid_argument("a capture needs a line of its own, after 'screen'");
    }
    screenName_ = words.rest();
    screenEnded_ = true;
  }

  void add(Capture capture, int lineNumber) {
    if (captures.size() == CaptureList::kMaxCaptures) {
      throw std::invalid_argument(
          fmt::format("a list can have at most {} captures", CaptureList::kMaxCaptures));
    }
    capture.startsScreen = screenEnded_;
    capture.screenName = screenName_;
    capture.sourceLine = lineNumber;
    screenEnded_ = referenceFill(field_, capture).split;
    captures.push_back(std::move(capture));
  }

  Field field_;
  std::string screenName_;
  bool screenEnded_ = true;
};

}  // namespace

CaptureList parseCaptureList(std::string_view text, const std::string& name) {
  if (text.size() > CaptureList::kMaxBytes) {
    throw std::runtime_error(
        fmt::format("{}: a capture list can have at most {} MiB", name, CaptureList::kMaxBytes >> 20));
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  CaptureListReader reader;
  for (int lineNumber = 1; !text.empty(); ++lineNumber) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    try {
      reader.readLine(line, lineNumber);
    } catch (const std::invalid_argument& error) {
      throw std::runtime_error(fmt::format("{}:{}: {}", name, lineNumber, error.what()));
    }
  }
  if (reader.captures.empty()) throw std::runtime_error(fmt::format("{}: the list has no captures", name));
  return {name, std::move(reader.captures)};
}

std::string formatCaptureList(const CaptureList& list) {
  std::string text = fmt::format("version {}\n", CaptureList::kVersion);
  for (const Capture& capture : list.captures) {
    if (capture.startsScreen) {
      text += capture.screenName.empty() ? "screen\n" : fmt::format("screen {}\n", capture.screenName);
    }
    text += capture.slow ? "slow" : "fast";
    for (const FieldPoint qix : capture.qix) text += fmt::format(" qix {},{}", qix.x, qix.y);
    text += " line";
    for (const FieldPoint corner : capture.line) text += fmt::format(" {},{}", corner.x, corner.y);
    text += '\n';
  }
  return text;
}

const CaptureList& builtinCaptures() {
  static const CaptureList kBuiltin =
      parseCaptureList(freeSource("fills/builtin.txt").value_or(""), "built-in set");
  return kBuiltin;
}

}  // namespace qixlab
