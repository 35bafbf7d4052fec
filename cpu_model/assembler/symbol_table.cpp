#include "cpu_model/assembler/symbol_table.h"

#include <fmt/format.h>

#include "cpu_model/assembler/assembler.h"

namespace qixlab::assembler {
namespace {

bool isLocalName(std::string_view name) {
  return std::ranges::any_of(name, [](char c) { return c == '@' || c == '?' || c == '$'; });
}

}  // namespace

SymbolTable::Key SymbolTable::keyOf(std::string_view name) const {
  return {name, isLocalName(name) ? scope_ : 0};
}

int SymbolTable::idOf(std::string_view name) {
  if (const auto found = ids_.find(keyOf(name)); found != ids_.end()) return found->second;
  const int id = static_cast<int>(entries_.size());
  if (entries_.size() == assembler_limits::kSymbols) {
    throw LineError(fmt::format("more than {} symbols", assembler_limits::kSymbols));
  }
  entries_.push_back({std::string(name), currentLine()});
  ids_.emplace(keyOf(entries_.back().name), id);
  return id;
}

Expression SymbolTable::reference(std::string_view name) {
  const int id = idOf(name);
  if (entries_[id].hasValue) return {entries_[id].definition.value};
  return {0, {{Operation::SymbolValue, id}}};
}

bool SymbolTable::isDefined(std::string_view name) const {
  const auto found = ids_.find(keyOf(name));
  return found != ids_.end() && entries_[found->second].binding != Binding::None;
}

int32_t SymbolTable::valueOf(int id) const {
  const Entry& entry = entries_[id];
  if (!entry.hasValue) throw LineError(quote(entry.name) + " must have its value before this line");
  return entry.definition.value;
}

void SymbolTable::define(std::string_view name, Binding binding, Expression value) {
  const size_t mentionedBefore = entries_.size();
  const int id = idOf(name);
  Entry& entry = entries_[id];
  if (entry.binding == Binding::None) {
    if (binding == Binding::Set && static_cast<size_t>(id) < mentionedBefore) {
      throw LineError(quote(name) + " is used before its first SET", entry.lineIndex);
    }
  } else if (binding != Binding::Set || entry.binding != Binding::Set) {
    const std::string earlier = entry.lineIndex < 0
                                    ? "from outside the source"
                                    : "at " + assembly_.place(assembly_.lines[entry.lineIndex]);
    throw LineError(fmt::format("{} is already defined {}", quote(name), earlier));
  }
  entry.binding = binding;
  entry.lineIndex = currentLine();
  entry.definition = std::move(value);
  if (binding == Binding::Label) {
    entry.kind = SymbolKind::Data;
    recentLabels_.push_back(id);
  }
  for (const Term& term : entry.definition.postfix) {
    if (term.operation != Operation::SymbolValue) continue;
    entries_[term.operand].waiters.push_back(id);
    ++entry.awaitedCount;
  }
  if (entry.awaitedCount == 0) settle(id);
}

void SymbolTable::settle(int id) {
  std::vector<int> ready{id};
  while (!ready.empty()) {
    Entry& entry = entries_[ready.back()];
    ready.pop_back();
    try {
      entry.definition = {evaluate(entry.definition, *this)};
    } catch (const LineError& error) {
      throw LineError(error.what(), entry.lineIndex);
    }
    entry.hasValue = true;
    for (const int waiter : entry.waiters) {
      if (--entries_[waiter].awaitedCount == 0) ready.push_back(waiter);
    }
    entry.waiters.clear();
  }
}

void SymbolTable::classifyRecentLabels(SymbolKind kind) {
  for (const int id : recentLabels_) entries_[id].kind = kind;
  recentLabels_.clear();
}

std::string SymbolTable::describeUndefined(const Entry& missing) const {
  std::string cause = "undefined symbol " + quote(missing.name);
  const std::string wanted = lowered(missing.name);
  for (const Entry& other : entries_) {
    if (other.binding == Binding::None || lowered(other.name) != wanted) continue;
    if (other.name == missing.name) return cause + " (a blank line or a macro bounds a local label's scope)";
    return cause + " (letter case matters: there is " + quote(other.name) + ")";
  }
  return cause;
}

std::vector<Symbol> SymbolTable::finish() const {
  for (const Entry& entry : entries_) {
    if (entry.binding == Binding::None) throw LineError(describeUndefined(entry), entry.lineIndex);
  }
  std::vector<const Entry*> defined;
  for (const Entry& entry : entries_) {
    if (!entry.hasValue) throw LineError(quote(entry.name) + " has a circular definition", entry.lineIndex);
    defined.push_back(&entry);
  }
  std::ranges::stable_sort(defined, {}, &Entry::lineIndex);
  std::vector<Symbol> symbols;
  symbols.reserve(entries_.size());
  for (const Entry* entry : defined) {
    symbols.push_back(
        {entry->name, entry->definition.value, isLocalName(entry->name) ? SymbolKind::Local : entry->kind});
  }
  return symbols;
}

}  // namespace qixlab::assembler
