#include "frontend/check/first_fault.h"

#include <fmt/format.h>

#include "core/check/checker.h"
#include "core/helix/roms.h"
#include "core/io/files.h"
#include "frontend/setup/debug_command.h"

namespace qixlab {
namespace {

struct FirstFaultWatch {
  check::Checker checker;
  // Shared with the copies that a rewind goes back to, and emptied by its one call.
  std::shared_ptr<std::function<void(const check::Fault&)>> tell;

  void addFrame(const Board& board, const FrameLog& log) {
    if (!*tell) return;
    checker.addFrame(board, log);
    const auto first = std::ranges::min_element(checker.faults(), {}, [](const check::Fault& fault) {
      return std::pair(!fault.certain, fault.at.cycle());
    });
    if (first != checker.faults().end() && first->certain) std::exchange(*tell, nullptr)(*first);
  }
};

}  // namespace

std::string debugCommand(const SetupOptions& options, const check::Fault& fault) {
  return fmt::format("{} --cpu {} --cycle {}", debugCommandFor(options), cpuName(fault.at.cpu),
                     fault.at.cycle());
}

bool isOwnProgram(const Setup& setup, const SetupOptions& options) {
  // Symbols make a disassembly of any ROM set, which is still not the user's to mend.
  const bool hasSource = options.symbols.empty() && setup.program.sources() != nullptr;
  return (hasSource || !options.images.empty()) && !setup.fill &&
         findHelix(setup.program.roms().checksum()) == nullptr;
}

void watchForFirstFault(Runner& runner, const Setup& setup, const SetupOptions& options,
                        std::function<void(const check::Fault&)> tell) {
  if (!isOwnProgram(setup, options)) return;
  try {
    runner.observe([make = check::checkerOf(setup.program),
                    once = std::make_shared<decltype(tell)>(std::move(tell))](const Board& board) {
      return FirstFaultWatch{make(board), once};
    });
  } catch (const InputError& error) {
    warn(error.what());  // a bad annotation must not stop a run that did not ask to be checked
  }
}

std::string faultInOneLine(const check::Fault& fault) {
  return fmt::format("{}: {}: {} CPU, frame {}: {}", fault.place, faultName(fault.kind),
                     cpuName(fault.at.cpu), fault.at.frame, fault.message);
}

void warnOfFirstFault(Runner& runner, const Setup& setup, const SetupOptions& options) {
  watchForFirstFault(runner, setup, options, [options](const check::Fault& fault) {
    warn(fmt::format("{} To see it: {}", faultInOneLine(fault), debugCommand(options, fault)));
  });
}

void warnOfFirstFault(const Setup& setup, const SetupOptions& options, int64_t frames) {
  if (!isOwnProgram(setup, options)) return;
  Runner runner(setup);
  warnOfFirstFault(runner, setup, options);
  runner.runTo(frames);
}

}  // namespace qixlab
