// What the CPUs did during one frame. Profilers and tracers read this; the guest cannot tell that it is kept.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/board/address_map.h"
#include "cpu_model/m6809/state.h"

namespace qixlab {

enum class LogDetail : uint8_t {
  None,
  Steps,  // each 6809's steps and writes, every CPU's inputs, and the 6802's interrupts
  Bus     // also every read, dummy cycles included, and the 6802's steps and accesses
};

// An instruction, an interrupt entry, or a stretch of sleep. It lasts until the next step starts, which may
// be in a later frame, so its accesses are stamped after `start` and up to the next step's `start`.
struct Step {
  Cycles start;
  uint16_t pc;
  uint16_t s;
  M6809Action action;
};

struct Access {
  static constexpr int32_t kNoPixel = latch::kNoPixel;

  Cycles stamp;
  int32_t pixel;  // the video RAM address that it reached, directly or through the latch
  uint16_t address;
  uint8_t value;
  bool write;
};

// A read of anything but the CPU's ROM, its own RAM and the window on video RAM. With these and its
// interrupts, a CPU can be run again by itself.
struct Input {
  Cycles stamp;
  uint8_t value;
};

// An instruction that straddles the end of a frame may leave its last accesses in either frame's log.
struct CpuLog {
  std::vector<Step> steps;
  std::vector<Access> accesses;
};

// Places that LogDetail::Steps does not show. Noticing that one was touched is much cheaper than logging the
// bus.
struct Tripwires {
  using Addresses = std::bitset<0x10000>;

  std::array<Addresses, 3> accessed;  // read by a 6809, or read or written by the 6802
  Addresses pixelsRead;
  Addresses soundCode;  // where a step of the 6802 starts

  bool concern(CpuId cpu) const {
    return accessed[cpuIndex(cpu)].any() || (cpu == CpuId::Video && pixelsRead.any()) ||
           (cpu == CpuId::Sound && soundCode.any());
  }
};

struct FrameLog {
  // The caller sets these two, and the board fills in the rest.
  LogDetail detail = LogDetail::Steps;
  std::shared_ptr<const Tripwires> tripwires;

  bool tripped = false;  // perhaps only by a fetch or a dummy read
  int timeslices = 0;    // how many parts the scheduler cut the frame into, which only speed depends on
  int64_t frame = 0;
  Cycles start = 0;
  Cycles end = 0;
  std::array<CpuLog, 3> cpus;  // the 6802's times are in its own cycles
  std::array<std::vector<Input>, 3> inputs;
  std::vector<Step> soundInterrupts;
  // Under Timing::Board, the stamps of the cycles that the video CPU lost. Each lengthens the step it falls
  // in.
  std::vector<Cycles> stolen;

  CpuLog& of(CpuId cpu) { return cpus[cpuIndex(cpu)]; }
  const CpuLog& of(CpuId cpu) const { return cpus[cpuIndex(cpu)]; }
  bool isWired(CpuId cpu) const { return tripwires && tripwires->concern(cpu); }
};

struct UndocumentedOpcode {
  CpuId cpu;
  uint16_t address;
};

}  // namespace qixlab
