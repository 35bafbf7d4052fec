#include <sys/wait.h>

#include <csignal>

#include "frontend/system/process_tree.h"

namespace qixlab {

SidePipe SidePipe::fresh() { return {"/dev/fd/3", 3}; }

ProcessTree::ProcessTree(int id) : handle_(id) {}

ProcessTree::~ProcessTree() = default;

// Each child leads a process group of its own.
void ProcessTree::kill() const { ::kill(-static_cast<pid_t>(handle_), SIGKILL); }

void ProcessTree::reap() const { waitpid(static_cast<pid_t>(handle_), nullptr, 0); }

}  // namespace qixlab
