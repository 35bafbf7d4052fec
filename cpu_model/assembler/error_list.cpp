#include "cpu_model/assembler/error_list.h"

#include <fmt/format.h>

namespace qixlab::assembler {

void ErrorList::add(const std::vector<LineError>& errors) {
  for (const LineError& error : errors)
    errors_.emplace_back(error.lineIndex.value_or(std::ssize(assembly_.lines) - 1), error.what());
}

void ErrorList::raise(const std::string& path) {
  std::ranges::stable_sort(errors_, {}, &std::pair<int, std::string>::first);
  std::vector<std::string> messages;
  for (size_t i = 0; i < errors_.size() && messages.size() < assembler_limits::kErrors; ++i) {
    const auto& [index, cause] = errors_[i];
    if (i > 0 && errors_[i - 1].first == index) continue;  // A line's second error follows from its first.
    const AssembledLine* line = index < 0 ? nullptr : &assembly_.lines[index];
    messages.push_back(fmt::format("{}: {}", line ? assembly_.place(*line) : path, cause));
    if (line && line->fromMacro)
      messages.back() += ", in the macro line " + quote(Cursor(line->text).takeTrimmed());
  }
  throw AssemblyError(messages.front(), {messages.begin() + 1, messages.end()});
}

}  // namespace qixlab::assembler
