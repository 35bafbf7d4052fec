// Runs the 6802. It lags behind the data CPU, and catches up when that could notice.
#pragma once

#include "core/board/frame_log.h"
#include "core/board/rom_set.h"
#include "core/board/sound_link.h"
#include "core/board/undocumented_log.h"

namespace qixlab {

class SoundCpu {
 public:
  SoundCpu(BoardState& board, const RomSet& roms, SoundLink& link, UndocumentedLog& undocumented);

  // Null for none.
  void setLog(FrameLog* log);

  // Runs the instructions that MAME would have started by the end of the 6809 cycle `now`.
  void runThrough(Cycles now);

  // The data CPU's accesses to the link, each in its place among the 6802's.
  uint8_t readAsData(uint16_t address, Cycles now);
  void writeAsData(uint16_t address, uint8_t value, Cycles now);

  // After runThrough(now): a time up to `limit` through which the 6802 will leave the data CPU's IRQ line
  // alone, unless the data CPU touches the PIA first.
  Cycles quietThrough(Cycles now, Cycles limit);

 private:
  struct Bus;

  void finishDataAccess(Cycles now);
  void runUntil(int64_t end);
  bool takeIrq();
  int execute(int64_t end);
  uint8_t memoryAt(uint16_t address) const;

  uint8_t read(uint16_t address, int64_t now);
  uint8_t readDevice(uint16_t address);
  void write(uint16_t address, uint8_t value, int64_t now);

  bool isWatched() const { return watched_ && !lookingAhead_; }
  void noteStep(const Step& step);
  void noteAccess(uint16_t address, uint8_t value, bool write);
  const TimingRules& rules() const { return rulesOf(timing_); }

  SoundState& state_;
  const Timing& timing_;
  const RomSet::Space& rom_;
  SoundLink& link_;
  UndocumentedLog& undocumented_;
  FrameLog* log_ = nullptr;
  bool watched_ = false;    // by a log of the bus, or by tripwires
  int64_t pauseAt_ = 0;     // where execute() stops
  bool runsEarly_ = false;  // as an interrupt handler's first instruction does
  bool lookingAhead_ = false;
};

}  // namespace qixlab
