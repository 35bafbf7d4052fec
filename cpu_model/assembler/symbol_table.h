#pragma once

#include <deque>
#include <unordered_map>

#include "cpu_model/assembler/assembly.h"
#include "cpu_model/assembler/expression.h"

namespace qixlab::assembler {

// Symbols by name and scope. An EQU of forward references waits on them and takes its value as the last one
// is defined, so chains of any length and order resolve in linear time.
class SymbolTable {
 public:
  enum class Binding : uint8_t { None, Label, Equ, Set };

  // `assembly` supplies the places named in errors, and its last line is the one being read.
  explicit SymbolTable(const Assembly& assembly) : assembly_(assembly) {}

  // Local names belong to a scope: a run of lines with no blank one, or one expansion of a macro.
  [[nodiscard]] int scope() const { return scope_; }
  void openScope() { scope_ = ++scopeCount_; }
  void returnToScope(int scope) { scope_ = scope; }

  Expression reference(std::string_view name);
  void define(std::string_view name, Binding binding, Expression value);
  [[nodiscard]] bool isDefined(std::string_view name) const;
  [[nodiscard]] int32_t valueOf(int id) const;

  // Says what the labels since the last call stand in front of.
  void classifyRecentLabels(SymbolKind kind);

  // Throws for the first symbol left without a value.
  [[nodiscard]] std::vector<Symbol> finish() const;

 private:
  struct Entry {
    std::string name;
    int lineIndex = 0;  // Of its definition or, until then, its first use.
    Binding binding = Binding::None;
    SymbolKind kind = SymbolKind::Constant;
    bool hasValue = false;
    Expression definition{};
    int awaitedCount = 0;
    std::vector<int> waiters{};
  };

  using Key = std::pair<std::string_view, int>;
  struct KeyHash {
    size_t operator()(const Key& key) const { return std::hash<std::string_view>()(key.first) + key.second; }
  };

  [[nodiscard]] Key keyOf(std::string_view name) const;
  [[nodiscard]] int currentLine() const { return static_cast<int>(assembly_.lines.size()) - 1; }
  [[nodiscard]] std::string describeUndefined(const Entry& missing) const;
  int idOf(std::string_view name);
  void settle(int id);

  const Assembly& assembly_;
  std::deque<Entry> entries_;  // A deque, because the keys of ids_ view these names.
  std::unordered_map<Key, int, KeyHash> ids_;
  std::vector<int> recentLabels_;
  int scope_ = 1;
  int scopeCount_ = 1;
};

}  // namespace qixlab::assembler
