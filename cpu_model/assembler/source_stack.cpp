#include "cpu_model/assembler/source_stack.h"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "cpu_model/assembler/macros.h"

namespace qixlab {

std::optional<std::string> readSourceFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  char block[1 << 16];
  while (file && text.size() <= assembler_limits::kFileBytes) {
    file.read(block, sizeof block);
    text.append(block, file.gcount());
  }
  if (!file.is_open() || file.bad()) return std::nullopt;
  return text;
}

std::string resolveBySpelling(const std::string& path) {
  return std::filesystem::path(path).lexically_normal().generic_string();
}

std::string resolveOnDisk(const std::string& path) {
  namespace fs = std::filesystem;
  fs::path resolved;
  for (const fs::path& part : fs::path(path)) {
    if (part == ".") continue;
    if (std::error_code unreadable; part == ".." && fs::is_symlink(resolved, unreadable)) {
      const fs::path target =
          resolved.is_absolute() ? fs::canonical(resolved, unreadable) : fs::proximate(resolved, unreadable);
      if (!unreadable) resolved = target;
    }
    resolved = (resolved / part).lexically_normal();
    if (!resolved.has_filename() && resolved.has_relative_path()) resolved = resolved.parent_path();
  }
  return resolved.empty() ? "." : resolved.generic_string();
}

namespace assembler {
namespace {

// Drops a byte order mark and DOS's end-of-file mark, and leaves one kind of line ending and of space.
std::string cleanedSource(std::string_view raw) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";  // Code pasted from a web page has them.
  if (raw.starts_with(kByteOrderMark)) raw.remove_prefix(kByteOrderMark.size());
  if (raw.ends_with('\x1A')) raw.remove_suffix(1);
  std::string text;
  text.reserve(raw.size());
  for (Cursor rest(raw); !rest.atEnd();) {
    text += rest.takeWhile([&](char c) { return c != '\r' && c != kNoBreakSpace[0]; });
    if (rest.accept("\r\n") || rest.accept("\r")) {
      text += '\n';
    } else {
      text += rest.accept(kNoBreakSpace) ? " " : rest.take(1);
    }
  }
  return text;
}

}  // namespace

std::vector<std::string> SourceStack::placesOf(std::string_view path) const {
  std::string written(path);
  if (frames_.empty()) return {written};
  if (path.empty()) throw LineError("expected a file name");
  std::ranges::replace(written, '\\', '/');
  const std::filesystem::path includer = files_[frames_.back().file];
  std::vector<std::string> places{resolve_((includer.parent_path() / written).generic_string())};
  for (const std::filesystem::path folder : includeFolders_)
    places.push_back(resolve_((folder / written).generic_string()));
  return places;
}

std::string SourceStack::subject(const std::string& path) const {
  return frames_.empty() ? "the file" : "'" + path + "'";
}

const SourceStack::File& SourceStack::load(std::string_view path) {
  const std::vector<std::string> places = placesOf(path);
  for (const std::string& place : places) {
    auto found = loaded_.find(place);
    if (found == loaded_.end()) {
      std::optional<std::string> bytes = read_(place);
      if (!bytes) continue;
      if (bytes->size() > assembler_limits::kFileBytes) {
        throw LineError(
            fmt::format("{} is larger than {} MiB", subject(place), assembler_limits::kFileBytes >> 20));
      }
      found = loaded_.emplace(place, File{static_cast<int>(files_.size()), std::move(*bytes)}).first;
      files_.push_back(place);
    }
    latestFile_ = found->second.index;
    return found->second;
  }
  throw LineError("cannot read " + subject(places.front()) +
                  (places.size() > 1 ? ", and no include folder has it" : ""));
}

void SourceStack::pushFile(std::string_view path) {
  const File& file = load(path);
  if (file.bytes.find('\0') != std::string::npos) {
    throw LineError(subject(files_[file.index]) + " is binary or UTF-16; save it as ASCII or UTF-8");
  }
  push({cleanedSource(file.bytes), file.index, 0, false, file.index});
}

std::string_view SourceStack::readBinary(std::string_view path) {
  const size_t filesBefore = files_.size();
  const File& file = load(path);
  if (files_.size() > filesBefore) {
    requireRoomFor(file.bytes.size());
    totalBytes_ += file.bytes.size();
  }
  return file.bytes;
}

void SourceStack::pushMacro(const Macro& macro, Cursor& operand, const Macros& macros) {
  std::string text = expandedBody(macro, operand, macros, assembler_limits::kTotalBytes - totalBytes_);
  // A body of absent arguments costs time although it expands to nothing.
  totalBytes_ += macro.body.size() - std::min(macro.body.size(), text.size());
  push({std::move(text), frames_.back().file, frames_.back().line, true, macro.file, macro.line});
}

void SourceStack::requireRoomFor(size_t bytes) const {
  if (totalBytes_ + bytes > assembler_limits::kTotalBytes) {
    throw LineError(fmt::format("more than {} MiB of source, with includes and macros",
                                assembler_limits::kTotalBytes >> 20));
  }
}

void SourceStack::push(Frame frame) {
  // A file may include itself under a guard, so a cycle is only an error once it has not stopped.
  if (frames_.size() > assembler_limits::kNesting) {
    const auto isSameFile = [&](const Frame& outer) { return outer.file == frame.file; };
    if (!frame.isMacro && std::ranges::any_of(frames_, isSameFile)) {
      throw LineError(fmt::format("include cycle through '{}'", files_[frame.file]));
    }
    throw LineError(fmt::format("macros and includes nested more than {} deep", assembler_limits::kNesting));
  }
  requireRoomFor(frame.text.size());
  totalBytes_ += frame.text.size();
  frames_.push_back(std::move(frame));
}

std::optional<AssembledLine> SourceStack::nextLine() {
  Frame& frame = frames_.back();
  if (frame.position >= frame.text.size()) return std::nullopt;
  if (++totalLines_ > assembler_limits::kTotalLines) {
    throw LineError(
        fmt::format("more than {} lines, with includes and macros", assembler_limits::kTotalLines));
  }
  const size_t end = std::min(frame.text.find('\n', frame.position), frame.text.size());
  AssembledLine line;
  line.text = frame.text.substr(frame.position, end - frame.position);
  line.file = frame.file;
  line.line = frame.isMacro ? frame.line : ++frame.line;
  line.fromMacro = frame.isMacro;
  line.bodyFile = frame.bodyFile;
  line.bodyLine = ++frame.bodyLine;
  frame.position = end + 1;
  return line;
}

}  // namespace assembler
}  // namespace qixlab
