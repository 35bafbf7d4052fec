// One step's effect on the undefined bits. value_flow.cpp moves them, and undefined_values.cpp judges them.
#pragma once

#include "core/check/undefined_values.h"

namespace qixlab::check {

class UndefinedValues::Flow {
 public:
  Flow(UndefinedValues& values, const Executed& step, bool excused, Findings& findings)
      : values_(values),
        step_(step),
        findings_(findings),
        registers_(values.registers_[cpuIndex(step.cpu)]),
        excused_(excused) {}

  void run();

 private:
  enum class Use : uint8_t { Branch, Address, Jump, Output };

  Undefined load(const Touch& touch);
  void store(const Touch& touch, const Undefined& value);
  void use(const Undefined& value, Use how, uint16_t device = 0);
  bool isTestOfKeptData(const Undefined& flags);

  Undefined get(Register which) const;
  void set(Register which, const Undefined& value);
  Undefined& flags() { return registers_[static_cast<size_t>(Register::Cc)]; }
  void setFlags(uint8_t affected, const Undefined& from, uint8_t undefined);
  // `known` is the result, or 0 if that is not at hand.
  void setResult(Register which, const Undefined& value, uint16_t known = 0);
  void setNz(const Undefined& value, bool wide, uint16_t known);
  Undefined carry();

  Undefined findAddress();
  Undefined loadWord(const Touch& high, const Touch& low);
  Undefined source();
  uint16_t sourceValue() const;
  uint16_t valueOf(Register which) const;
  void add();
  void combineBits();
  void modify();
  void transfer();
  void push(uint8_t list);
  void pull(uint8_t list);

  UndefinedValues& values_;
  const Executed& step_;
  Findings& findings_;
  Registers& registers_;
  bool excused_;
};

}  // namespace qixlab::check
