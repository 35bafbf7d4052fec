#include "cpu_model/assembler/statement.h"

#include "cpu_model/assembler/data_directives.h"

namespace qixlab::assembler {
namespace {

// Editors of the time stored a number and one blank before each line.
void skipLineNumber(Cursor& line) {
  Cursor after = line;
  if (after.takeWhile(isDigit).empty() || !(after.atEnd() || isBlank(after.peek()))) return;
  after.take(1);
  line = after;
}

bool startsComment(Cursor text) { return text.peek() == '*' || text.peek() == '#'; }

bool startsCommentAsOperation(Cursor text) {
  if (!startsComment(text)) return false;
  const std::string word = lowered(text.takeField());
  return word != "*pragma" && word != "**pragma" && word != "*pragmapush" && word != "*pragmapop";
}

}  // namespace

Statement splitStatement(std::string_view text) {
  Statement statement;
  Cursor& cursor = statement.operand = Cursor(text);
  skipLineNumber(cursor);
  if (startsComment(cursor)) return statement;
  const bool indented = isBlank(cursor.peek());
  cursor.skipBlanks();
  if (startsCommentAsOperation(cursor)) return statement;
  Cursor afterLabel = cursor;
  const std::string_view first =
      afterLabel.takeWhile([](char c) { return !isBlank(c) && c != ';' && c != ':' && c != '='; });
  statement.labelHasColon = afterLabel.accept(":");
  if (statement.labelHasColon || !indented || (afterLabel.peek() == '=' && !first.empty())) {
    statement.label = first;
    cursor = afterLabel;
    cursor.skipBlanks();
    if (startsCommentAsOperation(cursor)) return statement;
  }
  statement.spelling = cursor.accept("=") ? "equ" : cursor.takeField();
  statement.operation = lowered(statement.spelling);
  cursor.skipBlanks();
  statement.wholeOperand = cursor.rest();
  return statement;
}

std::string_view parseQuotedOrBare(Cursor& operand, std::string_view stops) {
  if (operand.peek() == '"' || operand.peek() == '\'') return parseDelimited(operand);
  return operand.takeWhile(
      [&](char c) { return !isBlank(c) && c != ';' && stops.find(c) == std::string_view::npos; });
}

}  // namespace qixlab::assembler
