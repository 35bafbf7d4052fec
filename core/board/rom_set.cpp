#include "core/board/rom_set.h"

#include <zlib.h>

#include <algorithm>
#include <stdexcept>

namespace qixlab {

void RomSet::place(CpuId cpu, std::span<const uint8_t> image) {
  Space& space = of(cpu);
  if (image.size() > space.size() - (cpu == CpuId::Sound ? kFirst6802Address : kFirst6809Address)) {
    throw std::length_error("the image is larger than the " + std::string(cpuName(cpu)) + " CPU's ROM");
  }
  std::copy_backward(image.begin(), image.end(), space.end());
}

uint32_t RomSet::checksum() const {
  uLong crc = 0;
  for (const Space& space : spaces)
    crc = crc32(crc, &space[kFirst6809Address], space.size() - kFirst6809Address);
  return crc;
}

}  // namespace qixlab
