#include "core/io/file_clashes.h"

#include "core/io/destination.h"
#include "core/io/files.h"
#include "core/io/os.h"

namespace qixlab {
namespace {

// A file that does not exist yet is known by its folder and its name there.
struct FileIdentity {
  os::FileId id;
  std::filesystem::path name{};
  bool operator==(const FileIdentity&) const = default;
};

std::optional<FileIdentity> identityOf(const std::filesystem::path& path) {
  if (path.empty()) return std::nullopt;
  if (const std::optional<os::FileId> id = os::idOf(path)) return FileIdentity{*id};
  const std::filesystem::path target = destinationOf(path).path;
  const std::optional<os::FileId> folder = os::idOf(target.parent_path() / ".");
  if (!folder) return std::nullopt;
  return FileIdentity{{folder->volume, folder->number}, os::foldedName(target.filename())};
}

std::optional<FileIdentity> identityOfOutput(const std::filesystem::path& path) {
  const std::optional<int> descriptor = destinationOf(path).descriptor;
  if (!descriptor) return identityOf(path);
  const std::optional<os::FileId> id = os::idOf(*descriptor);
  return id ? std::optional(FileIdentity{*id}) : std::nullopt;
}

}  // namespace

void refuseClashes(const Paths& inputs, const Paths& outputs, SharedStreams streams) {
  using Type = std::filesystem::file_type;
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    const std::optional<FileIdentity> identity = identityOfOutput(*output);
    if (!identity) continue;
    const Type type = identity->id.type;
    const std::string name = *output == "-" ? "standard output" : output->string();
    for (const std::filesystem::path& input : inputs) {
      if (type == Type::regular && identity == identityOf(input))
        throw InputError(name, "this is already an input, and writing it would overwrite " + input.string());
    }
    const std::optional<int> descriptor = destinationOf(*output).descriptor;
    for (auto earlier = outputs.begin(); earlier != output; ++earlier) {
      const bool oneStream = descriptor && descriptor == destinationOf(*earlier).descriptor;
      const bool replaces = type == Type::regular && !oneStream;
      const bool mixes = streams == SharedStreams::Refuse && (oneStream || type != Type::character);
      if ((replaces || mixes) && identity == identityOfOutput(*earlier))
        throw InputError(name, "this is already another output, which writing it would overwrite");
    }
  }
}

bool isSameFile(const std::filesystem::path& one, const std::filesystem::path& other) {
  const std::optional<FileIdentity> identity = identityOf(one);
  return identity && identity == identityOf(other);
}

}  // namespace qixlab
