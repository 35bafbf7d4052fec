// Runs another program, without a shell.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "frontend/system/host.h"
#include "frontend/system/process_tree.h"

namespace qixlab {

struct ProcessOptions {
  std::filesystem::path folder{};          // to run in; ours by default
  bool feed = false;                       // we write its standard input, which is otherwise empty
  std::optional<SidePipe> dataPipe{};      // what we read, in place of its standard output
  std::vector<std::string> environment{};  // NAME=value, over ours
};

// Whatever it prints on standard output and error, apart from the data that we read, is kept for messages().
// It is killed if it is still running when this goes away. Use it on one thread at a time.
class Process {
 public:
  explicit Process(const std::vector<std::string>& command, const ProcessOptions& options = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Fills `bytes`, and returns fewer only at the end of the data.
  size_t read(std::span<uint8_t> bytes);
  // What has come so far, waiting only for the first byte. 0 at the end of the data.
  size_t readSome(std::span<uint8_t> bytes);
  // False if no data, and no end of it, came in that time.
  bool awaitData(std::chrono::milliseconds longest);
  std::string readAll();
  // False when the program has stopped listening.
  bool write(std::span<const uint8_t> bytes);

  // Closes its input and waits. Gives its exit status, or 128 plus the signal that ended it.
  int wait();
  // Whether that was a signal.
  bool wasKilled() const;
  // Ends it at once, together with whatever it started.
  void kill() const;
  void signal(int number) const;
  int id() const;

  // The last 64 KiB.
  std::string messages() const;

 private:
  struct Child;
  std::unique_ptr<Child> child_;
};

}  // namespace qixlab
