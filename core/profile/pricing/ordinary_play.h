// What a game does while it is not filling. A fill is known by the code that runs then and never otherwise.
#pragma once

#include <bitset>

#include "core/board/frame_log.h"
#include "core/profile/activity.h"

namespace qixlab {

using AddressSet = std::bitset<0x10000>;

struct OrdinaryPlay {
  Per6809<AddressSet> code;  // where instructions started
  std::bitset<256> pens;     // written to video RAM

  void add(const FrameLog& log) {
    for (const CpuId cpu : k6809s) {
      AddressSet& ran = code[cpu];
      for (const Step& step : log.of(cpu).steps) {
        if (step.action == M6809Action::Execute) ran[step.pc] = true;
      }
    }
    for (const Access& access : log.of(CpuId::Video).accesses) {
      if (access.write && access.pixel != Access::kNoPixel) pens[access.value] = true;
    }
  }

  void add(const OrdinaryPlay& other) {
    for (const CpuId cpu : k6809s) code[cpu] |= other.code[cpu];
    pens |= other.pens;
  }
};

}  // namespace qixlab
