#include <fcntl.h>
#include <unistd.h>
#include <uv.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "core/io/leftovers.h"
#include "frontend/system/signals.h"

namespace qixlab {
namespace {

uv_loop_t signalLoop;
uv_async_t signalCame;
std::atomic<int> fatalSignal = 0;
std::atomic<bool> stopsGently = false;
std::atomic<bool> stopRequested = false;

// A handler may not remove a folder, so it wakes a thread that does.
void noteSignal(int number) {
  if (stopsGently && !stopRequested.exchange(true)) return;
  fatalSignal = number;
  uv_async_send(&signalCame);
}

void dieOfSignal(uv_async_t* /*wakeUp*/) {
  removeLeftovers();
  std::signal(fatalSignal, SIG_DFL);
  std::raise(fatalSignal);
  _exit(128 + fatalSignal);  // the first process of a container cannot signal itself
}

}  // namespace

void removeLeftoversOnSignals() {
  // If a standard stream is closed, the loop's own descriptors must not take its place.
  for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  std::signal(SIGXFSZ, SIG_IGN);
  if (uv_loop_init(&signalLoop) != 0 || uv_async_init(&signalLoop, &signalCame, dieOfSignal) != 0) return;
  std::thread([] { uv_run(&signalLoop, UV_RUN_DEFAULT); }).detach();
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    if (std::signal(number, noteSignal) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

void dieIfSignalled() {
  while (fatalSignal != 0) pause();
}

ClosedPipeIsNoSignal::ClosedPipeIsNoSignal() : before_(std::signal(SIGPIPE, SIG_IGN)) {}

ClosedPipeIsNoSignal::~ClosedPipeIsNoSignal() { std::signal(SIGPIPE, before_); }

GentleStop::GentleStop() {
  stopRequested = false;
  stopsGently = true;
}

GentleStop::~GentleStop() { stopsGently = false; }

bool GentleStop::takeRequest() const { return stopRequested.exchange(false); }

}  // namespace qixlab
