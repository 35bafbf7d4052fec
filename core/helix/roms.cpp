#include "core/helix/roms.h"

#include "roms_free/free_roms.h"

namespace qixlab {

const RomSet& helixRoms() {
  static const RomSet kRoms = [] {
    RomSet roms;
    roms.place(CpuId::Data, helixDataRom());
    roms.place(CpuId::Video, helixVideoRom());
    roms.place(CpuId::Sound, helixSoundRom());
    return roms;
  }();
  return kRoms;
}

}  // namespace qixlab
