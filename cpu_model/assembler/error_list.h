#pragma once

#include "cpu_model/assembler/assembler.h"
#include "cpu_model/assembler/cursor.h"

namespace qixlab::assembler {

// The errors of one reading, so that a run can report several.
class ErrorList {
 public:
  // The last line of `assembly` is the one being read.
  explicit ErrorList(const Assembly& assembly) : assembly_(assembly) {}

  [[nodiscard]] bool empty() const { return errors_.empty(); }
  void add(const std::vector<LineError>& errors);

  // False if `work` had an error. That is recorded, unless it is fatal or the last that there is room for.
  template <class Work>
  bool surviving(Work work) {
    try {
      work();
      return true;
    } catch (const FatalError&) {
      throw;
    } catch (const LineError& error) {
      if (errors_.size() + 1 >= assembler_limits::kErrors) throw;
      add({error});
      return false;
    }
  }

  // Throws them all as one AssemblyError, in the order of their lines. `path` is the first source.
  [[noreturn]] void raise(const std::string& path);

 private:
  const Assembly& assembly_;
  std::vector<std::pair<int, std::string>> errors_;  // Each a line's index and a cause.
};

}  // namespace qixlab::assembler
