#include "frontend/debug/session.h"

#include <fmt/format.h>

#include <utility>

#include "core/debug/carry_over.h"
#include "core/helix/played_captures.h"
#include "core/helix/random_captures.h"
#include "core/io/files.h"
#include "frontend/check/first_fault.h"
#include "frontend/debug/fault_events.h"
#include "frontend/setup/slot_setup.h"
#include "roms_free/free_roms.h"

namespace qixlab::debug {
namespace {

CaptureList capturesPlayedBy(const Setup& game, int64_t frames, const std::string& name) {
  Runner runner(game);
  const Profiler& profiler = runner.observe(game.profiler());
  std::vector<CaptureRecord> played;
  while (runner.frames() < frames) {
    runner.step();
    played.insert(played.end(), profiler.justFinished().begin(), profiler.justFinished().end());
  }
  return listOfPlayed(played, name);
}

CaptureList listFrom(const SessionOptions& options, const Setup& game) {
  const CaptureSource& source = options.list;
  if (!source.file.empty()) return loadCaptureList(source.file);
  if (source.random != 0) return randomCaptures(source.seed, source.random);
  if (source.frames != 0) return capturesPlayedBy(game, source.frames, "the game");
  if (options.setup.replay.empty()) return builtinCaptures();
  return capturesPlayedBy(game, game.replay.length() + Session::kFramesAfterReplay, options.setup.replay);
}

// A fill may keep things from one capture to the next. So, as in `profile`, it has been running since the
// last one that it got wrong.
size_t firstRunWith(CaptureList list, size_t capture, const FillChoice& fill, Timing timing) {
  list.captures.resize(capture);
  size_t done = 0;
  size_t first = 0;
  try {
    runBench(list, fill, {.timing = timing}, [&](const CaptureRecord& record) {
      ++done;
      if (record.correct != true) first = done;
    });
  } catch (const RunFault&) {
    return capture;
  }
  return first;
}

Program benchProgram(BenchRom& rom, const Program& helix) {
  const auto sources = std::make_shared<ProgramSources>(*helix.sources());
  for (const std::string& file : rom.data.files)
    sources->files.try_emplace(file, freeSource(file).value_or(""));
  Program program = helix;
  program.replace(CpuId::Data, std::make_shared<const Assembly>(std::move(rom.data)), sources);
  return program;
}

// A pipe cannot be read twice, and counts as the same.
std::vector<size_t> hashesOf(const Paths& files) {
  std::vector<size_t> hashes;
  for (const std::filesystem::path& file : files) {
    std::error_code missing;
    const bool readable = std::filesystem::is_regular_file(file, missing);
    hashes.push_back(readable ? std::hash<std::string>{}(readFile(file, SIZE_MAX)) : 0);
  }
  return hashes;
}

}  // namespace

std::shared_ptr<const BenchPlan> Session::load() {
  const SessionOptions& options = options_;
  const CaptureSource& source = options.list;
  const bool onList =
      options.capture != 0 || !source.file.empty() || source.random != 0 || source.frames != 0;
  SetupOptions wanted = options.setup;
  if (onList) wanted.fill.clear();
  SlotSetup loaded = options.slot.empty() ? SlotSetup{loadSetup(wanted), nullptr}
                                          : loadSetupThroughSlot(wanted, options.slot);
  Setup& setup = loaded.setup;

  std::shared_ptr<BenchPlan> bench;
  if (onList) {
    if (!isHelix(setup.program))
      throw InputError(wanted.programName(), "capture lists need HELIX and its symbols");
    const CaptureList list = listFrom(options, setup);
    const size_t capture = std::max<int64_t>(options.capture, 1) - 1;
    if (capture >= list.captures.size())
      throw InputError(list.name, fmt::format("it has {} captures, so none is number {}",
                                              list.captures.size(), capture + 1));
    const std::string& name = options.setup.fill;
    const FillChoice fill = loadFill(
        name.empty() ? std::string(fillName(defaultFill(*setup.program.symbols(CpuId::Video)))) : name,
        setup.program);
    size_t first = firstRunWith(list, capture, fill, setup.timing);
    BenchRom rom = makeBenchRom(list, fill.benchOptions(first));
    while (rom.next <= capture) rom = makeBenchRom(list, fill.benchOptions(first = rom.next));
    capturesToOpening_ = capture - first + 1;

    bench = std::make_shared<BenchPlan>(BenchPlan{rom.steps, "The list has ended"});
    if (rom.next < list.captures.size())
      bench->ending =
          fmt::format("One ROM holds no more of the list; --capture {} goes on with it", rom.next + 1);
    setup.chooseFill(fill);
    setup.program = benchProgram(rom, fill.program());
    setup.inputs.emplace_back(source.file);
    setup.replay = {};
    setup.nvram = {};
  }
  for (const CpuId cpu : kCpus) setup.program.symbols(cpu);  // the last thing that can fail
  setup_ = std::move(setup);
  slot_ = loaded.saved;
  fileHashes_ = hashesOf(setup_.inputs);
  return bench;
}

History::MakeFinder Session::eventsToFind(const std::shared_ptr<const BenchPlan>& bench) {
  if (!isOwnProgram(setup_, options_.setup)) return eventsOf(setup_, bench);
  return withFaults(eventsOf(setup_, bench), setup_.program, [this](const FrameLog& log) {
    return debugger_ && std::ranges::any_of(debugger_->history().edits(), [&](const Edit& edit) {
             return edit.at.cycle >= log.start && edit.at.cycle < log.end;
           });
  });
}

Session::Session(const SessionOptions& options) : options_(options) {
  const std::shared_ptr<const BenchPlan> bench = load();
  debugger_.emplace(setup_, eventsToFind(bench));
  if (setup_.fill) debugger_->setFocus(CpuId::Video);
  const auto stopOn = [&](EventKind kind, const std::string& name) {
    debugger_->breakpoints().add({Catch{kind}, name}, CpuId::Video, kFirstStandingId);
  };
  if (isHelix(setup_.program)) stopOn(EventKind::WrongFill, "wrong");
  if ((setup_.fill && setup_.fill->own) || isOwnProgram(setup_, options.setup))
    stopOn(EventKind::GuardFault, "fault");
  if (bench) stopOn(EventKind::End, "end");
}

bool Session::filesHaveChanged() const { return hashesOf(setup_.inputs) != fileHashes_; }

void Session::reload() {
  const std::shared_ptr<const BenchPlan> bench = load();
  Debugger& old = debugger();
  const std::map<int, Breakpoint> breakpoints = old.breakpoints().all();
  const SourceTexts texts = old.symbols().texts();
  const CpuId focus = old.focus();
  auto keepGoing = std::move(old.keepGoing);
  auto onLog = std::move(old.onLog);

  Debugger& fresh = debugger_.emplace(setup_, eventsToFind(bench));
  fresh.keepGoing = std::move(keepGoing);
  fresh.onLog = std::move(onLog);
  fresh.setFocus(focus);
  carryOver(fresh, breakpoints, texts);
}

std::optional<int64_t> Session::endOfReplay() const {
  return setup_.replay.length() == 0 ? std::nullopt
                                     : std::optional(setup_.replay.length() + kFramesAfterReplay - 1);
}

int64_t Session::lastFrameOfContinue() const {
  const int64_t frame = debugger_->now().frame().number();
  const int64_t end = endOfReplay().value_or(0);
  return frame < end ? end : frame + Debugger::kPatience;
}

// The user's breakpoints must not hold up the way there.
Stop Session::open() {
  Breakpoints& breakpoints = debugger().breakpoints();
  std::vector<int> held;
  for (const auto& [id, breakpoint] : breakpoints.all()) {
    if (id < kFirstStandingId && std::exchange(breakpoints[id].enabled, false)) held.push_back(id);
  }
  Stop stop = goToOpening();
  for (const int id : held) breakpoints[id].enabled = true;
  return stop;
}

Stop Session::goToOpening() {
  Debugger& debugger = this->debugger();
  Stop stop;
  if (slot_) {
    const BoardState& saved = *slot_;
    stop = debugger.goToFrame(saved.frame);
    const BoardState& reached = debugger.now().board().state();
    if (stop.reason == StopReason::Arrived &&
        (reached.dataRam != saved.dataRam || reached.video.ram != saved.video.ram))
      stop.notes.emplace_back("The slot's controls have led to another state than the one that it holds");
  }
  if (options_.frame != 0) stop = debugger.goToFrame(options_.frame);
  if (options_.cpu) debugger.setFocus(*options_.cpu);
  if (options_.cycle) {
    stop = debugger.goTo({*options_.cycle});
    for (const Event& event : debugger.now().frame().events) {
      if (event.kind == EventKind::GuardFault && event.time == options_.cycle)
        stop.notes.push_back(event.text);
    }
  }
  if (options_.capture != 0) {
    const int id =
        debugger.breakpoints().add({Catch{EventKind::Capture}, "capture", "", {.first = capturesToOpening_}},
                                   CpuId::Video, kFirstStandingId);
    stop = debugger.resume();
    debugger.breakpoints().remove(id);
    if (stop.breakpoints != std::vector{id}) return stop;
    stop.breakpoints.clear();
  }
  if (!options_.blame) return stop;
  stop = debugger.resume(lastFrameOfContinue());
  if (debugger.atWrongFill()) return debugger.blame();
  if (stop.reason == StopReason::Limit) stop.notes.emplace_back("No fill was wrong");
  return stop;
}

}  // namespace qixlab::debug
