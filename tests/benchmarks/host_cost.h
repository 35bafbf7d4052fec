// The time and memory that a job takes on this machine.
#pragma once

#include <fmt/format.h>

#include <chrono>
#include <fstream>

#include "frontend/system/process.h"

namespace qixlab {

template <class Job>
double secondsOf(Job job) {
  const auto start = std::chrono::steady_clock::now();
  job();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct HostCost {
  double seconds = 0;
  double peakMegabytes = 0;
};

// Memory is the high-water mark as last seen before the program ends: getrusage would include our own.
inline HostCost costOfQixlab(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), QIXLAB_PROGRAM);
  double peakKibibytes = 0;
  const double seconds = secondsOf([&] {
    Process program(arguments);
    std::vector<uint8_t> dropped(1 << 16);
    for (bool running = true; running;) {
      if (program.awaitData(std::chrono::milliseconds(1))) program.readSome(dropped);
      std::ifstream status(fmt::format("/proc/{}/status", program.id()));
      running = false;
      for (std::string word; status >> word;) {
        if (word == "VmHWM:") running = static_cast<bool>(status >> peakKibibytes);
      }
    }
    if (program.wait() != 0)
      throw std::runtime_error("qixlab " + arguments[1] + " failed: " + program.messages());
  });
  return {seconds, peakKibibytes * 1024 / 1e6};
}

}  // namespace qixlab
