#pragma once

#include <string>

#include "core/board/rom_set.h"
#include "cpu_model/assembler/assembler.h"
#include "roms_free/free_roms.h"

namespace qixlab {

// Sets up the CRTC as the manual does, early enough for the usual frame times. Clobbers D and X.
inline constexpr std::string_view kStartCrtc = R"(
        bra crtc_go
crtc_values fcb 40,32,35,3,31,17,32,32,0,7
crtc_go ldx #crtc_values
        clra
crtc_next ldb ,x+
        std $9C00
        inca
        cmpa #10
        bne crtc_next
)";

// Code that starts at reset. Labels `irq` and `firq`, where they exist, become the vectors.
inline Assembly assembleTestRom(CpuId cpu, std::string_view code) {
  const bool sound = cpu == CpuId::Sound;
  const std::string source =
      std::string(sound ? " org $F800\n" : " org $C000\n") + "reset\n" + std::string(code) + R"(
halt    bra halt
        ifndef irq
irq     equ halt
        endc
        ifndef firq
firq    equ halt
        endc
        org $FFF6
        fdb firq,irq,halt,halt,reset
)";
  return assembleText(source, std::string(cpuName(cpu)),
                      {.cpu = sound ? InstructionSet::M6800 : InstructionSet::M6809});
}

// A set from three pieces of code. The video CPU's comes after kStartCrtc.
inline RomSet testRoms(std::string_view data, std::string_view video = "", std::string_view sound = "") {
  RomSet roms;
  roms.place(CpuId::Data, assembleTestRom(CpuId::Data, data).romImage(0xC000));
  roms.place(CpuId::Video,
             assembleTestRom(CpuId::Video, std::string(kStartCrtc).append(video)).romImage(0xC000));
  roms.place(CpuId::Sound, assembleTestRom(CpuId::Sound, sound).romImage(0xF800));
  return roms;
}

}  // namespace qixlab
