#include "core/formats/debug_file.h"

#include <fmt/format.h>

#include <charconv>

#include "core/io/files.h"
#include "core/io/word_lines.h"

namespace qixlab {
namespace {

constexpr std::string_view kDebugFileHeader = "qixlab-debug";
constexpr int kDebugFileVersion = 1;

// Every line is a keyword, a number and a name, which may have spaces in it.
struct DebugFileLine {
  std::string_view keyword;
  int64_t number = 0;
  std::string name;
};

class DebugFileReader {
 public:
  DebugFileReader(std::string_view bytes, const std::string& name) : all_(bytes), rest_(bytes), name_(name) {}

  [[nodiscard]] bool atEnd() const { return rest_.empty(); }

  DebugFileLine line() {
    lineStart_ = all_.size() - rest_.size();
    std::string_view text = take(rest_.find('\n'));
    DebugFileLine line{text.substr(0, text.find(' ')), 0, {}};
    text.remove_prefix(std::min(text.size(), line.keyword.size() + 1));
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), line.number);
    if (error != std::errc{}) fail("not a line of a qixlab debug file");
    line.name = text.substr(std::min<size_t>(text.size(), stop - text.data() + 1));
    return line;
  }

  // That many bytes, and the line feed after them.
  std::string_view take(size_t count) {
    if (count >= rest_.size() || rest_[count] != '\n') fail("cut short, or its line endings were changed");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count + 1);
    return taken;
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(name_, fmt::format("byte {}: {}", lineStart_, cause));
  }

 private:
  std::string_view all_;
  std::string_view rest_;
  const std::string& name_;
  size_t lineStart_ = 0;
};

}  // namespace

std::string formatDebugFile(const DebugFile& file) {
  const auto& [mains, files, defines, detours] = file.sources;
  std::string text = fmt::format("{} {}\n", kDebugFileHeader, kDebugFileVersion);
  for (const auto& [chip, crc] : file.chipCrcs) text += fmt::format("chip {} {}\n", crc, chip);
  for (size_t cpu = 0; cpu < mains.size(); ++cpu) {
    if (!mains[cpu].empty()) text += fmt::format("main {} {}\n", cpu, mains[cpu]);
  }
  for (const auto& [symbol, value] : defines) text += fmt::format("define {} {}\n", value, symbol);
  for (const auto& [path, bytes] : files)
    text += fmt::format("file {} {}\n", bytes.size(), path) + bytes + '\n';
  return text;
}

DebugFile parseDebugFile(std::string_view bytes, const std::string& name) {
  DebugFileReader reader(bytes, name);
  const DebugFileLine header = reader.line();
  if (header.keyword != kDebugFileHeader) reader.fail("not a qixlab debug file");
  if (header.number != kDebugFileVersion)
    reader.fail(fmt::format("this qixlab reads debug format {}, not {}", kDebugFileVersion, header.number));

  DebugFile file;
  auto& [mains, files, defines, detours] = file.sources;
  while (!reader.atEnd()) {
    const auto [keyword, number, subject] = reader.line();
    if (keyword == "chip") {
      file.chipCrcs[subject] = number;
    } else if (keyword == "main" && number >= 0 && number < std::ssize(mains)) {
      mains[number] = subject;
    } else if (keyword == "define") {
      defines[subject] = number;
    } else if (keyword == "file") {
      files[subject] = reader.take(number);
    } else {
      reader.fail(quotedWord(keyword) + " does not belong here");
    }
  }
  return file;
}

}  // namespace qixlab
