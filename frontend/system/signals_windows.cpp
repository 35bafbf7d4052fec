#include <windows.h>

#include <atomic>

#include "core/io/leftovers.h"
#include "frontend/system/signals.h"

namespace qixlab {
namespace {

std::atomic<bool> dying = false;
std::atomic<bool> stopsGently = false;
std::atomic<bool> stopRequested = false;

// It runs on a thread of its own.
BOOL WINAPI onConsoleEvent(DWORD event) {
  if (stopsGently && !stopRequested.exchange(true)) {
    if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) return TRUE;
    // A closing console ends us when this returns, and after five seconds in any case.
    constexpr DWORD kMillisecondsToFinish = 4000;
    Sleep(kMillisecondsToFinish);
  }
  dying = true;
  removeLeftovers();
  TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
  return TRUE;
}

}  // namespace

void removeLeftoversOnSignals() { SetConsoleCtrlHandler(onConsoleEvent, TRUE); }

void dieIfSignalled() {
  if (dying) Sleep(INFINITE);
}

// Here a closed pipe is only ever an error.
ClosedPipeIsNoSignal::ClosedPipeIsNoSignal() : before_(nullptr) {}

ClosedPipeIsNoSignal::~ClosedPipeIsNoSignal() = default;

GentleStop::GentleStop() {
  stopRequested = false;
  stopsGently = true;
}

GentleStop::~GentleStop() { stopsGently = false; }

bool GentleStop::takeRequest() const { return stopRequested.exchange(false); }

}  // namespace qixlab
