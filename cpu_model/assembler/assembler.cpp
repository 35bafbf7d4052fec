#include "cpu_model/assembler/assembler.h"

#include <fmt/format.h>

#include <utility>

#include "cpu_model/assembler/conditionals.h"
#include "cpu_model/assembler/data_directives.h"
#include "cpu_model/assembler/encoder.h"
#include "cpu_model/assembler/error_list.h"
#include "cpu_model/assembler/included_files.h"
#include "cpu_model/assembler/operand_end.h"
#include "cpu_model/assembler/pragmas.h"
#include "cpu_model/assembler/source_stack.h"
#include "cpu_model/assembler/structs.h"

namespace qixlab {
namespace assembler {
namespace {

using Binding = SymbolTable::Binding;

// One reading of the source: its statements in order, following includes, macros and conditionals.
class Assembler {
 public:
  Assembler(const AssemblerOptions& options, std::vector<int32_t>& lateCounts,
            SymbolTable::OwnNames& ownNames)
      : options_(options), lateCounts_(lateCounts), ownNames_(ownNames) {
    symbols_.useOwnNames(ownNames);
    assembly_.cpu = options.cpu;
  }

  // Nothing if the source must be read again, with the late counts or own names that this reading leaves.
  std::optional<Assembly> run(const std::string& path, bool isLastReading) {
    const size_t ownNamesKnown = ownNames_.size();
    try {
      for (const auto& [name, value] : options_.defines) define(name, Binding::Equ, {value});
      sources_.pushFile(path);
      readSource();
      if (ownNames_.size() > ownNamesKnown) {
        if (isLastReading) throw LineError("the names that the scoped file defines keep changing");
        return std::nullopt;
      }
      structs_.requireClosed();
      errors_.add(symbols_.errors());
      if (!errors_.empty() && emitter_.hasLateCounts()) errors_.raise(path);
      if (Emitter::Recount recount = emitter_.recount(); recount.wrongLine) {
        if (isLastReading) {
          throw LineError("this count depends on itself, or on too long a chain of other counts",
                          recount.wrongLine);
        }
        lateCounts_ = std::move(recount.counts);
        return std::nullopt;
      }
      errors_.add(emitter_.patchForwardReferences());
      if (entry_ && errors_.empty()) assembly_.entry = static_cast<uint16_t>(evaluate(*entry_, symbols_));
    } catch (const LineError& error) {
      if (ownNames_.size() > ownNamesKnown && !isLastReading) return std::nullopt;
      errors_.add({error});
    }
    if (!errors_.empty()) errors_.raise(path);
    assembly_.symbols = symbols_.finish();
    return std::move(assembly_);
  }

 private:
  struct MacroBeingDefined {
    int lineIndex;
    std::string* body;  // Null where a conditional skips the definition.
  };
  // A directive that steers the assembly. Each deals with its own label.
  struct Directive {
    std::string_view names;
    void (Assembler::*read)(Statement&);
    bool outranksMacros = false;
  };

  [[nodiscard]] int currentLine() const { return static_cast<int>(assembly_.lines.size()) - 1; }

  // Reads the innermost source to its end. Conditionals and macro definitions must close within it.
  void readSource() {
    const size_t outerFloor = conditionals_.enterSource();
    Pragmas::Saved outerPragmas = pragmas_.exchangeSaved({});
    while (!ended_) {
      std::optional<AssembledLine> line = sources_.nextLine();
      if (!line) break;
      emitter_.beginLine(std::move(*line));
      readLine(assembly_.lines.back().text);
    }
    if (defining_) throw LineError("MACRO has no ENDM", defining_->lineIndex);
    if (!ended_) conditionals_.requireClosed();
    conditionals_.leaveSource(outerFloor);
    pragmas_.exchangeSaved(std::move(outerPragmas));
    sources_.pop();
  }

  // `text` is valid only until an include or a macro adds more lines.
  void readLine(std::string_view text) {
    Statement statement = splitStatement(text);
    // lwasm counts a ! even on a line that it does not assemble.
    if (statement.label == "!") {
      symbols_.defineAnonymous(emitter_.here());
      statement.label = {};
      if (statement.operation.empty() && !defining_) return;
    }
    const std::string& name = statement.operation;
    const bool isUsersName = macros_.contains(name) || structs_.contains(statement.spelling);
    const bool beginsMacro = name == "macro" || (name == "macr" && !isUsersName);
    if (defining_) {
      if (beginsMacro) throw LineError("a macro cannot be defined inside another");
      recordMacroLine(text, name);
    } else if (Conditionals::continues(name) || (Conditionals::opens(name) && !isUsersName)) {
      if (conditionals_.active()) defineLabel(statement);
      if (!conditionals_.read(statement, currentLine())) failUnknownOperation(statement);
    } else if (!conditionals_.active()) {
      if (beginsMacro) defining_ = {currentLine(), nullptr};
    } else if (statement.label.empty() && name.empty()) {
      readBlankOrComment(statement.operand);
    } else {
      readStatement(statement);
    }
  }

  void readBlankOrComment(Cursor text) {
    if (text.atEnd()) symbols_.openScope();
    if (!text.accept(";@")) return;
    const std::string_view key = text.takeField();
    if (!key.empty()) emitter_.annotate(key, text.takeTrimmed());
  }

  void readStatement(Statement& statement) {
    std::string& name = statement.operation;
    const auto macro = macros_.find(name);
    if (macro == macros_.end() && name.starts_with("??")) name.erase(0, 2);  // The original, not a macro.
    const Directive* directive = findDirective(name);
    if (macro != macros_.end() &&
        (!directive || !directive->outranksMacros || pragmas_.has(Pragma::Shadow))) {
      defineLabel(statement);
      expandMacro(macro->second, statement);
    } else if (structs_.isOpen() && !isAllowedInStruct(directive)) {
      assembly_.lines.back().value = structs_.readField(statement);
    } else if (directive) {
      if (!directive->outranksMacros) refuseUnindentedInstruction(statement);  // As in "ldx msg".
      (this->*directive->read)(statement);
    } else {
      errors_.surviving([&] { readOutput(statement); });
    }
  }

  // A statement that steers nothing, so the lines after a wrong one still make sense.
  void readOutput(Statement& statement) {
    const std::string& name = statement.operation;
    if (encoder_.knows(name, statement.operand)) {
      defineLabel(statement);
      assembly_.lines.back().isInstruction = true;
      encoder_.encode(name, statement.operand);
      requireOperandEnd(statement, symbols_);
    } else if (const DataDirective data = findDataDirective(name)) {
      defineLabel(statement);
      data(statement.operand, emitter_);
      requireOperandEnd(statement, symbols_);
    } else if (structs_.contains(statement.spelling)) {
      refuseUnindentedInstruction(statement);
      assembly_.lines.back().value = emitter_.address();
      structs_.declareVariable(statement);
    } else {
      refuseUnindentedInstruction(statement);
      defineLabel(statement);
      if (!name.empty()) failUnknownOperation(statement);
    }
  }

  [[noreturn]] void failUnknownOperation(const Statement& statement) const {
    throw LineError(fmt::format("{} is not a {} instruction, a directive or a macro",
                                quote(statement.operation),
                                assembly_.cpu == InstructionSet::M6809 ? "6809" : "6800"));
  }

  // An RTS that has lost its indent would otherwise become a label, and quietly vanish from the program.
  void refuseUnindentedInstruction(const Statement& statement) const {
    if (statement.labelHasColon || !encoder_.knows(lowered(statement.label), Cursor(""))) return;
    throw LineError(quote(statement.label) + " in the first column is a label; indent it, or add a colon");
  }

  Expression parseOperand(Statement& statement) {
    Expression value = emitter_.parse(statement.operand);
    requireOperandEnd(statement, symbols_);
    return value;
  }

  void define(std::string_view name, Binding binding, Expression value) {
    requireValidName(name);
    if (value.known() && !assembly_.lines.empty()) assembly_.lines.back().value = value.value;
    symbols_.define(name, binding, std::move(value));
  }

  void defineLabel(const Statement& statement) {
    if (statement.label.empty()) return;
    errors_.surviving([&] { define(statement.label, Binding::Label, emitter_.next()); });
  }

  // Macros.

  void beginMacro(Statement& statement) {
    if (statement.label.empty()) throw LineError("MACRO needs a name in the first column");
    const AssembledLine& line = assembly_.lines.back();
    if (hidableMacros_.erase(lowered(statement.label)) != 0) macros_.erase(lowered(statement.label));
    const auto [macro, isNew] = macros_.try_emplace(
        lowered(statement.label), Macro{std::string(statement.label), line.bodyFile, line.bodyLine});
    if (!isNew) throw LineError("macro " + quote(statement.label) + " is already defined");
    defining_ = {currentLine(), &macro->second.body};
  }

  void recordMacroLine(std::string_view text, std::string_view operation) {
    if (operation == "endm") {
      defining_.reset();
    } else if (defining_ && defining_->body) {
      defining_->body->append(text).push_back('\n');
    }
  }

  void expandMacro(const Macro& macro, Statement& statement) {
    sources_.pushMacro(macro, statement.operand, macros_);
    if (statement.operand.atFieldEnd()) requireOperandEnd(statement, symbols_);
    const int callerScope = symbols_.scope();
    symbols_.openScope();
    readSource();
    symbols_.returnToScope(callerScope);
  }

  // Directives.

  static const Directive* findDirective(std::string_view name) {
    static constexpr Directive kDirectives[] = {
        {"equ", &Assembler::equate, true},
        {"set", &Assembler::assign, true},
        {"org", &Assembler::setOrigin, true},
        {"reorg", &Assembler::restoreOrigin},
        {"setdp", &Assembler::setDirectPage, true},
        {"include", &Assembler::include, true},
        {"incl use", &Assembler::include},
        {"includescoped", &Assembler::includeScoped},
        {"includebin", &Assembler::includeBinary},
        {"includepng", &Assembler::includePicture},
        {"includepal", &Assembler::includePalette},
        {"macro", &Assembler::beginMacro, true},
        {"macr", &Assembler::beginMacro},
        {"endm", &Assembler::strayEndm, true},
        {"struct", &Assembler::beginStruct},
        {"endstruct ends", &Assembler::endStruct},
        {"pragma opt *pragma **pragma *pragmapush *pragmapop", &Assembler::setPragmas},
        {"error", &Assembler::raiseError, true},
        {"warning msg", &Assembler::warn},
        {"end", &Assembler::end, true},
        {".end", &Assembler::end},
        {"nam ttl page spc", &Assembler::skipPageLayout, true},
        {"pag .module .bank", &Assembler::skipPageLayout},
        {"section sect .area endsection endsect extern external import export .globl extdep os9 mod emod "
         "dts dtb phase dephase setstr includestr",
         &Assembler::refuseDirective},
    };
    static const auto kByName = indexByNames<Directive>(kDirectives);
    const auto found = kByName.find(name);
    return found == kByName.end() ? nullptr : found->second;
  }

  static bool isAllowedInStruct(const Directive* directive) {
    return directive &&
           (directive->read == &Assembler::beginStruct || directive->read == &Assembler::endStruct ||
            directive->read == &Assembler::setPragmas || directive->read == &Assembler::raiseError);
  }

  void equate(Statement& statement) {
    const bool defined =
        errors_.surviving([&] { define(statement.label, Binding::Equ, parseOperand(statement)); });
    if (!defined) symbols_.excuse(statement.label);
  }

  void assign(Statement& statement) {
    define(statement.label, Binding::Set, resolve(parseOperand(statement), symbols_));
  }

  void moveTo(const Expression& address, const Statement& statement) {
    emitter_.moveTo(address);
    assembly_.lines.back().value = emitter_.address();
    defineLabel(statement);
  }

  void setOrigin(Statement& statement) {
    beforeOrigin_ = emitter_.here();
    moveTo(parseOperand(statement), statement);
  }

  void restoreOrigin(Statement& statement) {
    if (!beforeOrigin_) throw LineError("REORG has no ORG");
    moveTo(*beforeOrigin_, statement);
  }

  void setDirectPage(Statement& statement) {
    defineLabel(statement);
    encoder_.setDirectPage(requireSettled(parseOperand(statement), symbols_));
  }

  void include(Statement& statement) {
    defineLabel(statement);
    included_.pushSource(statement.operand);
    readSource();
  }

  void includeScoped(Statement& statement) {
    if (!symbols_.filePrefix().empty()) throw LineError("INCLUDESCOPED cannot be used in a scoped file");
    if (statement.label.empty()) throw LineError("INCLUDESCOPED needs a prefix in the first column");
    requireValidName(statement.label);
    symbols_.setFilePrefix(statement.label);
    Macros outerMacros = macros_;
    hidableMacros_ = macros_;
    included_.pushSource(statement.operand);
    readSource();
    symbols_.setFilePrefix("");
    macros_ = std::move(outerMacros);
    hidableMacros_.clear();
    ended_ = false;
  }

  void includeBinary(Statement& statement) {
    defineLabel(statement);
    included_.emitBytes(statement.operand);
    requireOperandEnd(statement, symbols_);
  }

  void includePicture(Statement& statement) {
    defineLabel(statement);
    const PictureArea area = included_.emitPens(statement.operand);
    requireOperandEnd(statement, symbols_);
    if (statement.label.empty()) return;
    symbols_.define(fmt::format("{}.width", statement.label), Binding::Equ, {area.width});
    symbols_.define(fmt::format("{}.height", statement.label), Binding::Equ, {area.height});
  }

  void includePalette(Statement& statement) {
    defineLabel(statement);
    const int count = included_.emitPalette(statement.operand);
    requireOperandEnd(statement, symbols_);
    if (!statement.label.empty())
      symbols_.define(fmt::format("{}.count", statement.label), Binding::Equ, {count});
  }

  void beginStruct(Statement& statement) { structs_.begin(statement.label, currentLine()); }

  void endStruct(Statement& statement) {
    structs_.end();
    defineLabel(statement);
  }

  void setPragmas(Statement& statement) {
    defineLabel(statement);
    const std::string& form = statement.operation;
    const std::string_view names = statement.operand.takeField();
    if (form == "*pragmapush") {
      pragmas_.push(names);
    } else if (form == "*pragmapop") {
      pragmas_.pop(names);
    } else {
      pragmas_.apply(names, form == "pragma" ? Pragmas::Unknown::Refuse : Pragmas::Unknown::Ignore);
    }
  }

  void warn(Statement& statement) {
    defineLabel(statement);
    assembly_.warnings.push_back(
        fmt::format("{}: {}", assembly_.place(assembly_.lines.back()), statement.operand.takeTrimmed()));
  }

  void end(Statement& statement) {
    defineLabel(statement);
    ended_ = true;
    if (!statement.operand.atFieldEnd()) entry_ = parseOperand(statement);
  }

  void skipPageLayout(Statement& statement) { defineLabel(statement); }
  void strayEndm(Statement& /*statement*/) { throw LineError("ENDM has no MACRO"); }
  void raiseError(Statement& statement) { throw LineError(std::string(statement.operand.takeTrimmed())); }
  void refuseDirective(Statement& statement) {
    throw LineError(fmt::format("lwasm's directive {} is not supported", quote(statement.operation)));
  }

  const AssemblerOptions& options_;
  std::vector<int32_t>& lateCounts_;
  const SymbolTable::OwnNames& ownNames_;
  Assembly assembly_;
  Pragmas pragmas_;
  ErrorList errors_{assembly_};
  SourceStack sources_{options_.readSource, assembly_.files, options_.resolvePath, options_.includeFolders};
  SymbolTable symbols_{assembly_, pragmas_};
  Emitter emitter_{assembly_, symbols_, lateCounts_};
  Encoder encoder_{options_.cpu, emitter_};
  Conditionals conditionals_{emitter_, symbols_};
  IncludedFiles included_{assembly_, sources_, emitter_, options_.decodePicture};
  Structs structs_{emitter_, symbols_};
  Macros macros_;
  Macros hidableMacros_;  // Those that a scoped file may still define again.
  std::optional<MacroBeingDefined> defining_;
  std::optional<Expression> beforeOrigin_;
  std::optional<Expression> entry_;
  bool ended_ = false;
};

}  // namespace
}  // namespace assembler

namespace {

AssemblerOptions withResolver(AssemblerOptions options) {
  if (options.resolvePath) return options;
  const auto* reader = options.readSource.target<decltype(&readSourceFile)>();
  options.resolvePath = reader != nullptr && *reader == readSourceFile ? resolveOnDisk : resolveBySpelling;
  return options;
}

}  // namespace

Assembly assemble(const std::string& path, const AssemblerOptions& options) {
  // Every reading must see the same text, even from a pipe or a file being saved.
  std::map<std::string, std::optional<std::string>> files;
  const auto readOnce = [&](const std::string& wanted) {
    const auto [file, isNew] = files.try_emplace(wanted);
    if (isNew) file->second = options.readSource(wanted);
    return file->second;
  };
  AssemblerOptions remembering = withResolver(options);
  remembering.readSource = readOnce;
  std::vector<int32_t> lateCounts;
  assembler::SymbolTable::OwnNames ownNames;
  for (int reading = 1;; ++reading) {
    std::optional<Assembly> assembly = assembler::Assembler(remembering, lateCounts, ownNames)
                                           .run(path, reading >= assembler_limits::kReadings);
    if (assembly) return std::move(*assembly);
  }
}

Assembly assembleText(std::string_view text, const std::string& name, AssemblerOptions options) {
  options = withResolver(std::move(options));
  options.readSource = [&, readOther = std::move(options.readSource)](const std::string& path) {
    return path == name ? std::string(text) : readOther(path);
  };
  return assemble(name, options);
}

}  // namespace qixlab
