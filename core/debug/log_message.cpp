#include "core/debug/log_message.h"

#include <algorithm>

namespace qixlab::debug {

LogMessage::LogMessage(std::string_view text, const NameScope& scope) {
  while (!text.empty()) {
    const bool doubled = text.starts_with("{{") || text.starts_with("}}");
    if (doubled || text[0] != '{') {
      (fields_.empty() ? start_ : fields_.back().after) += text[0];
      text.remove_prefix(doubled ? 2 : 1);
      continue;
    }
    const size_t end = text.find('}');
    if (end == std::string_view::npos) throw Refusal("the message has a { without its }; {{ is a plain one");
    std::string_view inside = text.substr(1, end - 1);
    const char format = takeFormat(inside);
    fields_.push_back({Expression::parse(inside, scope), format});
    text.remove_prefix(end + 1);
  }
}

std::string LogMessage::format(const Operands& operands) const {
  std::string text = start_;
  for (const Field& field : fields_) {
    try {
      text += formatValueAs(field.format, field.expression.evaluate(operands), field.expression.bytes);
    } catch (const Refusal& refusal) {
      text += std::string("<") + refusal.what() + ">";
    }
    text += field.after;
  }
  return text;
}

bool LogMessage::readsSound() const {
  return std::ranges::any_of(fields_, [](const Field& field) { return field.expression.readsSound; });
}

}  // namespace qixlab::debug
