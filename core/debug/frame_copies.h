// Where one CPU's code in RAM was copied from, at any time in a frame. Asking in order of time is quickest.
#pragma once

#include <optional>

#include "core/run/copied_code.h"

namespace qixlab::debug {

class FrameCopies {
 public:
  // `rom` and `accesses` must outlive this.
  FrameCopies(CopiedCode atStart, const RomSet::Space& rom, std::span<const Access> accesses)
      : atStart_(std::move(atStart)), rom_(&rom), accesses_(accesses) {}

  uint16_t origin(uint16_t pc, Cycles time) const {
    if (!atStart_.follows(pc)) return pc;
    if (!now_ || time < time_) {
      now_ = atStart_;
      rest_ = accesses_;
    }
    time_ = time;
    now_->catchUp(rest_, time);
    return now_->origin(*rom_, pc);
  }

 private:
  CopiedCode atStart_;
  const RomSet::Space* rom_;
  std::span<const Access> accesses_;

  mutable std::optional<CopiedCode> now_;
  mutable std::span<const Access> rest_;
  mutable Cycles time_ = 0;
};

}  // namespace qixlab::debug
