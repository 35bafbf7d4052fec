#include "frontend/footage/read/picture_stream.h"

#include <algorithm>
#include <cmath>

#include "core/rules/game_facts.h"
#include "frontend/footage/read/border_fit.h"

namespace qixlab {
namespace {

// Only this much of each frame needs converting and piping. Its edges keep to the codecs' blocks.
Region regionAround(const Placement& placement, const Region& frame) {
  constexpr int kBlock = 16;
  constexpr double kRoomToDrift = 0.15;
  if (!placement.level()) return frame;
  const auto span = [](double start, double length, int limit) {
    const int first =
        std::clamp(static_cast<int>(start - kRoomToDrift * length), 0, limit - 1) / kBlock * kBlock;
    const int end = static_cast<int>(std::ceil((start + (1 + kRoomToDrift) * length) / kBlock)) * kBlock;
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
  constexpr double kDimmestFlash = 0.35;
  const double strength = 1.0 * border.contrast / usual.contrast;
  if (border.flashesBeside(usual)) return strength > kDimmestFlash ? Showing::Flash : Showing::Other;
  return strength > kFaded ? Showing::Field : Showing::Other;
}

}  // namespace

PictureReader::PictureReader(const FootageView& view, const Region& region, Turning turning)
    : view_(viewWithin(view, region)),
      turning_(turning),
      sampler_(view.placement, region),
      correction_(view.levels) {}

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
  std::optional<Placement> found;
  if (const std::optional<Quad> border = fitBorder(frame, view_.placement.border())) {
    found = Placement::aroundBorder(*border);
    lostFrames_ = 0;
    const double gain = gainOf(*found);
    const double distance = found->distanceTo(view_.placement);
    // That far off it may be on another line: the time line is as bright as a border that flashes red.
    if (distance > kGame.grid - kLeastDrift && gain < kFarBetter) return;
    strayFrames_ = gain > 1 && distance > kLeastDrift ? strayFrames_ + 1 : 0;
    drifting_ = drifting_ || strayFrames_ >= kStrayFramesToDrift;
    if (!drifting_ || gain < 1 / std::sqrt(kFarBetter)) return;
  } else if (lostFrames_++ % kFramesBetweenSearches == 0) {
    const std::optional<FoundField> field = findField(frame);
    if (!field || !field->sure()) return;
    const Placement there = view_.placement.mirrored() ? field->placement.mirrorImage() : field->placement;
    if (turning_ == Turning::Ignore && there.turns() != view_.placement.turns()) return;
    if (gainOf(there) < kFarBetter) return;
    // In a fade or a flash, the best that is found may be a bezel.
    Image picture = PictureSampler(there, {0, 0, frame.width, frame.height}).sample(frame);
    correction_.apply(picture);
    if (showingBy(lookAtBorder(picture), view_.border) == Showing::Field) found = there;
  }
  if (!found) return;
  view_.placement = *found;
  sampler_ = PictureSampler(*found, {0, 0, frame.width, frame.height});
}

void PictureReader::read(const Image& frame, FootagePicture& picture) {
  if (view_.hasBorder() && !view_.exact) follow(frame);
  take(sampler_.sample(frame), picture);
}

void PictureReader::take(Image upright, FootagePicture& picture) {
  picture.image = std::move(upright);
  correction_.apply(picture.image);
  picture.luma.resize(size_t{kScreenSize} * kScreenSize);
  const uint8_t* rgb = picture.image.rgb.data();
  for (uint8_t& luma : picture.luma) {
    luma = toYcc(rgb[0], rgb[1], rgb[2]).luma;
    rgb += 3;
  }
  picture.repeat = repeats(picture.luma);
  picture.drifted = drifting_;
  if (!view_.hasBorder()) return;
  const BorderLook border = lookAtBorder(picture.image);
  picture.strength = 1.0 * border.contrast / view_.border.contrast;
  picture.showing = showingBy(border, view_.border);
}

// A codec goes on mending a picture that it is given twice, but by less than a sprite's move changes it.
bool PictureReader::repeats(const std::vector<uint8_t>& luma) {
  constexpr int kLeastChange = 60;
  const auto noise = static_cast<uint8_t>(
      std::clamp(20 + 24 * view_.levels.sharpness() + 2 * view_.levels.noise, 0.0, 99.0));
  int change = lastNew_.empty() ? kLeastChange : 0;
  for (size_t row = 0; row < lastNew_.size() && change < kLeastChange; row += kScreenSize) {
    for (size_t i = 0; i < kScreenSize; ++i) {
      const uint8_t gap =
          std::max(luma[row + i], lastNew_[row + i]) - std::min(luma[row + i], lastNew_[row + i]);
      change += std::max(gap, noise) - noise;
    }
  }
  if (change >= kLeastChange) lastNew_ = luma;
  return change < kLeastChange;
}

PictureStream::PictureStream(const Footage& footage, const FootageView& view, Turning turning)
    : region_(regionAround(view.placement, footage.wholeFrame())),
      reader_(view, region_, turning),
      source_(footage.open(region_)),
      progress_("footage frame", footage.expectedFrames()) {}

bool PictureStream::next(FootagePicture& picture) {
  if (!source_->next(frame_)) return false;
  reader_.read(frame_, picture);
  progress_.update(done_++);
  return true;
}

}  // namespace qixlab
