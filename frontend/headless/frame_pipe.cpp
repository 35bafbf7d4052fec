#include "frontend/headless/frame_pipe.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstring>
#include <memory>
#include <utility>

#include "core/io/files.h"

namespace qixlab {
namespace {

constexpr int kPipeBytes = 1 << 20;  // the most that Linux gives an ordinary user
constexpr int kFramesAtOnce = 2;     // waking the reader is slow
constexpr size_t kHugePageBytes = 2 << 20;

void dropBytes(std::span<iovec>& pieces, size_t count) {
  for (; !pieces.empty() && count >= pieces[0].iov_len; pieces = pieces.subspan(1))
    count -= pieces[0].iov_len;
  if (count != 0) pieces[0] = {static_cast<uint8_t*>(pieces[0].iov_base) + count, pieces[0].iov_len - count};
}

// The pages that the pipe still holds outlive this.
void release(std::span<uint8_t> memory) {
  if (!memory.empty()) munmap(memory.data(), memory.size());
}

}  // namespace

bool FramePipe::isPipe(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 && S_ISFIFO(status.st_mode);
}

FramePipe::FramePipe(int descriptor, std::string name) : descriptor_(descriptor), name_(std::move(name)) {
  if (fcntl(descriptor, F_GETPIPE_SZ) < kPipeBytes) fcntl(descriptor, F_SETPIPE_SZ, kPipeBytes);
}

// A run that ends in an error still delivers the frames before it.
FramePipe::~FramePipe() {
  sendWaiting();
  release(retired_);
  release(mapped_);
}

// One huge page, where the system has them, is several times quicker to get than its 512 small ones.
void FramePipe::takeFreshMemory() {
  flush();
  // By now the reader has usually finished with it, so the system can hand the same memory straight back.
  release(std::exchange(retired_, std::exchange(mapped_, {})));
  size_t size = 2 * kHugePageBytes;
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  mapped_ = {static_cast<uint8_t*>(memory), size};
  std::align(kHugePageBytes, kHugePageBytes, memory, size);
  madvise(memory, kHugePageBytes, MADV_HUGEPAGE);
  unused_ = {static_cast<uint8_t*>(memory), kHugePageBytes};
}

void FramePipe::send(std::span<const uint8_t> frame, uint64_t changedPages) {
  pages_.resize(frame.size() / kPageBytes);
  // Comparing a page is several times quicker than replacing it.
  for (uint64_t rest = mapped_.empty() ? 0 : changedPages; rest != 0; rest &= rest - 1) {
    const size_t page = std::countr_zero(rest);
    if (std::memcmp(pages_[page], &frame[page * kPageBytes], kPageBytes) == 0)
      changedPages &= ~(uint64_t{1} << page);
  }
  if (mapped_.empty() || unused_.size() < std::popcount(changedPages) * kPageBytes) {
    takeFreshMemory();
    changedPages = ~uint64_t{0};
  }
  for (size_t first = 0; first < pages_.size(); ++first) {
    const size_t count = std::min<size_t>(std::countr_one(changedPages >> first), pages_.size() - first);
    std::memcpy(unused_.data(), &frame[first * kPageBytes], count * kPageBytes);
    for (size_t i = 0; i < count; ++i) pages_[first++] = &unused_[i * kPageBytes];
    unused_ = unused_.subspan(count * kPageBytes);
  }
  const uint8_t* lastEnd = nullptr;
  for (uint8_t* page : pages_) {
    if (page != lastEnd) waiting_.push_back({page, 0});
    waiting_.back().iov_len += kPageBytes;
    lastEnd = page + kPageBytes;
  }
  if (++framesWaiting_ == kFramesAtOnce) flush();
}

void FramePipe::flush() {
  if (!sendWaiting()) throw InputError(name_, std::string("cannot write: ") + std::strerror(errno));
}

bool FramePipe::sendWaiting() {
  std::span<iovec> rest = waiting_;
  while (!rest.empty()) {
    const ssize_t sent = splices_ ? vmsplice(descriptor_, rest.data(), rest.size(), 0)
                                  : writev(descriptor_, rest.data(), static_cast<int>(rest.size()));
    if (sent >= 0) {
      dropBytes(rest, sent);
    } else if (errno != EINTR && !std::exchange(splices_, false)) {  // some systems lack vmsplice
      break;
    }
  }
  waiting_.clear();
  framesWaiting_ = 0;
  return rest.empty();
}

}  // namespace qixlab
