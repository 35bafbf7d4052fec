#include "frontend/run/headless.h"

#include <optional>

#include "core/board/nvram.h"
#include "core/io/png.h"
#include "core/io/wav.h"
#include "frontend/overlay/overlay.h"
#include "frontend/run/inp_export.h"
#include "frontend/run/trace.h"
#include "frontend/system/progress.h"
#include "frontend/video/recorder.h"

namespace qixlab {
namespace {

template <class Output>
std::optional<Output> openIfWanted(const std::string& path) {
  return path.empty() ? std::nullopt : std::optional<Output>(std::in_place, path);
}

}  // namespace

void runHeadless(const Setup& setup, const HeadlessOptions& options) {
  auto rawVideo = openIfWanted<OutputFile>(options.rawVideo);
  auto screenshot = openIfWanted<OutputFile>(options.screenshot);
  auto trace = openIfWanted<OutputFile>(options.trace);
  auto wav = openIfWanted<WavWriter>(options.wav);
  auto video = openIfWanted<VideoRecorder>(options.video);

  Board board = setup.powerOn();
  FrameLog log;
  std::optional<Overlay> overlay;
  if (options.overlay) overlay.emplace(setup.profiler(board));
  std::optional<FillGuard> guard = setup.guard(board);
  const bool needsReads = trace || options.overlay == OverlayView::Planes;
  log.detail = needsReads ? LogDetail::Bus : overlay || guard ? LogDetail::Steps : LogDetail::None;
  const auto shown = [&] {
    return overlay ? pictureWithOverlay(board, *overlay, *options.overlay) : upright(board.picture());
  };
  UndocumentedReporter undocumented;
  Progress progress("frame", options.frames);
  for (int64_t frame = 0; frame < options.frames; ++frame) {
    board.runFrame(setup.replay.at(frame), &log);
    if (const auto fault = guard ? guard->check(board, log) : std::nullopt) throw std::runtime_error(*fault);
    if (overlay) overlay->addFrame(board, log);
    if (rawVideo) rawVideo->write(asText(upright(board.picture()).rgb));
    if (video) video->write(shown(), board.sound());
    if (trace) trace->write(formatTrace(board, log));
    if (wav) wav->write(board.sound());
    undocumented.report(board);
    progress.update(frame);
  }

  const uint64_t untimely = board.state().paletteAccessesInPicture;
  if (setup.timing == Timing::Board && untimely != 0) {
    warn("palette accesses outside retrace, which the manual forbids: " + std::to_string(untimely));
  }
  if (screenshot) screenshot->write(encodePng(shown()));
  for (std::optional<OutputFile>* file : {&rawVideo, &screenshot, &trace}) {
    if (*file) (*file)->commit();
  }
  if (wav) wav->commit();
  if (video) video->commit();
  if (!options.saveInp.empty()) saveInp(options.saveInp, setup, options.frames);
  if (!options.saveNvram.empty()) saveNvram(options.saveNvram, board.state().nvram);
}

}  // namespace qixlab
