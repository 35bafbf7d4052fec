// A 6809 and 6800 assembler for a subset of lwasm's syntax. docs/assembler.md describes the language.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "cpu_model/assembler/assembly.h"

namespace qixlab {

namespace assembler_limits {
inline constexpr size_t kFileBytes = 4 << 20;
inline constexpr size_t kTotalBytes = 16 << 20;  // Counting every inclusion and macro expansion,
inline constexpr size_t kTotalLines = 500'000;   // as this does.
inline constexpr size_t kSymbols = 200'000;
inline constexpr int kNesting = 64;  // Of includes and macros together.
inline constexpr int kExpressionNesting = 64;
inline constexpr int kReadings = 5;    // Of a source whose counts name later symbols.
inline constexpr size_t kErrors = 20;  // Reported by one run.
}  // namespace assembler_limits

// Its message is one line, "file:line: cause".
class AssemblyError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  AssemblyError(const std::string& first, std::vector<std::string> others)
      : std::runtime_error(first), others_(std::make_shared<std::vector<std::string>>(std::move(others))) {}

  // The source's further errors, in order and in the same form.
  [[nodiscard]] std::vector<std::string> others() const {
    return others_ ? *others_ : std::vector<std::string>();
  }

 private:
  std::shared_ptr<const std::vector<std::string>> others_;  // Shared, so that copying cannot throw.
};

// Gives a file's bytes, or nothing if it cannot be read. The path of an INCLUDE or INCLUDEBIN arrives joined
// to the folder of the including file and resolved. Each file is asked for once.
using SourceReader = std::function<std::optional<std::string>(const std::string& path)>;
using SymbolDefinitions = std::map<std::string, int32_t>;

// Reads from disk, stopping just past the size limit.
std::optional<std::string> readSourceFile(const std::string& path);

// Takes the . and .. out of a path.
using PathResolver = std::function<std::string(const std::string& path)>;
// As the system does, for which .. after a symbolic link is the parent of its target.
std::string resolveOnDisk(const std::string& path);
std::string resolveBySpelling(const std::string& path);

struct SourcePicture {
  int width = 0;
  int height = 0;
  std::vector<uint8_t> pens{};     // Row by row, from the top left.
  std::vector<uint8_t> palette{};  // A byte for each pen.
};
// Throws std::runtime_error for bytes that are no picture.
using PictureDecoder = std::function<SourcePicture(std::string_view bytes, const std::string& path)>;

struct AssemblerOptions {
  InstructionSet cpu = InstructionSet::M6809;
  SymbolDefinitions defines{};
  SourceReader readSource = readSourceFile;
  PathResolver resolvePath{};  // By default on disk for readSourceFile, and by spelling for any other reader.
  std::vector<std::string> includeFolders{};  // Tried in order, after the including file's own.
  PictureDecoder decodePicture{};             // INCLUDEPNG and INCLUDEPAL need one.
};

Assembly assemble(const std::string& path, const AssemblerOptions& options = {});

// Assembles `text` as if it were the file `name`.
Assembly assembleText(std::string_view text, const std::string& name, AssemblerOptions options = {});

}  // namespace qixlab
