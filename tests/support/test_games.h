// The Qix-like games in tests/games, which share nothing with HELIX.
#pragma once

#include <map>

#include "core/formats/replay.h"
#include "core/io/files.h"
#include "core/run/program.h"
#include "tests/support/environment.h"

namespace qixlab {

// With one of its fill methods, and with symbols. The sound CPU sleeps.
inline Program testGame(const std::string& name, int method) {
  const SourceReader read = [&](const std::string& path) -> std::optional<std::string> {
    return path.ends_with("method.inc") ? "METHOD equ " + std::to_string(method) + "\n"
                                        : readSourceFile(path);
  };
  Program program(name, {});
  for (const CpuId cpu : {CpuId::Data, CpuId::Video}) {
    const std::string main =
        sourcePath("tests/games/" + name + "/" + std::string(cpuName(cpu)) + "/main.asm");
    program.replace(cpu, std::make_shared<const Assembly>(assemble(main, {.readSource = read})), nullptr);
  }
  const std::string asleep = " org $F800\nreset wai\n bra reset\n org $FFFE\n fdb reset\n";
  program.replace(
      CpuId::Sound,
      std::make_shared<const Assembly>(assembleText(asleep, "sound", {.cpu = InstructionSet::M6800})),
      nullptr);
  return program;
}

inline Replay testGameReplay(const std::string& name, const std::string& replay) {
  const std::string path = sourcePath("tests/games/" + name + "/replays/" + replay + ".replay");
  return parseReplay(readFile(path, kReplayFileLimit), path);
}

}  // namespace qixlab
