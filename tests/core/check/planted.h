// Small programs with mistakes planted in them. A line that ends in "<- kind" must be reported as that kind,
// and nothing else may be.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "core/check/checker.h"
#include "core/run/runner.h"
#include "tests/support/test_roms.h"

namespace qixlab::check {

// Sources are written with | between lines. A line with no label starts with a space.
struct Planted {
  std::string data{};
  std::string video{};
  std::string sound{};
  std::string variables{};  // in front of both 6809s' code
  int frames = 12;
  Timing timing = Timing::Mame;
  Nvram nvram{};
  bool needsSource = false;  // otherwise a bare ROM must give the same faults
};

inline constexpr std::string_view kSymbols =
    "SHARED equ $8000|OWN equ $8400|PIXEL equ $9400|LATCH equ $9402|";
// VSYNC raises IRQ on the data CPU after this.
inline const std::string kArmVsync = " lda #$37| sta $9003|";
// A data CPU that raises the video CPU's FIRQ at each VSYNC.
inline const std::string kPacemaker =
    " lds #$8700|" + kArmVsync + "pace cwai #$EF| lda $8C00| bra pace|irq lda $9002| rti";

inline Program programOf(const Planted& planted) {
  Program program("planted", {});
  for (const CpuId cpu : kCpus) {
    const bool sound = cpu == CpuId::Sound;
    const std::string& code = sound ? planted.sound : cpu == CpuId::Data ? planted.data : planted.video;
    std::string source = fmt::format(
        "{}{}| org {}|reset|{}{}|halt {}| bra halt| org $FFF6| ifdef firq| fdb firq| endc| org $FFF8| ifdef "
        "irq| fdb irq| endc|"
        " ifdef soft| org $FFFA| fdb soft| endc| org $FFFE| fdb reset|",
        kSymbols, sound ? "" : planted.variables, sound ? "$F800" : "$C000",
        cpu == CpuId::Video ? kStartCrtc : "", code,
        !code.empty() ? "nop"
        : sound       ? "wai"
                      : "cwai #$FF");
    std::ranges::replace(source, '|', '\n');
    program.replace(cpu,
                    std::make_shared<const Assembly>(
                        assembleText(source, std::string(cpuName(cpu)), {.cpu = instructionSetOf(cpu)})),
                    nullptr);
  }
  return program;
}

inline std::vector<Fault> faultsOf(const Program& program, const Planted& planted) {
  Runner runner({.program = program, .timing = planted.timing, .nvram = planted.nvram});
  runner.takeControls(0);  // shuts the coin door
  const Checker& checker = runner.observe(checkerOf(program));
  runner.runTo(planted.frames);
  EXPECT_EQ(checker.framesSkipped(), 0);
  return checker.verdict();
}

inline std::string onlyMessageOf(const Planted& planted) {
  const std::vector<Fault> faults = faultsOf(programOf(planted), planted);
  return faults.size() == 1 ? faults[0].message : fmt::format("{} faults", faults.size());
}

inline void expectMarkedFaults(const Planted& planted) {
  SCOPED_TRACE(planted.variables + "\ndata: " + planted.data + "\nvideo: " + planted.video +
               "\nsound: " + planted.sound);
  const Program program = programOf(planted);
  std::set<std::string> marked;
  for (const CpuId cpu : kCpus) {
    for (const AssembledLine& line : program.symbols(cpu)->lines) {
      const size_t arrow = line.text.find("<- ");
      if (arrow == std::string::npos) continue;
      std::istringstream words(line.text.substr(arrow + 3));
      std::string kind, onlyOn;
      words >> kind >> onlyOn;
      if (onlyOn.empty() || onlyOn == cpuName(cpu))
        marked.insert(kind + " " + program.symbols(cpu)->place(line));
    }
  }
  for (const bool bare : {false, true}) {
    if (bare && planted.needsSource) continue;
    std::set<std::string> found;
    std::string messages;
    for (const Fault& fault : faultsOf(bare ? Program("bare", program.roms()) : program, planted)) {
      const Assembly& assembly = *program.symbols(fault.at.cpu);
      const AssembledLine* line = assembly.lineAt(fault.at.pc);
      found.insert(fmt::format("{} {}", faultName(fault.kind),
                               bare && line != nullptr ? assembly.place(*line) : fault.place));
      messages += fault.message + "\n";
    }
    EXPECT_EQ(found, marked) << (bare ? "without source\n" : "with source\n") << messages;
  }
}

inline void expectMarkedFaults(std::initializer_list<Planted> programs) {
  for (const Planted& planted : programs) expectMarkedFaults(planted);
}

}  // namespace qixlab::check
