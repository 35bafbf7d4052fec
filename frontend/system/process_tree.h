// What Process needs of the operating system beyond libuv.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace qixlab {

// A pipe that a child opens by name, for data that must not mix with what it prints.
struct SidePipe {
  std::string name;
  std::optional<int> descriptor;  // that the child inherits; without one, we must listen on the name

  static SidePipe fresh();
};

// A child, together with whatever it starts, as a wrapper script does.
class ProcessTree {
 public:
  explicit ProcessTree(int id);
  ProcessTree(const ProcessTree&) = delete;
  ProcessTree& operator=(const ProcessTree&) = delete;
  ~ProcessTree();  // NOLINT(performance-trivially-destructible): not on Windows

  void kill() const;
  // For a child that has been killed, when there is no time to run its Process's loop.
  void reap() const;

 private:
  intptr_t handle_;
};

}  // namespace qixlab
