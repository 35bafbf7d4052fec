// Sends frames down a pipe without copying them in: the pipe is handed our pages of memory (vmsplice).
//
// The reader may keep a page for as long as it likes, so none is ever written twice. A page that is the same
// as in the frame before is handed over again, and a changed one goes into fresh memory.
#pragma once

#include <sys/uio.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace qixlab {

class FramePipe {
 public:
  static constexpr size_t kPageBytes = 4096;

  static bool isPipe(int descriptor);

  // `name` is for errors. The descriptor stays the caller's.
  FramePipe(int descriptor, std::string name);
  FramePipe(const FramePipe&) = delete;
  FramePipe& operator=(const FramePipe&) = delete;
  ~FramePipe();

  // Frames are all of one size: whole pages, 64 at most. `changedPages` has a bit for each.
  void send(std::span<const uint8_t> frame, uint64_t changedPages);
  void flush();

 private:
  bool sendWaiting();
  void takeFreshMemory();

  int descriptor_;
  std::string name_;
  bool splices_ = true;
  std::span<uint8_t> mapped_;
  std::span<uint8_t> retired_;  // the mapping before
  std::span<uint8_t> unused_;
  std::vector<uint8_t*> pages_;  // of the last frame
  std::vector<iovec> waiting_;
  int framesWaiting_ = 0;
};

}  // namespace qixlab
