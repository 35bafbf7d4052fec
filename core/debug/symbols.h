// A program's names and source lines, for each CPU that has them.
#pragma once

#include <map>
#include <vector>

#include "core/debug/generated_names.h"
#include "core/debug/position.h"
#include "core/run/labels.h"
#include "core/run/program.h"

namespace qixlab::debug {

struct Place {
  std::string_view file;  // as the assembler knew it
  int line = 0;
  bool operator==(const Place&) const = default;
};

// Where an instruction came from.
struct CodeLine {
  static constexpr int kNoMacro = -1;

  Place written;             // in the macro's body, if it is from one
  Place used;                // the line that used the outermost macro, or else `written`
  int expansion = kNoMacro;  // the same for all instructions of one use
  bool startsExpansion = false;
};

struct Site {
  CpuId cpu;
  uint16_t address;
  bool inMacroBody = false;  // how the user named it
  bool operator==(const Site&) const = default;
};

struct LineSites {
  int line = 0;  // the first from the one asked for that has code
  std::vector<Site> sites;
};

using SourceTexts = std::map<std::string, std::string, std::less<>>;  // by file

class Symbols {
 public:
  explicit Symbols(const Program& program);

  // Null for a CPU without symbols.
  const Assembly* assembly(CpuId cpu) const { return cpus_[cpuIndex(cpu)].assembly.get(); }
  const Labels& labels(CpuId cpu) const { return cpus_[cpuIndex(cpu)].labels; }

  // Of several local labels, the nearest to `pc`. Letter case counts only where names differ by nothing else.
  const Symbol* find(CpuId cpu, std::string_view name, uint16_t pc) const;
  std::vector<std::string> namesStarting(std::string_view prefix) const;

  std::optional<CodeLine> lineAt(CpuId cpu, uint16_t address) const;
  // A line of a macro's body, or of a file that is included twice, has several. Throws Refusal for none.
  LineSites sitesOf(std::string_view file, int line) const;

  const SourceTexts& texts() const { return texts_; }
  // The file that a whole path or its last parts name. Prefers that CPU's own. Throws Refusal.
  std::string_view findFile(const std::string& typed, CpuId preferred) const;
  // Without its line ending. Nothing past the file's end.
  std::optional<std::string> text(Place place) const;

 private:
  struct OfCpu {
    std::shared_ptr<const Assembly> assembly;
    Labels labels;
    std::multimap<std::string, const Symbol*> byFoldedName{};
    std::vector<int> useOfLine{};  // by index in the assembly's lines
    std::vector<bool> startsUse{};
  };

  static OfCpu index(const std::shared_ptr<const Assembly>& assembly);

  std::vector<OfCpu> cpus_;
  GeneratedNames generated_;
  SourceTexts texts_;
};

}  // namespace qixlab::debug
