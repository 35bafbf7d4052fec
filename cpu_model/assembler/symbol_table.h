#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "cpu_model/assembler/assembly.h"
#include "cpu_model/assembler/expression.h"

namespace qixlab::assembler {

class Pragmas;

// Symbols by name and scope. An EQU of forward references waits on them and takes its value as the last one
// is defined, so chains of any length and order resolve in linear time.
class SymbolTable {
 public:
  enum class Binding : uint8_t { None, Label, Equ, Set };

  // `assembly` supplies the places named in errors, and its last line is the one being read.
  explicit SymbolTable(const Assembly& assembly);
  SymbolTable(const Assembly& assembly, const Pragmas& pragmas) : assembly_(assembly), pragmas_(pragmas) {}

  [[nodiscard]] const Pragmas& pragmas() const { return pragmas_; }

  // Local names belong to a scope: a run of lines with no blank one, or one expansion of a macro.
  [[nodiscard]] int scope() const { return scope_; }
  void openScope() { scope_ = ++scopeCount_; }
  void returnToScope(int scope) { scope_ = scope; }

  // A scoped file keeps to itself each name that is also defined outside it, as PREFIX.NAME. One reading
  // finds those names, and the next uses them. The prefix is empty outside such a file.
  using OwnNames = std::map<std::pair<std::string, std::string>, std::string>;  // By prefix and name.
  void useOwnNames(OwnNames& names) { ownNames_ = &names; }
  [[nodiscard]] const std::string& filePrefix() const { return filePrefix_; }
  void setFilePrefix(std::string_view prefix) { filePrefix_ = prefix; }

  Expression reference(std::string_view name);
  void define(std::string_view name, Binding binding, Expression value);
  [[nodiscard]] bool isDefined(std::string_view name) const;
  [[nodiscard]] const Expression& definitionOf(int id) const;
  [[nodiscard]] int32_t valueOf(int id) const { return definitionOf(id).value; }

  // The ! labels: the nearest on an earlier line, or on a later one.
  Expression referenceAnonymous(bool later);
  void defineAnonymous(Expression address);

  // Says what the labels since the last call stand in front of.
  void classifyRecentLabels(SymbolKind kind);

  // Makes `cause` an error of the current line if all of `names` turn out to be symbols.
  void refuseIfDefined(std::vector<std::string> names, const std::string& cause);
  // For a name whose definition had an error, so that its uses add no more.
  void excuse(std::string_view name);
  [[nodiscard]] bool canEvaluate(const Expression& expression) const;

  // Once the source has been read: the errors above, and the symbols left without a value.
  [[nodiscard]] std::vector<LineError> errors() const;
  [[nodiscard]] std::vector<Symbol> finish() const;

 private:
  struct Entry {
    std::string name;
    int lineIndex = 0;  // Of its definition or, until then, its first use.
    int scope = 0;      // 0 unless it is local.
    bool isListed = true;
    Binding binding = Binding::None;
    SymbolKind kind = SymbolKind::Constant;
    bool hasValue = false;
    Expression definition{};
    int awaitedCount = 0;
    std::vector<int> waiters{};
    std::string filePrefix{};  // Where it was defined.
  };

  struct Suspicion {
    std::vector<std::string> names;
    int scope;
    LineError error;
  };

  using Key = std::pair<std::string_view, int>;
  struct KeyHash {
    size_t operator()(const Key& key) const { return std::hash<std::string_view>()(key.first) + key.second; }
  };

  [[nodiscard]] std::string_view fullName(std::string_view name) const;
  [[nodiscard]] Key keyOf(std::string_view name, int scope) const;
  [[nodiscard]] int currentLine() const { return static_cast<int>(assembly_.lines.size()) - 1; }
  [[nodiscard]] std::string describeUndefined(const Entry& missing) const;
  [[nodiscard]] std::optional<int> find(std::string_view name, int scope) const;
  int idOf(std::string_view name);
  void bind(int id, Binding binding, Expression value);
  void ignoreCaseOf(int id);
  void settle(int id);

  const Assembly& assembly_;
  const Pragmas& pragmas_;
  std::deque<Entry> entries_;  // A deque, because the keys of ids_ view these names.
  std::unordered_map<Key, int, KeyHash> ids_;
  using FoldedKey = std::pair<std::string, int>;  // With the name in lower case.
  std::map<FoldedKey, int> caselessIds_;
  std::map<FoldedKey, std::vector<int>> spellings_;  // Made only once letter case is ignored,
  int foldedCount_ = 0;                              // of this many entries.
  size_t nameBytes_ = 0;
  int anonymousCount_ = 0;
  int anonymousLine_ = -1;  // Of the latest.
  std::vector<int> recentLabels_;
  std::vector<Suspicion> suspicions_;
  OwnNames* ownNames_ = nullptr;
  std::string filePrefix_;
  bool anyExcused_ = false;
  int scope_ = 1;
  int scopeCount_ = 1;
};

}  // namespace qixlab::assembler
