#include <windows.h>

#include "core/io/destination.h"
#include "frontend/system/process_tree.h"

namespace qixlab {
namespace {

// NOLINTNEXTLINE(performance-no-int-to-ptr)
HANDLE jobOf(intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }

}  // namespace

SidePipe SidePipe::fresh() { return {R"(\\.\pipe\)" + scratchName(), std::nullopt}; }

// The system ends the job's processes when we end, in whatever way.
ProcessTree::ProcessTree(int id) : handle_(reinterpret_cast<intptr_t>(CreateJobObjectW(nullptr, nullptr))) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(jobOf(handle_), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  HANDLE process = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, id);
  AssignProcessToJobObject(jobOf(handle_), process);
  CloseHandle(process);
}

ProcessTree::~ProcessTree() { CloseHandle(jobOf(handle_)); }

void ProcessTree::kill() const { TerminateJobObject(jobOf(handle_), 1); }

// Until they have gone, their files cannot be removed.
void ProcessTree::reap() const {
  constexpr int kMostMilliseconds = 2000;
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION job{};
  for (int waited = 0; waited < kMostMilliseconds; ++waited) {
    QueryInformationJobObject(jobOf(handle_), JobObjectBasicAccountingInformation, &job, sizeof job, nullptr);
    if (job.ActiveProcesses == 0) return;
    Sleep(1);
  }
}

}  // namespace qixlab
