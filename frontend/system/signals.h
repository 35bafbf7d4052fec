// Ctrl-C, SIGTERM, SIGHUP and a closed pipe end the program as usual, but only once its leftovers are gone.
#pragma once

namespace qixlab {

// Call once, at the start. A signal that was being ignored stays ignored. A write past the limit on a file's
// size then fails like any other.
void removeLeftoversOnSignals();

// Does not return if such a signal has come. Call it before reporting an error, which the signal may have
// caused.
void dieIfSignalled();

// While this exists, writing to a closed pipe only fails.
class ClosedPipeIsNoSignal {
 public:
  ClosedPipeIsNoSignal();
  ClosedPipeIsNoSignal(const ClosedPipeIsNoSignal&) = delete;
  ClosedPipeIsNoSignal& operator=(const ClosedPipeIsNoSignal&) = delete;
  ~ClosedPipeIsNoSignal();  // NOLINT(performance-trivially-destructible): only on Windows

 private:
  void (*before_)(int);
};

// While this exists, a first signal only asks the program to finish, and a second one ends it.
class GentleStop {
 public:
  GentleStop();
  GentleStop(const GentleStop&) = delete;
  GentleStop& operator=(const GentleStop&) = delete;
  ~GentleStop();

  // Whether one has come since the last call. The next is then a first one again.
  bool takeRequest() const;
};

}  // namespace qixlab
