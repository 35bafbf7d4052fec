#include "core/profile/own_fill.h"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "core/io/files.h"
#include "roms_free/free_roms.h"

namespace qixlab {
namespace {

// Stands in for the file that roms_free/fills/strategies.inc includes.
constexpr std::string_view kOwnFillSlot = "fills/user_fill.asm";
constexpr std::string_view kOwnFillWrapper = R"(
        include "{}"
        ifndef  user_capture
        error   it does not define user_capture
        endc
        ifndef  user_adopt
user_adopt
        rts
        endc
)";

// The user's files go by absolute paths while they are assembled, and HELIX's by relative ones.
bool isOwnSource(std::string_view path) { return path.starts_with('/'); }

// The file is included in HELIX's source, whose assembly an END of its own would cut short.
std::string upToEndDirective(const std::string& text) {
  std::istringstream lines(text);
  std::string kept;
  for (std::string line; std::getline(lines, line); kept += line + '\n') {
    std::string word;
    std::istringstream(line) >> word;
    if (strcasecmp(word.c_str(), "end") == 0 && !line.starts_with(word)) return kept;
  }
  return text;
}

// Whatever a user's routine does during a capture is its cost, so it cannot opt out of the count.
void countAsFill(std::vector<Annotation>& annotations) {
  std::erase_if(annotations,
                [](const Annotation& note) { return isOwnSource(note.file) && note.key == "event"; });
  for (Annotation& note : annotations) {
    if (isOwnSource(note.file) && note.key == "class" && !isFill(annotatedActivity(note)))
      note.value = "decide";
  }
}

}  // namespace

OwnFill::OwnFill(const std::string& path) : name_(std::filesystem::path(path).filename().string()) {
  const std::string text = upToEndDirective(readFile(path, assembler_limits::kFileBytes));
  const std::filesystem::path absolute = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
  if (absolute.string().find_first_of("\"\r\n") != std::string::npos) {
    throw InputError(path, "a path with a quotation mark or a line break in it cannot be included");
  }
  const auto read = [&](const std::string& wanted) -> std::optional<std::string> {
    if (wanted == kOwnFillSlot) return fmt::format(kOwnFillWrapper, absolute.string());
    if (isOwnSource(wanted)) return wanted == absolute ? text : readSourceFile(wanted);
    const std::optional<std::string_view> source = freeSource(wanted);
    return source ? std::optional<std::string>(*source) : std::nullopt;
  };
  const auto asGiven = [&](const std::string& place) {
    return place.starts_with(absolute.string()) ? path + place.substr(absolute.string().size()) : place;
  };

  try {
    Assembly assembly =
        assemble(std::string(kHelixVideo.source), {kHelixVideo.cpu, {{"USER_FILL", 1}}, read});
    videoRom_ = assembly.romImage(kHelixVideo.firstAddress);
    countAsFill(assembly.annotations);
    for (std::string& file : assembly.files) {
      ownFiles_.push_back(isOwnSource(file));
      file = asGiven(file);
    }
    code_ = std::make_shared<const CodeMap>(std::move(assembly));
  } catch (const std::runtime_error& error) {
    const std::string message = error.what();
    if (isOwnSource(message)) throw AssemblyError(asGiven(message));
    throw InputError(path,
                     message.starts_with(kOwnFillSlot) ? message.substr(message.find(' ') + 1) : message);
  }
  if (findFill(name_)) name_ = "./" + name_;
}

bool OwnFill::wrote(uint16_t address) const {
  const AssembledLine* line = code_->assembly().lineAt(address);
  return line != nullptr && ownFiles_[line->file];
}

}  // namespace qixlab
