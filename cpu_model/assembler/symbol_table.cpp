#include "cpu_model/assembler/symbol_table.h"

#include <fmt/format.h>

#include "cpu_model/assembler/assembler.h"
#include "cpu_model/assembler/pragmas.h"

namespace qixlab::assembler {
namespace {

std::string anonymousName(int number) { return fmt::format("!{}", number); }

const Pragmas& defaultPragmas() {
  static const Pragmas kDefaults;
  return kDefaults;
}

}  // namespace

SymbolTable::SymbolTable(const Assembly& assembly) : SymbolTable(assembly, defaultPragmas()) {}

std::string_view SymbolTable::fullName(std::string_view name) const {
  if (filePrefix_.empty()) return name;
  const auto own = ownNames_->find({filePrefix_, std::string(name)});
  return own == ownNames_->end() ? name : own->second;
}

SymbolTable::Key SymbolTable::keyOf(std::string_view name, int scope) const {
  const auto makesLocal = [&](char c) {
    return c == '@' || c == '?' || (c == '$' && pragmas_.has(Pragma::DollarLocal));
  };
  return {name, std::ranges::any_of(name, makesLocal) ? scope : 0};
}

std::optional<int> SymbolTable::find(std::string_view name, int scope) const {
  name = fullName(name);
  const Key key = keyOf(name, scope);
  if (const auto found = ids_.find(key); found != ids_.end()) return found->second;
  if (caselessIds_.empty()) return std::nullopt;
  const auto found = caselessIds_.find({lowered(name), key.second});
  return found == caselessIds_.end() ? std::nullopt : std::optional(found->second);
}

int SymbolTable::idOf(std::string_view name) {
  if (const auto found = find(name, scope_)) return *found;
  name = fullName(name);
  const int id = static_cast<int>(entries_.size());
  if (entries_.size() == assembler_limits::kSymbols) {
    throw FatalError(fmt::format("more than {} symbols", assembler_limits::kSymbols));
  }
  // Structs can make more text than the source holds.
  nameBytes_ += name.size();
  if (nameBytes_ > assembler_limits::kTotalBytes) {
    throw FatalError(fmt::format("more than {} MiB of symbol names", assembler_limits::kTotalBytes >> 20));
  }
  entries_.push_back({std::string(name), currentLine(), keyOf(name, scope_).second, !name.starts_with('!')});
  ids_.emplace(keyOf(entries_.back().name, scope_), id);
  return id;
}

Expression SymbolTable::reference(std::string_view name) {
  const int id = idOf(name);
  const Entry& entry = entries_[id];
  // lwasm sizes an instruction before it defines the label on that line.
  const bool isOwnLabel = entry.lineIndex == currentLine() && assembly_.lines.back().isInstruction;
  if (entry.hasValue && !isOwnLabel) return entry.definition;
  return {0, {{Operation::SymbolValue, id}}};
}

Expression SymbolTable::referenceAnonymous(bool later) {
  if (later) return reference(anonymousName(anonymousCount_));
  const int earlier = anonymousCount_ - (anonymousLine_ == currentLine() ? 2 : 1);
  if (earlier < 0) throw LineError("'<' has no ! label on an earlier line");
  return reference(anonymousName(earlier));
}

void SymbolTable::defineAnonymous(Expression address) {
  anonymousLine_ = currentLine();
  bind(idOf(anonymousName(anonymousCount_++)), Binding::Equ, std::move(address));
}

bool SymbolTable::isDefined(std::string_view name) const {
  const auto id = find(name, scope_);
  return id && entries_[*id].binding != Binding::None;
}

const Expression& SymbolTable::definitionOf(int id) const {
  const Entry& entry = entries_[id];
  if (entry.hasValue) return entry.definition;
  throw LineError(quote(entry.name.starts_with('!') ? ">" : entry.name) +
                  " must have its value before this line");
}

void SymbolTable::define(std::string_view name, Binding binding, Expression value) {
  const size_t mentionedBefore = entries_.size();
  const int id = idOf(name);
  const Entry& entry = entries_[id];
  if (entry.binding != Binding::None && entry.filePrefix != filePrefix_) {
    const std::string& prefix = filePrefix_.empty() ? entry.filePrefix : filePrefix_;
    if (ownNames_->try_emplace({prefix, std::string(name)}, fmt::format("{}.{}", prefix, name)).second)
      return;
  }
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
  bind(id, binding, std::move(value));
  if (!pragmas_.has(Pragma::SymbolCase)) ignoreCaseOf(id);
}

// Spellings that were used before this definition become unlisted names for it.
void SymbolTable::ignoreCaseOf(int id) {
  const Entry& entry = entries_[id];
  const FoldedKey key{lowered(entry.name), entry.scope};
  if (!caselessIds_.emplace(key, id).second) return;
  for (; foldedCount_ < std::ssize(entries_); ++foldedCount_) {
    const Entry& unfolded = entries_[foldedCount_];
    spellings_[{lowered(unfolded.name), unfolded.scope}].push_back(foldedCount_);
  }
  for (const int other : spellings_[key]) {
    Entry& spelling = entries_[other];
    if (spelling.binding != Binding::None) continue;
    if (entry.binding == Binding::Set) {
      throw LineError(quote(spelling.name) + " is used before its first SET", spelling.lineIndex);
    }
    spelling.isListed = false;
    bind(other, Binding::Equ,
         entry.hasValue ? entry.definition : Expression{0, {{Operation::SymbolValue, id}}});
  }
}

void SymbolTable::bind(int id, Binding binding, Expression value) {
  Entry& entry = entries_[id];
  entry.binding = binding;
  entry.filePrefix = filePrefix_;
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
      entry.definition = resolve(entry.definition, *this);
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
  if (missing.name.starts_with('!')) return "'>' has no ! label on a later line";
  std::string cause = "undefined symbol " + quote(missing.name);
  const std::string wanted = lowered(missing.name);
  for (const Entry& other : entries_) {
    if (other.binding == Binding::None || lowered(other.name) != wanted) continue;
    if (other.name == missing.name) return cause + " (a blank line or a macro bounds a local label's scope)";
    return cause + " (letter case matters: there is " + quote(other.name) + ")";
  }
  return cause;
}

void SymbolTable::refuseIfDefined(std::vector<std::string> names, const std::string& cause) {
  suspicions_.push_back({std::move(names), scope_, LineError(cause, currentLine())});
}

void SymbolTable::excuse(std::string_view name) {
  Entry& entry = entries_[idOf(name)];
  if (entry.binding != Binding::None) return;
  entry.binding = Binding::Equ;
  entry.lineIndex = currentLine();
  anyExcused_ = true;
}

bool SymbolTable::canEvaluate(const Expression& expression) const {
  return std::ranges::all_of(expression.postfix, [&](const Term& term) {
    return term.operation != Operation::SymbolValue || entries_[term.operand].hasValue;
  });
}

std::vector<LineError> SymbolTable::errors() const {
  std::vector<LineError> found;
  for (const Entry& entry : entries_) {
    if (entry.binding == Binding::None && found.size() < assembler_limits::kErrors)
      found.emplace_back(describeUndefined(entry), entry.lineIndex);
  }
  const auto unsettled = std::ranges::find(entries_, false, &Entry::hasValue);
  if (found.empty() && !anyExcused_ && unsettled != entries_.end())
    found.emplace_back(quote(unsettled->name) + " has a circular definition", unsettled->lineIndex);
  for (const Suspicion& suspicion : suspicions_) {
    const auto isSymbol = [&](const std::string& name) {
      const std::optional<int> id = find(name, suspicion.scope);
      return id && entries_[*id].binding != Binding::None;
    };
    if (std::ranges::all_of(suspicion.names, isSymbol)) found.push_back(suspicion.error);
  }
  return found;
}

std::vector<Symbol> SymbolTable::finish() const {
  std::vector<const Entry*> defined;
  for (const Entry& entry : entries_) {
    if (entry.isListed) defined.push_back(&entry);
  }
  std::ranges::stable_sort(defined, {}, &Entry::lineIndex);
  std::vector<Symbol> symbols;
  symbols.reserve(entries_.size());
  for (const Entry* entry : defined) {
    symbols.push_back(
        {entry->name, entry->definition.value, entry->scope != 0 ? SymbolKind::Local : entry->kind});
  }
  return symbols;
}

}  // namespace qixlab::assembler
