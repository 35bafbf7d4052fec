#include "frontend/system/progress.h"

#include <fmt/format.h>

#include "frontend/system/host.h"

namespace qixlab {

Progress::Progress(std::string unit, int64_t total)
    : unit_(std::move(unit)), total_(total), terminal_(isTerminal(stderr)) {}

Progress::~Progress() {
  if (shown_ && terminal_) std::fputs("\r\033[K", stderr);
}

void Progress::update(int64_t done) {
  const auto now = std::chrono::steady_clock::now();
  if (now - last_ < std::chrono::milliseconds(terminal_ ? 250 : 10'000)) return;
  last_ = now;
  shown_ = true;
  const std::string rest = total_ > 0 ? fmt::format(" of {} ({}%)", total_, done * 100 / total_) : "";
  fmt::print(stderr, "{} {}{}{}", unit_, done, rest, terminal_ ? "\033[K\r" : "\n");
}

}  // namespace qixlab
