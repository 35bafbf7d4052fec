#include "frontend/headless/headless.h"

#include <algorithm>
#include <optional>

#include "core/formats/png.h"
#include "core/formats/wav.h"
#include "frontend/check/first_fault.h"
#include "frontend/mame/inp_export.h"
#include "frontend/overlay/overlay.h"
#include "frontend/record/recorder.h"
#include "frontend/setup/debug_command.h"
#include "frontend/system/progress.h"

namespace qixlab {
namespace {

template <class Output>
std::optional<Output> openIfWanted(const std::string& path) {
  return path.empty() ? std::nullopt : std::optional<Output>(std::in_place, path);
}

void refuseClashingOutputs(const Setup& setup, const std::filesystem::path& startingNvram,
                           const HeadlessOptions& options) {
  Paths outputs{options.rawVideo, options.screenshot, options.video,
                options.wav,      options.trace,      options.saveInp};
  refuseClashes(setup.inputs, outputs);
  // Saving the NVRAM over the file that it came from is how a run carries scores on to the next.
  Paths inputs = setup.inputs;
  if (const auto nvram = std::ranges::find(inputs, startingNvram); nvram != inputs.end()) inputs.erase(nvram);
  outputs.emplace_back(options.saveNvram);
  refuseClashes(inputs, outputs);
}

}  // namespace

void runHeadless(const SetupOptions& setupOptions, const HeadlessOptions& options) {
  Setup setup = loadSetup(setupOptions);
  setup.inputs.emplace_back(options.mame);
  refuseClashingOutputs(setup, setupOptions.nvram, options);
  if (options.traceOptions.firstFrame > std::min(options.traceOptions.lastFrame, options.frames - 1))
    throw InputError("--trace-from", "that is after the last frame to be run or traced");
  const Timing inpTiming =
      options.saveInp.empty() ? setup.timing : timingForInp(options.mame, setupOptions, setup);
  // The run's other outputs then show what that MAME will play.
  if (!setup.timingIsGiven) setup.timing = inpTiming;
  if (!options.saveInp.empty()) warnOfWhatInpLacks(options.saveInp, setup, inpTiming);

  auto rawVideo = openIfWanted<OutputFile>(options.rawVideo);
  auto screenshot = openIfWanted<OutputFile>(options.screenshot);
  auto trace = openIfWanted<OutputFile>(options.trace);
  auto wav = openIfWanted<WavWriter>(options.wav);
  auto video = openIfWanted<VideoRecorder>(options.video);
  auto inp = openIfWanted<OutputFile>(options.saveInp);
  auto nvram = openIfWanted<OutputFile>(options.saveNvram);

  Runner runner = setup.guardedRunner();
  const Board& board = runner.board();
  const Overlay* overlay = options.overlay ? &observeOverlay(runner, setup) : nullptr;
  if (setup.fill && setup.fill->own) warnOfFirstWrongFill(runner, setup, setupOptions);
  if (!options.noCheck) warnOfFirstFault(runner, setup, setupOptions);
  debug::Tracer tracer(setup, options.traceOptions);
  const auto shown = [&] {
    return overlay != nullptr ? pictureWithOverlay(board, *overlay, *options.overlay)
                              : upright(board.picture());
  };
  Image rawFrame = upright(board.picture());
  UndocumentedReporter undocumented;
  Progress progress("frame", options.frames);
  for (int64_t frame = 0; frame < options.frames; ++frame) {
    const bool traced = trace && options.traceOptions.covers(frame);
    runner.setLogDetail(traced || options.overlay == OverlayView::Planes ? LogDetail::Bus : LogDetail::None);
    runner.step();
    if (rawVideo) {
      turnUpright(board.picture(), board.redrawn(), rawFrame);
      rawVideo->write(asText(rawFrame.rgb));
    }
    if (video) video->write(shown(), board.sound());
    if (trace && traced) trace->write(tracer.format(board, runner.log()));
    if (wav) wav->write(board.sound());
    undocumented.report(board);
    progress.update(frame);
  }

  warnIfWaitingOnFirstBoot(runner);
  const uint64_t untimely = board.state().paletteAccessesInPicture;
  if (setup.timing == Timing::Board && untimely != 0) {
    warn("palette accesses outside retrace, which the manual forbids: " + std::to_string(untimely));
  }
  if (screenshot) screenshot->write(encodePng(shown()));
  if (inp) inp->write(exportInp(setup, options.frames, inpTiming));
  if (nvram) nvram->write(asText(board.state().nvram));
  if (video) video->commit();
  if (wav) wav->commit();
  for (std::optional<OutputFile>* file : {&rawVideo, &screenshot, &trace, &inp, &nvram}) {
    if (*file) (*file)->commit();
  }
}

}  // namespace qixlab
