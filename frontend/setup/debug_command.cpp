#include "frontend/setup/debug_command.h"

#include <fmt/format.h>

#include <utility>

#include "frontend/system/process.h"

namespace qixlab {
namespace {

std::string optionForShell(const std::string& name, const std::string& value) {
  return value.empty() ? "" : " --" + name + (value.starts_with('-') ? "=" : " ") + shellQuoted(value);
}

}  // namespace

std::string debugCommandFor(const SetupOptions& options) {
  std::string command = "qixlab debug";
  for (const std::string& image : options.images) command += optionForShell("image", image);
  for (const std::string& symbols : options.symbols) command += optionForShell("symbols", symbols);
  return command + optionForShell("roms", options.roms) + optionForShell("source", options.source) +
         optionForShell("replay", options.replay) + optionForShell("nvram", options.nvram) +
         optionForShell("timing", options.timing) + optionForShell("ram", options.ram) +
         optionForShell("fill", options.fill);
}

std::string debugCommand(const SetupOptions& options, const CaptureRecord& wrong) {
  return debugCommandFor(options) + " --frame " + std::to_string(wrong.firstFrame) + " --blame";
}

std::string debugCommand(const SetupOptions& options, const CaptureSource& list, size_t index) {
  std::string command = debugCommandFor(options) + optionForShell("captures", list.file);
  if (list.random != 0)
    command += " --random " + std::to_string(list.random) + " --seed " + std::to_string(list.seed);
  if (list.frames != 0) command += " --frames " + std::to_string(list.frames);
  return command + " --capture " + std::to_string(index + 1) + " --blame";
}

void warnOfFirstWrongFill(Runner& runner, const Setup& setup, const SetupOptions& options) {
  struct Judging {
    Profiler profiler;
    SetupOptions options;
    const Runner* runner;
    bool warned = false;

    void addFrame(const Board& board, const FrameLog& log) {
      if (warned || runner->fault()) return;
      profiler.addFrame(board, log);
      for (const CaptureRecord& record : profiler.justFinished()) {
        if (record.correct != false || std::exchange(warned, true)) continue;
        warn(fmt::format("{} is wrong in frame {}: {}. To see why: {}", record.fill, log.frame,
                         record.mistake, debugCommand(options, record)));
      }
    }
  };
  runner.observe([make = setup.profiler(), options, &runner](const Board& board) {
    return Judging{make(board), options, &runner};
  });
}

}  // namespace qixlab
