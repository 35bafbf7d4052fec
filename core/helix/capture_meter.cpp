#include "core/helix/capture_meter.h"

#include <utility>

#include "core/helix/field_overlay.h"
#include "core/helix/strategies.h"

namespace qixlab {

CaptureMeter::CaptureMeter(const Assembly& video, const BoardState& state, std::string ownFill, bool pictures)
    : interface_(video), ownFill_(std::move(ownFill)), wantsPictures_(pictures), mirror_(state) {}

void CaptureMeter::addFrame(const FrameLog& log, const Per6809<Timeline>& timelines,
                            std::vector<CaptureRecord>& finished) {
  std::span<const Access> accesses = log.of(CpuId::Video).accesses;
  Cycles counted = log.start;
  if (active_) record_.perFrame.push_back(0);
  for (const Timeline::Event& event : timelines.video.events) {
    if (event.kind == CodeEvent::FrameDone && !adopting_) continue;
    countCycles(timelines, counted, event.time);
    counted = event.time;
    follow(takeAccesses(accesses, event.time));
    if (event.kind == CodeEvent::CaptureBegin) begin(event, log.frame);
    if (event.kind == CodeEvent::CaptureEnd && active_) finished.push_back(finish());
    if (event.kind == CodeEvent::Adopt && !active_) lasting_.reset();
    adopting_ = event.kind == CodeEvent::Adopt;
  }
  countCycles(timelines, counted, log.end);
  follow(accesses);
}

void CaptureMeter::countCycles(const Per6809<Timeline>& timelines, Cycles from, Cycles to) {
  ActivityCycles spent = timelines.data.between(from, to);
  if (!active_) {
    spent += timelines.video.between(from, to);
    if (!adopting_) upkeep_ += spent[Activity::Upkeep];
    return;
  }
  spent += partsBetween(timelines.video, from, to);
  for (const Activity part : kFillParts) {
    record_.parts[part] += spent[part];
    record_.perFrame.back() += spent[part];
  }
  record_.paintPerFrame.resize(record_.perFrame.size());
  record_.paintPerFrame.back() += spent[Activity::Paint];
  record_.end = to;
}

// All the video CPU's work in a capture is its cost, but for the pauses of a paced one. Code that has no
// fill class counts in the part that led to it.
ActivityCycles CaptureMeter::partsBetween(const Timeline& video, Cycles from, Cycles to) {
  ActivityCycles parts;
  for (auto span = std::ranges::upper_bound(video.spans, from, {}, &Timeline::Span::end);
       span != video.spans.end() && span->start < to; ++span) {
    const Activity activity = span->activity;
    if (activity == Activity::Waiting || activity == Activity::Stolen) continue;
    if (closing_.paced && (activity == Activity::Sprites || activity == Activity::Interrupt)) continue;
    if (isFill(activity)) lastPart_ = activity;
    parts[lastPart_] += std::min(span->end, to) - std::max(span->start, from);
  }
  return parts;
}

void CaptureMeter::follow(std::span<const Access> accesses) {
  if (active_) return followCapture(accesses);
  const CaptureInterface memory = interface_;
  for (const Access& access : accesses) {
    if (!access.write) continue;
    mirror_.apply(access);
    if (memory.margin.contains(access.pixel)) lasting_.set(access.pixel);
    if (memory.direct.contains(access.address)) lasting_.set(access.address);
  }
}

void CaptureMeter::followCapture(std::span<const Access> accesses) {
  using namespace helix_pen;
  const CaptureInterface memory = interface_;
  for (const Access& access : accesses) {
    if (pictures_ && access.pixel != Access::kNoPixel) pictures_->touch(access.pixel);
    if (!access.write) continue;
    if (memory.margin.contains(access.pixel)) {
      lasting_.set(access.pixel);
    } else if (access.pixel != Access::kNoPixel) {
      const uint8_t old = mirror_.pixels[access.pixel];
      if ((old & kSolidBit) == 0 && (access.value == kFast || access.value == kSlow)) {
        ++record_.pixels;
        if (pictures_) pictures_->paintedIn[access.pixel] = record_.perFrame.size() - 1;
      } else if (((old ^ access.value) & ((old & kSolidBit) == 0 ? kMarkBit | kScratchBit : kMarkBit)) != 0) {
        marked_.set(access.pixel);
      }
    } else if (memory.stack.contains(access.address)) {
      record_.memory.stack = std::max(record_.memory.stack, stackTop_ - access.address);
    } else if (memory.work.contains(access.address)) {
      scratch_.set(access.address - VideoMirror::kRamStart);
    } else if (memory.direct.contains(access.address)) {
      lasting_.set(access.address);
    }
    mirror_.apply(access);
  }
}

void CaptureMeter::begin(const Timeline::Event& event, int64_t frame) {
  active_ = true;
  record_ = {};
  lastPart_ = Activity::Decide;
  record_.firstFrame = frame;
  record_.start = record_.end = event.time;
  record_.parts[Activity::Upkeep] = upkeep_;
  record_.perFrame = {std::exchange(upkeep_, 0)};

  const size_t strategy = mirror_.byte(interface_.strategy);
  const bool own = !ownFill_.empty() && strategy != static_cast<size_t>(FillStrategy::Flood);
  record_.fill = own ? ownFill_ : std::string(kFillNames[strategy % kFillNames.size()]);
  stackTop_ = event.s;
  scratch_.reset();
  marked_.reset();

  const auto pointAt = [&](int address) { return Field::pointAt(mirror_.word(address)); };
  closing_ = {Field(mirror_.pixels),           pointAt(interface_.lineStart),
              {pointAt(interface_.qixPoints)}, mirror_.byte(interface_.fillPen) == helix_pen::kSlow,
              readOverlay(mirror_.pixels),     mirror_.byte(interface_.fillPace) != 0};
  if (mirror_.byte(interface_.qixCount) > 1) closing_.qix.push_back(pointAt(interface_.qixPoints + 2));
  if (wantsPictures_) {
    std::ranges::transform(mirror_.pixels, pictures_.emplace().solidBefore.begin(), [](uint8_t pen) {
      return (pen & (helix_pen::kMarginBit | helix_pen::kSolidBit)) == helix_pen::kSolidBit;
    });
  }
}

CaptureRecord CaptureMeter::finish() {
  active_ = false;
  record_.memory.scratch = static_cast<int>(scratch_.count());
  record_.memory.lasting = static_cast<int>(lasting_.count());
  record_.markedPixels = static_cast<int>(marked_.count());
  judgeCapture(
      std::move(closing_),
      {Field(mirror_.pixels), mirror_.word(interface_.filledPixels), mirror_.byte(interface_.split) != 0,
       mirror_.pixels, mirror_.word(interface_.linePixels), interface_.margin},
      record_);
  if (pictures_) record_.pictures = std::make_shared<const CapturePictures>(std::move(*pictures_));
  pictures_.reset();
  return std::move(record_);
}

}  // namespace qixlab
