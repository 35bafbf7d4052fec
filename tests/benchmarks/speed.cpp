// The whole command `qixlab run --raw-video - --wav FILE` against MAME on the same ROMs and controls, in
// turn, and then the program's start-up time and memory.
#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostics/diagnostics.h"
#include "core/formats/png.h"
#include "core/io/files.h"
#include "frontend/mame/inp_export.h"
#include "frontend/mame/program.h"
#include "roms_free/free_roms.h"
#include "tests/benchmarks/host_cost.h"

namespace qixlab {
namespace {

constexpr int kRounds = 3;
constexpr int kDiagnosticSeconds = 20;

struct TimedRun {
  double timesRealTime = 0;
  Image lastFrame;
};

struct Contest {
  std::string name;
  SetupOptions options;
  int seconds = 0;
};

// MAME stops after the first frame that ends at or after `seconds`.
int64_t framesIn(const Setup& setup, int seconds) {
  Runner runner(setup);
  while (runner.board().state().now < Cycles{seconds} * kCpuHz) runner.step();
  return runner.frames();
}

// From launch to exit, while we read every frame from the pipe.
TimedRun timeOurs(const Contest& contest, int64_t frames) {
  const TemporaryFolder folder;
  const SetupOptions& options = contest.options;
  std::vector<std::string> command{QIXLAB_PROGRAM, "run", "--raw-video", "-", "--wav", folder / "run.wav"};
  command.insert(command.end(), {"--frames", std::to_string(frames), "--timing", options.timing});
  if (!options.replay.empty()) command.insert(command.end(), {"--replay", options.replay});
  if (!options.source.empty()) command.insert(command.end(), {"--source", options.source});
  if (!options.diagnostic.empty()) command.insert(command.end(), {"--diagnostic", options.diagnostic});

  Image frame(kScreenSize, kScreenSize);
  const double taken = secondsOf([&] {
    Process program(command);
    int64_t received = 0;
    while (program.read(frame.rgb) == frame.rgb.size()) ++received;
    if (program.wait() != 0 || received != frames)
      throw std::runtime_error("qixlab run did not deliver its frames: " + program.messages());
  });
  if (std::filesystem::file_size(folder / "run.wav") < sizeof(StereoSample) * kSampleRate * contest.seconds)
    throw std::runtime_error("qixlab run did not deliver its sound");
  return {contest.seconds / taken, frame};
}

// MAME's own figure leaves out its start-up. It takes a snapshot as it stops.
TimedRun timeMame(const Setup& setup, int seconds) {
  const TemporaryFolder folder;
  writeFile(folder / "controls.inp",
            exportInp(setup, static_cast<int64_t>((seconds + 1) * kFrameRate), setup.timing));
  MameRun run(findMame(), setup,
              {.arguments = {"-bench", std::to_string(seconds), "-input_directory", folder.path(),
                             "-playback", "controls.inp", "-snapname", "last", "-snapview", "native"}});
  const std::string messages = run.finish();
  const std::string_view label = "Average speed: ";
  const std::string snapshot = run.folder() / "last.png";
  return {std::stod(messages.substr(messages.find(label) + label.size())) / 100,
          decodePng(readFile(snapshot, 1 << 20), snapshot)};
}

// Returns how many times as fast as MAME qixlab is.
double race(Contest contest) {
  contest.options.timing = timingName(timingToFollow(findMame()));
  const Setup setup = loadSetup(contest.options);
  const int64_t frames = framesIn(setup, contest.seconds);
  double ours = 0;
  double mame = 0;
  for (int round = 0; round < kRounds; ++round) {
    const TimedRun ourRun = timeOurs(contest, frames);
    const TimedRun mameRun = timeMame(setup, contest.seconds);
    if (ourRun.lastFrame != mameRun.lastFrame)
      throw std::runtime_error(contest.name + ": the last frames differ");
    ours = std::max(ours, ourRun.timesRealTime);
    mame = std::max(mame, mameRun.timesRealTime);
  }
  fmt::print("{}, {} s: qixlab {:.0f} x real time, MAME {:.1f} x: {:.1f} times MAME\n", contest.name,
             contest.seconds, ours, mame, ours / mame);
  std::fflush(stdout);
  return ours / mame;
}

double raceDiagnostic(const std::string& name) {
  SetupOptions options;
  options.diagnostic = name;
  return race({name, options, kDiagnosticSeconds});
}

void raceGame(const std::string& name, const SetupOptions& game) {
  race({name, game, static_cast<int>(loadSetup(game).replay.length() / kFrameRate)});
}

void timeProgram(const std::string& replay) {
  double firstFrame = 1e9;
  for (int round = 0; round < 10; ++round) {
    firstFrame = std::min(firstFrame, secondsOf([] {
                            Process({QIXLAB_PROGRAM, "run", "--frames", "1"}).wait();
                          }));
  }
  fmt::print("from launch to exit after one frame: {:.0f} ms\n", 1000 * firstFrame);

  const auto afterMinutes = [&](int minutes) {
    const auto frames = static_cast<int64_t>(minutes * 60 * kFrameRate);
    return costOfQixlab({"run", "--replay", replay, "--frames", std::to_string(frames)}).peakMegabytes;
  };
  fmt::print("peak resident memory: {:.1f} MB over a minute of game time, {:.1f} MB over an hour\n",
             afterMinutes(1), afterMinutes(60));
}

void runSpeedBenchmark() {
  fmt::print("qixlab run --raw-video - --wav FILE, against MAME {}; the best of {} rounds each\n",
             mameVersion(findMame()), kRounds);
  const TemporaryFolder folder;
  SetupOptions game;
  game.replay = folder / "bot.replay";
  writeFile(game.replay, freeSource("helix/demos/bot.replay").value_or(""));
  raceGame("the bot's game", game);
  SetupOptions birch;
  birch.source = std::filesystem::path(__FILE__).parent_path() / "../games/birch";
  birch.replay = birch.source + "/replays/1.replay";
  raceGame("BIRCH", birch);
  raceDiagnostic("busy");

  std::vector<std::pair<double, std::string>> hard;
  for (const std::string& name : diagnosticNames()) {
    if (name.starts_with("hard_")) hard.emplace_back(raceDiagnostic(name), name);
  }
  const auto [ratio, name] = std::ranges::min(hard);
  fmt::print("the worst hard program is {}: {:.1f} times MAME\n", name, ratio);
  timeProgram(game.replay);
}

}  // namespace
}  // namespace qixlab

int main() {
  try {
    qixlab::runSpeedBenchmark();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
