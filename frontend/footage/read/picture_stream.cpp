#include "frontend/footage/read/picture_stream.h"

#include <algorithm>
#include <cmath>

#include "core/rules/game_facts.h"

namespace qixlab {
namespace {

// Only this much of each frame needs converting and piping. Its edges keep to the codecs' blocks.
Region regionAround(const Placement& placement, const Footage& footage) {
  constexpr int kMacroblock = 16;
  constexpr double kRoomToDrift = 0.05;  // a camera that is level stands on something
  const Region frame = footage.wholeFrame();
  if (!placement.level() || !footage.isVideo()) return frame;
  const auto span = [](double start, double length, int limit) {
    const int first =
        std::clamp(static_cast<int>(start - kRoomToDrift * length), 0, limit - 1) / kMacroblock * kMacroblock;
    const int end =
        static_cast<int>(std::ceil((start + (1 + kRoomToDrift) * length) / kMacroblock)) * kMacroblock;
    return std::pair(first, std::clamp(end, first + 1, limit) - first);
  };
  const VideoBox box = placement.bounds();
  const auto [left, width] = span(box.left, box.width, frame.width);
  const auto [top, height] = span(box.top, box.height, frame.height);
  // FFmpeg rounds a crop down to whole colour samples.
  return width % 2 != 0 || height % 2 != 0 ? frame : Region{left, top, width, height};
}

FootageView viewWithin(FootageView view, const Region& region) {
  for (VideoPoint& corner : view.placement.corners)
    corner = corner - VideoPoint{1.0 * region.left, 1.0 * region.top};
  return view;
}

Showing showingBy(const BorderLook& border, const BorderLook& usual) {
  constexpr double kFaded = 0.85;
  constexpr double kDimmestFlash = 0.3;  // blue
  const double strength = 1.0 * border.contrast / usual.contrast;
  if (border.flashesBeside(usual)) return strength > kDimmestFlash ? Showing::Flash : Showing::Other;
  return strength > kFaded ? Showing::Field : Showing::Other;
}

}  // namespace

// A still camera is the first hypothesis, and another placement has to explain the border better. Following
// the fit's own noise would only blur the picture.
void PictureReader::follow(const Image& frame) {
  constexpr double kLeastDrift = 0.45;  // board pixels
  constexpr double kFarBetter = 1.25;
  constexpr int kStrayFramesToDrift = 3;
  constexpr int kFramesBetweenSearches = 8;
  const auto gainOf = [&](const Placement& other) {
    return borderStrength(frame, other.border()) /
           std::max(borderStrength(frame, view_.placement.border()), 1.0);
  };
  if (const std::optional<Quad> border = fitBorder(frame, view_.placement.border())) {
    const Placement found = Placement::aroundBorder(*border);
    lostFrames_ = 0;
    const double gain = gainOf(found);
    const double distance = found.distanceTo(view_.placement);
    // That far off it may be on another line: the time line is as bright as a border that flashes red.
    if (distance > kGame.grid - kLeastDrift && gain < kFarBetter) return;
    strayFrames_ = gain > 1 && distance > kLeastDrift ? strayFrames_ + 1 : 0;
    drifting_ = drifting_ || strayFrames_ >= kStrayFramesToDrift;
    if (drifting_ && gain >= 1 / std::sqrt(kFarBetter)) view_.placement = found;
  } else if (lostFrames_++ % kFramesBetweenSearches == 0) {
    const std::optional<FoundField> field = findField(frame);
    if (!field || !field->sure()) return;
    const Placement there = view_.placement.mirrored() ? field->placement.mirrorImage() : field->placement;
    if ((turning_ == Turning::Ignore && there.turns() != view_.placement.turns()) ||
        gainOf(there) < kFarBetter)
      return;
    // In a fade or a flash, the best that is found may be a bezel.
    if (showingBy(lookAtBorder(corrected(Straightener()(frame, there), view_.levels)), view_.border) ==
        Showing::Field)
      view_.placement = there;
  }
}

void PictureReader::read(const Image& frame, FootagePicture& picture) {
  constexpr int kFramesBetweenChecks = 4;  // of a picture that has kept still
  const bool still = !drifting_ && strayFrames_ == 0 && lostFrames_ == 0;
  const Placement before = view_.placement;
  if (view_.hasBorder() && !view_.exact && (frames_++ % kFramesBetweenChecks == 0 || !still)) follow(frame);
  take(straighten_(frame, view_.placement), picture);
  // A flashing border is too faint to steer the next picture by.
  if (picture.showing == Showing::Flash) view_.placement = before;
}

void PictureReader::take(Image upright, FootagePicture& picture) {
  picture.image = corrected(std::move(upright), view_.levels);
  picture.channels.read(picture.image);
  for (int i = 0; i < kPlanePixels; ++i) picture.luma[i] = picture.channels.at(i).luma;
  picture.repeat = repeats(picture.luma);
  picture.drifted = drifting_;
  if (!view_.hasBorder()) return;
  const BorderLook border = lookAtBorder(picture.image);
  picture.strength = 1.0 * border.contrast / view_.border.contrast;
  picture.showing = showingBy(border, view_.border);
}

// A codec goes on mending a picture that it is given twice, but by less than a sprite's move changes it.
bool PictureReader::repeats(const Plane& luma) {
  constexpr int kLeastChange = 60;
  const auto noise = static_cast<uint8_t>(
      std::clamp(20 + 24 * view_.levels.sharpness() + 2 * view_.levels.noise, 0.0, 99.0));
  int change = 0;
  for (int i = 0; i < kPlanePixels; ++i) {
    const uint8_t gap = std::max(luma[i], lastNew_[i]) - std::min(luma[i], lastNew_[i]);
    change += std::max(gap, noise) - noise;
  }
  if (change >= kLeastChange) lastNew_ = luma;
  return change < kLeastChange;
}

PictureStream::PictureStream(const Footage& footage, const FootageView& view, Turning turning)
    : region_(regionAround(view.placement, footage)),
      reader_(viewWithin(view, region_), turning),
      source_(footage.open(region_)),
      progress_("footage frame", footage.expectedFrames()) {}

bool PictureStream::next(FootagePicture& picture) {
  if (!source_->next(frame_)) return false;
  reader_.read(frame_, picture);
  progress_.update(done_++);
  return true;
}

}  // namespace qixlab
