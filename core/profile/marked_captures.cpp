#include "core/profile/marked_captures.h"

#include <utility>

#include "core/profile/pricing/fill_account.h"

namespace qixlab {

void MarkedCaptures::addFrame(const Board& board, const FrameLog& log, const Per6809<Timeline>& timelines,
                              std::vector<CaptureRecord>& finished) {
  const bool shown = watcher_.see(board.picture(), board.state().video) == GameWatcher::Event::Captured;
  std::span<const Access> accesses = log.of(CpuId::Video).accesses;
  Cycles counted = log.start;
  if (active()) record_.perFrame.push_back(0);
  for (const auto& [cpu, event] : eventsOf(timelines)) {
    count(timelines, std::exchange(counted, event.time), event.time);
    follow(takeAccesses(accesses, event.time));
    adopting_ = event.kind == CodeEvent::Adopt;
    if (event.kind == CodeEvent::CaptureBegin) {
      if (!active() || open_[cpu]) begin(board, log.frame, event.time);
      open_[cpu] = true;
    } else if (event.kind == CodeEvent::CaptureEnd && active()) {
      // One CPU may begin a capture and the other end it, or each may do both.
      if (!std::exchange(open_[cpu], false)) open_ = {};
      if (shown) filled_ = watcher_.capture().filled;
      if (!active()) finished.push_back(finish(board));
    }
  }
  count(timelines, counted, log.end);
  follow(accesses);
  if (shown) filled_ = watcher_.capture().filled;
}

void MarkedCaptures::count(const Per6809<Timeline>& timelines, Cycles from, Cycles to) {
  ActivityCycles spent = timelines.data.between(from, to);
  spent += timelines.video.between(from, to);
  if (!active()) {
    if (!adopting_) upkeep_ += spent[Activity::Upkeep];
    return;
  }
  for (const Activity part : kFillParts) {
    record_.parts[part] += spent[part];
    record_.perFrame.back() += spent[part];
  }
  record_.paintPerFrame.resize(record_.perFrame.size());
  record_.paintPerFrame.back() += spent[Activity::Paint];
  record_.end = to;
}

void MarkedCaptures::follow(std::span<const Access> accesses) {
  for (const Access& access : accesses) {
    if (access.pixel == Access::kNoPixel) continue;
    if (pictures_) pictures_->touch(access.pixel);
    if (!access.write) continue;
    mirror_.apply(access);
    if (pictures_ && colours_[access.value] != 0 && pictures_->solidBefore[access.pixel] == 0) {
      uint16_t& frame = pictures_->paintedIn[access.pixel];
      frame = std::min<size_t>(frame, record_.perFrame.size() - 1);
    }
  }
}

void MarkedCaptures::begin(const Board& board, int64_t frame, Cycles time) {
  open_ = {};
  filled_.reset();
  record_ = {};
  record_.firstFrame = frame;
  record_.start = record_.end = time;
  record_.parts[Activity::Upkeep] = upkeep_;
  record_.perFrame = {std::exchange(upkeep_, 0)};
  colours_ = coloursOfPens(board.state().video);
  std::ranges::transform(mirror_.pixels, pictures_.emplace().solidBefore.begin(),
                         [&](uint8_t pen) { return colours_[pen] != 0; });
}

// In a Qix game the area is the one that the rules give, whatever else was drawn meanwhile. In any other
// program it is all that turned from black.
CaptureRecord MarkedCaptures::finish(const Board& board) {
  if (!filled_ && watcher_.mayHaveClosed()) {
    if (const auto outlook = foreseeCapture(board, watcher_)) filled_ = outlook->seen().filled;
  }
  CapturePictures pictures = std::exchange(pictures_, std::nullopt).value_or(CapturePictures{});
  for (size_t pixel = 0; pixel < mirror_.pixels.size(); ++pixel) {
    const bool painted = filled_ ? filled_->encloses(fieldPointAt(pixel))
                                 : pictures.solidBefore[pixel] == 0 && colours_[mirror_.pixels[pixel]] != 0;
    record_.pixels += painted ? 1 : 0;
    if (!painted) pictures.paintedIn[pixel] = CapturePictures::kUnpainted;
  }
  record_.expectedPixels = record_.pixels;
  if (wantsPictures_) record_.pictures = std::make_shared<const CapturePictures>(std::move(pictures));
  return std::move(record_);
}

}  // namespace qixlab
