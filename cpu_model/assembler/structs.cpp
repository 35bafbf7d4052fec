#include "cpu_model/assembler/structs.h"

#include <fmt/format.h>

#include "cpu_model/assembler/data_directives.h"
#include "cpu_model/assembler/operand_end.h"

namespace qixlab::assembler {

void Structs::begin(std::string_view name, int lineIndex) {
  if (isOpen()) throw LineError("a struct cannot be defined inside another");
  requireValidName(name);
  if (contains(name)) throw LineError("struct " + quote(name) + " is already defined");
  name_ = name;
  openedAt_ = lineIndex;
  layout_ = {};
}

int32_t Structs::readField(Statement& statement) {
  const int32_t offset = layout_.size;
  const auto inner = layouts_.find(statement.spelling);
  const bool isStruct = inner != layouts_.end();
  const int64_t size = isStruct ? inner->second.size : parseFieldSize(statement);
  if (offset + size > Assembly::kAddressSpace) throw LineError("the struct is larger than 64 KiB");
  layout_.size += static_cast<int32_t>(size);
  if (statement.label.empty()) return offset;

  requireValidName(statement.label);
  const auto add = [&](Member member) {
    defineMember(name_, member, SymbolTable::Binding::Equ, {0});
    layout_.members.push_back(std::move(member));
  };
  add({std::string(statement.label), offset, isStruct ? std::optional(inner->second.size) : std::nullopt});
  if (!isStruct) return offset;
  for (const Member& member : inner->second.members) {
    add({fmt::format("{}.{}", statement.label, member.path), offset + member.offset, member.structSize});
  }
  return offset;
}

int64_t Structs::parseFieldSize(Statement& statement) {
  const int unit = reservedUnitBytes(statement.operation);
  if (unit == 0) {
    throw LineError(fmt::format("struct {} can hold only RMB, RMD, RMQ and other structs until its ENDSTRUCT",
                                quote(name_)));
  }
  // A struct has no address, so * is 0 in it.
  const int64_t count =
      requireSettled(parseExpression(statement.operand, symbols_, 0, Width::Full), symbols_);
  requireOperandEnd(statement, symbols_);
  if (count < 0) throw LineError(fmt::format("the count is negative ({})", count));
  return count * unit;
}

void Structs::end() {
  if (!isOpen()) throw LineError("ENDSTRUCT has no STRUCT");
  defineSize(name_, layout_.size);
  layouts_.emplace(name_, std::move(layout_));
  openedAt_.reset();
}

void Structs::requireClosed() const {
  if (isOpen()) throw LineError("STRUCT has no ENDSTRUCT", openedAt_);
}

void Structs::declareVariable(const Statement& statement) {
  requireValidName(statement.label);
  const Layout& layout = layouts_.find(statement.spelling)->second;
  for (const Member& member : layout.members) {
    defineMember(statement.label, member, SymbolTable::Binding::Label, emitter_.here());
  }
  defineSize(statement.label, layout.size);
  // Last, so that the variable rather than its first field gives the address its name.
  symbols_.define(statement.label, SymbolTable::Binding::Label, emitter_.here());
  emitter_.reserve(layout.size);
}

void Structs::defineMember(std::string_view owner, const Member& member, SymbolTable::Binding binding,
                           Expression base) {
  const std::string name = fmt::format("{}.{}", owner, member.path);
  base.value += member.offset;
  symbols_.define(name, binding, std::move(base));
  if (member.structSize) defineSize(name, *member.structSize);
}

void Structs::defineSize(std::string_view name, int32_t size) {
  symbols_.define(fmt::format("sizeof{{{}}}", name), SymbolTable::Binding::Equ, {size});
}

}  // namespace qixlab::assembler
