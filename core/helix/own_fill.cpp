#include "core/helix/own_fill.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/helix/roms.h"
#include "core/io/files.h"
#include "cpu_model/assembler/output.h"

namespace qixlab {
namespace {

// Stands in for the file that roms_free/fills/strategies.inc includes.
constexpr std::string_view kOwnFillSlot = "fills/user_fill.asm";
constexpr std::string_view kOwnFillWrapper = R"(
user    includescoped "{}"
        ifdef   user_close
        ifndef  OFFERS_USER_CLOSE
        error   this release of HELIX does not call user_close
        endc
        else
        ifndef  user_capture
        error   it does not define user_capture
        endc
        endc
        ifndef  user_adopt
user_adopt
        rts
        endc
)";

// Whatever a user's routine does during a capture is its cost, so it cannot opt out of the count.
template <class IsOwn>
void countAsFill(std::vector<Annotation>& annotations, IsOwn isOwn) {
  std::erase_if(annotations, [&](const Annotation& note) { return isOwn(note.file) && note.key == "event"; });
  for (Annotation& note : annotations) {
    if (isOwn(note.file) && note.key == "class" && !isFill(annotatedActivity(note))) note.value = "decide";
  }
}

}  // namespace

// The user's files go by absolute paths while they are assembled, so that their own includes are found.
OwnFill::OwnFill(const std::string& path, const Program& helix)
    : name_(std::filesystem::path(path).filename().string()), program_(helix) {
  const std::string text = readFile(path, assembler_limits::kFileBytes);
  const std::string absolute =
      std::filesystem::weakly_canonical(std::filesystem::absolute(path)).generic_string();
  if (absolute.find_first_of("\"\r\n") != std::string::npos) {
    throw InputError(path, "a path with a quotation mark or a line break in it cannot be included");
  }
  const auto sources = std::make_shared<ProgramSources>(*helix.sources());
  sources->defines["USER_FILL"] = 1;
  std::string slot;
  std::set<std::string> own;
  const auto read = [&](const std::string& wanted) -> std::optional<std::string> {
    if (wanted.ends_with(kOwnFillSlot) && slot.empty()) {
      slot = wanted;
      return sources->files[slot] = fmt::format(kOwnFillWrapper, absolute);
    }
    if (wanted != absolute && !own.contains(wanted)) {
      if (auto ours = readerOf(*sources)(wanted); ours || own.empty()) return ours;
    }
    own.insert(wanted);
    std::optional<std::string> theirs = wanted == absolute ? text : readSourceFile(wanted);
    if (theirs) sources->files[wanted] = *theirs;
    return theirs;
  };
  const auto isOwn = [&](const std::string& place) {
    return std::ranges::any_of(own, [&](const std::string& file) { return place.starts_with(file); });
  };
  const auto asGiven = [&](const std::string& place) {
    return place.starts_with(absolute) ? path + place.substr(absolute.size()) : place;
  };

  AssemblerOptions options = assemblerOptionsOf(*sources, CpuId::Video);
  options.readSource = read;
  options.resolvePath = [known = options.resolvePath](const std::string& wanted) {
    return std::filesystem::path(wanted).is_absolute() ? resolveOnDisk(wanted) : known(wanted);
  };

  try {
    Assembly assembly = assemble(sources->mains[cpuIndex(CpuId::Video)], options);
    videoRom_ = assembly.romImage(firstAssembledAddress(CpuId::Video));
    countAsFill(assembly.annotations, isOwn);
    for (std::string& file : assembly.files) {
      ownFiles_.push_back(own.contains(file));
      file = asGiven(file);
    }
    code_ = std::make_shared<const CodeMap>(std::move(assembly));
  } catch (const std::runtime_error& error) {
    const std::string message = error.what();
    if (isOwn(message)) throw AssemblyError(asGiven(message));
    const bool inWrapper = !slot.empty() && message.starts_with(slot);
    throw InputError(path, inWrapper ? message.substr(message.find(' ', slot.size()) + 1) : message);
  }
  program_.replace(CpuId::Video, code_->sharedAssembly(), sources);
  if (findFill(name_)) name_ = "./" + name_;
}

std::vector<std::string> OwnFill::files() const {
  std::vector<std::string> files;
  for (size_t i = 0; i < ownFiles_.size(); ++i) {
    if (ownFiles_[i]) files.push_back(code_->assembly().files[i]);
  }
  return files;
}

std::string OwnFill::listing() const {
  Assembly own = code_->assembly();
  std::erase_if(own.lines, [&](const AssembledLine& line) { return !ownFiles_[line.file]; });
  return formatListing(own);
}

bool OwnFill::wrote(uint16_t address) const {
  const AssembledLine* line = code_->assembly().lineAt(address);
  return line != nullptr && ownFiles_[line->file];
}

}  // namespace qixlab
