// A blank ends the operand and starts a comment, so "SIZE * 2" would quietly lose its second half.
#pragma once

#include "cpu_model/assembler/statement.h"

namespace qixlab::assembler {

class SymbolTable;

// Throws unless what is left of the operand is nothing or a comment. Text that would continue the operand
// only if its words are symbols is judged once all symbols are known.
void requireOperandEnd(const Statement& statement, SymbolTable& symbols);

}  // namespace qixlab::assembler
