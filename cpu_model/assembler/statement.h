#pragma once

#include "cpu_model/assembler/cursor.h"

namespace qixlab::assembler {

// The fields of one line. They view its text.
struct Statement {
  std::string_view label{};
  bool labelHasColon = false;
  std::string_view spelling{};      // The operation as written,
  std::string operation{};          // and in lower case.
  Cursor operand{""};               // The rest of the line, with any comment.
  std::string_view wholeOperand{};  // The same, before any of it is read.
};

// A label starts in the first column or ends with a colon. Nothing is checked here, because skipped lines
// and macro bodies need not be well formed.
Statement splitStatement(std::string_view text);

// Reads text in quotation marks, or up to a blank, a semicolon or one of `stops`.
std::string_view parseQuotedOrBare(Cursor& operand, std::string_view stops = "");

}  // namespace qixlab::assembler
