#include "frontend/libretro/retro_memory.h"

namespace qixlab {

void SystemRam::writeTo(BoardState& state) const {
  state.sharedRam = shared;
  state.dataRam = data;
  state.nvram = video;
}

// Both CPUs have their own RAM at 8400, so the video CPU's is given 64 KiB higher.
void describeRetroMemory(retro_environment_t environment, SystemRam& ram) {
  const auto at = [](size_t start, Kilobyte& bytes) {
    return retro_memory_descriptor{RETRO_MEMDESC_SYSTEM_RAM | RETRO_MEMDESC_BIGENDIAN,
                                   bytes.data(),
                                   0,
                                   start,
                                   0,
                                   0,
                                   bytes.size(),
                                   nullptr};
  };
  const std::array descriptors{at(0x8000, ram.shared), at(0x8400, ram.data), at(0x18400, ram.video)};
  retro_memory_map map{descriptors.data(), descriptors.size()};
  environment(RETRO_ENVIRONMENT_SET_MEMORY_MAPS, &map);
}

}  // namespace qixlab
