#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace qixlab {

// Shows how far a long job has come, on standard error: in place on a terminal, and as occasional lines
// elsewhere. A job that is over in a moment prints nothing.
class Progress {
 public:
  // `total` is 0 when it is not known.
  Progress(std::string unit, int64_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void update(int64_t done);

 private:
  std::string unit_;
  int64_t total_;
  bool terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

}  // namespace qixlab
