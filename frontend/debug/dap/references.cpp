#include "frontend/debug/dap/references.h"

#include <fmt/format.h>

#include <charconv>
#include <filesystem>

#include "core/io/file_clashes.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"

namespace qixlab::debug {
namespace {

// Line endings apart, which a copy may have changed.
bool holdsText(const std::filesystem::path& path, std::string text) {
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(path, unreadable)) return false;
  try {
    std::string held = readFile(path, 2 * text.size());
    std::erase(held, '\r');
    std::erase(text, '\r');
    return held == text;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

CpuId cpuOfThread(int64_t thread) {
  if (thread < 1 || thread > std::ssize(kCpus))
    throw Refusal("the threads are 1, 2 and 3: the data, video and sound CPUs");
  return kCpus.at(thread - 1);
}

int64_t flatAddress(const Bytes& bytes) {
  return static_cast<int64_t>(bytes.pixels ? kCpus.size() : cpuIndex(bytes.cpu)) * Assembly::kAddressSpace +
         bytes.address;
}

std::string memoryReference(int64_t flat) {
  return flat < 0 ? std::to_string(flat) : fmt::format("0x{:04X}", flat);
}

Bytes bytesReferredTo(const std::string& reference) {
  const bool hexadecimal = lowerCase(reference).starts_with("0x");
  const char* last = reference.data() + reference.size();
  size_t flat = 0;
  const auto [end, error] =
      std::from_chars(reference.data() + (hexadecimal ? 2 : 0), last, flat, hexadecimal ? 16 : 10);
  const size_t space = flat / Assembly::kAddressSpace;
  if (error != std::errc{} || end != last || space > kCpus.size())
    throw Refusal(quotedWord(reference) + " is no memory reference");
  return space == kCpus.size() ? Bytes::pixel(flat) : Bytes{kCpus.at(space), static_cast<uint16_t>(flat)};
}

SourceNames::SourceNames(const Symbols& symbols) : symbols_(symbols) {
  for (const auto& [file, text] : symbols.texts()) {
    if (holdsText(file, text)) paths_[file] = std::filesystem::absolute(file).lexically_normal().string();
  }
}

Json SourceNames::describe(std::string_view file) const {
  Json source{{"name", std::filesystem::path(file).filename().string()}};
  const auto text = symbols_.texts().find(file);
  if (const auto known = paths_.find(file); known != paths_.end()) {
    source["path"] = known->second;
  } else {
    source["path"] = file;
    source["sourceReference"] = std::distance(symbols_.texts().begin(), text) + 1;
    source["origin"] = "carried with the program";
  }
  return source;
}

std::string_view SourceNames::fileOf(const Json& source) {
  const int32_t number = argument<int32_t>(source, "sourceReference", 0);
  if (number < 0 || number > std::ssize(symbols_.texts())) throw Refusal("there is no source of that number");
  if (number > 0) return std::next(symbols_.texts().begin(), number - 1)->first;
  const std::string path = argument<std::string>(source, "path");
  const std::string_view file = symbols_.findFile(path, CpuId::Data);
  if (!std::filesystem::path(path).is_absolute()) return file;
  // It may know the file by a link, or by a copy.
  const auto known = paths_.find(file);
  if ((known != paths_.end() && isSameFile(path, known->second)) ||
      holdsText(path, symbols_.texts().find(file)->second)) {
    paths_[file] = path;
  } else if (path != file) {
    throw Refusal(fmt::format("this is not the {} that the program was built from", file));
  }
  return file;
}

}  // namespace qixlab::debug
