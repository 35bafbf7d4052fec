#include "core/board/shared_ram_habits.h"

namespace qixlab {
namespace {

constexpr uint8_t kWrite = SharedRamHabits::kWrite;
constexpr uint8_t kAnyUse = SharedRamHabits::kRead | kWrite;

// The uses of a byte that must keep their order with these by the other CPU.
constexpr uint8_t opposedBy(uint8_t uses) { return (uses & kWrite) != 0 ? kAnyUse : uses != 0 ? kWrite : 0; }

// A byte that a CPU only reads may be a message that has yet to come. But pushes and pulls also read the
// byte above a stack.
Kilobyte unopposedUses(const Kilobyte& own, const Kilobyte& others) {
  Kilobyte uses{};
  uint8_t below = 0;
  for (size_t at = 0; at < uses.size(); below = own[at++]) {
    if (own[at] != 0 && ((own[at] | below) & kWrite) != 0) uses[at] = kAnyUse & ~opposedBy(others[at]);
  }
  return uses;
}

}  // namespace

void SharedRamHabits::assume() {
  if (!trusted_) return;
  // Unopposed uses are not noted, so they are taken to have gone on.
  for (OfCpu* cpu : {&data_, &video_}) {
    for (size_t at = 0; at < cpu->used.size(); ++at) cpu->used[at] |= cpu->unopposed[at];
  }
  data_.unopposed = unopposedUses(data_.used, video_.used);
  video_.unopposed = unopposedUses(video_.used, data_.used);
  data_.used = video_.used = {};
}

bool SharedRamHabits::wereKept() {
  if (!trusted_) return true;
  uint8_t clashes = 0;
  for (size_t at = 0; at < data_.used.size(); ++at) {
    clashes |= (data_.unopposed[at] & opposedBy(video_.used[at])) |
               (video_.unopposed[at] & opposedBy(data_.used[at]));
  }
  trusted_ = clashes == 0;
  return trusted_;
}

}  // namespace qixlab
