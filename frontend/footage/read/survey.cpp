#include "frontend/footage/read/survey.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/io/files.h"
#include "core/rules/game_facts.h"
#include "frontend/footage/read/statistics.h"
#include "frontend/system/progress.h"

namespace qixlab {
namespace {

constexpr double kLooksPerSecond = 4;

int strideOfLooks(const Footage& footage) {
  return std::max(1, static_cast<int>(footage.rate() / kLooksPerSecond));
}

// As displayed first, and then as stored.
std::vector<VideoBox> givenBoxes(const Footage& footage) {
  const std::vector<double>& given = footage.options().picture;
  if (given.empty()) return {};
  std::vector<VideoBox> boxes;
  if (given.size() == 4 && given[2] >= 64 && given[3] >= 64) {
    const VideoBox box{given[0], given[1], given[2], given[3]};
    boxes = storedBoxes(box, footage.format());
    if (std::ranges::count(boxes, box) == 0) boxes.push_back(box);
  }
  std::erase_if(boxes, [&](const VideoBox& box) {
    return box.left >= footage.format().width || box.top >= footage.format().height;
  });
  if (boxes.empty()) {
    throw InputError(
        footage.name(),
        "--picture is LEFT,TOP,WIDTH,HEIGHT, starting inside the frame and at least 64 pixels each way");
  }
  return boxes;
}

// The field is its own mirror image, but the time line reaches a pixel further left than right.
bool looksMirrored(const Image& picture) {
  constexpr int kEndReach = 3;
  const auto light = [&](int aside) {
    return toYcc(picture.at(kGame.middleColumn() + aside, kGame.timeLineRow)).luma;
  };
  const int dark = light(-kGame.width() / 2 - 2 * kEndReach);
  const int lit = median<int>({light(-kEndReach), light(0), light(kEndReach)});
  int end = 0;
  while (end < kGame.width() / 2 && light(end) + light(-end) > lit + dark) ++end;
  int excess = 0;
  for (int aside = end - kEndReach; aside <= end + kEndReach; ++aside) excess += light(aside) - light(-aside);
  return end > 4 * kEndReach && 2 * excess > lit - dark &&
         toYcc(picture.at(kGame.middleColumn(), kGame.timeLineRow)).red > 10;
}

// Several looks at one field.
class FieldLooks {
 public:
  explicit FieldLooks(const FoundField& field) : found_(field), latest_(field.placement) {}

  const FoundField& found() const { return found_; }

  void add(const Image& frame) {
    constexpr size_t kMostKept = 40;
    ++sinceBrighter_;
    const std::optional<Quad> border = fitBorder(frame, latest_.border());
    if (!border || looks_.size() == kMostKept) return;
    const bool misled = borderStrength(frame, *border) < 0.9 * borderStrength(frame, latest_.border());
    if (!misled) latest_ = Placement::aroundBorder(*border);
    Image picture = Straightener()(frame, latest_);
    const BorderLook look = lookAtBorder(picture);
    if (look.contrast > brightest_ * kFullStrength) sinceBrighter_ = 0;
    brightest_ = std::max(brightest_, look.contrast);
    looks_.push_back({latest_, look, std::move(picture)});
  }

  bool enough() const { return sinceBrighter_ >= 2 * kLooksPerSecond; }

  FootageView view(const FootageFormat& format) {
    const auto white = [](const Look& look) {
      return look.border.contrast > 0 && !look.border.flashesBeside({});
    };
    if (std::ranges::any_of(looks_, white)) std::erase_if(looks_, std::not_fn(white));
    if (looks_.empty()) return {latest_};
    const int brightest =
        std::ranges::max(looks_, {}, [](const Look& look) { return look.border.contrast; }).border.contrast;
    std::erase_if(looks_, [&](const Look& look) {
      return look.border.contrast * kFullStrength * kFullStrength < brightest;
    });

    const auto mirrored =
        std::ranges::count_if(looks_, [](const Look& look) { return looksMirrored(look.picture); });
    const Placement steady = steadyPlacement();
    FootageView view{(2 * mirrored > std::ssize(looks_) ? steady.mirrorImage() : steady).tidied(format)};
    const Image& picture = looks_[looks_.size() / 2].picture;
    view.levels = fitLevels(picture, (view.placement.corners[3] - view.placement.corners[0]).length());
    view.border = lookAtBorder(corrected(picture, view.levels));
    return view;
  }

 private:
  static constexpr double kFullStrength = 1.04;

  struct Look {
    Placement placement;
    BorderLook border;
    Image picture;
  };

  // The middle one, or the first if the camera moves.
  Placement steadyPlacement() const {
    Placement middle;
    for (size_t corner = 0; corner < middle.corners.size(); ++corner) {
      for (double VideoPoint::*axis : {&VideoPoint::x, &VideoPoint::y}) {
        std::vector<double> values;
        for (const Look& look : looks_) values.push_back(look.placement.corners[corner].*axis);
        middle.corners[corner].*axis = median(values);
      }
    }
    const auto near = [&](const Look& look) { return middle.distanceTo(look.placement) < 0.5; };
    return 4 * std::ranges::count_if(looks_, near) >= 3 * std::ssize(looks_) ? middle : looks_[0].placement;
  }

  FoundField found_;
  Placement latest_;
  std::vector<Look> looks_;
  int brightest_ = 0;
  int sinceBrighter_ = 0;
};

}  // namespace

bool holdsExactPixels(const Footage& footage, const Placement& placement) {
  constexpr int kMostLooks = 12;  // enough to outlast a fade or a title card
  const auto whole = [](double value, int unit) { return std::fmod(value, unit) == 0; };
  const VideoBox box = placement.bounds();
  if (!footage.format().rgb || !placement.level() || !whole(box.left, 1) || !whole(box.top, 1) ||
      !whole(box.width, kScreenSize) || !whole(box.height, kScreenSize)) {
    return false;
  }
  const std::unique_ptr<FrameSource> source = footage.open(footage.wholeFrame(), strideOfLooks(footage));
  int exact = 0;
  int lit = 0;
  for (Image frame; lit < kMostLooks && source->next(frame);) {
    const Image picture = Straightener()(frame, placement);
    if (std::ranges::max(picture.rgb) == 0) continue;
    ++lit;
    exact += hasBoardColours(picture) ? 1 : 0;
  }
  return 2 * exact >= lit;
}

FootageSurvey surveyFootage(const Footage& footage) {
  // An attract loop has no time line, and another program no field. Any white box may have lettering or
  // something red above it, though, so the game is given a while to appear.
  constexpr int kMostUnsureLooks = 30 * static_cast<int>(kLooksPerSecond);
  FootageSurvey survey;
  survey.given = givenBoxes(footage);
  const int stride = strideOfLooks(footage);
  const std::unique_ptr<FrameSource> source = footage.open(footage.wholeFrame(), stride);
  Progress progress("looking for the field, footage frame", footage.expectedFrames());
  std::optional<FieldLooks> best;
  int unsureLooks = 0;
  Image frame;
  for (int64_t index = 0; unsureLooks < kMostUnsureLooks && source->next(frame); index += stride) {
    progress.update(index);
    if (!best || !best->found().sure()) {
      const std::optional<FoundField> field = findField(frame, survey.given);
      if (field && (!best || field->likelierThan(best->found()))) best.emplace(*field);
      if (best && best->found().evidence > FieldEvidence::Border) ++unsureLooks;
    }
    if (!best) continue;
    best->add(frame);
    if (best->found().sure() && best->enough()) break;
  }
  survey.damage = source->damage;
  if (best) {
    survey.view = best->view(footage.format());
    survey.view->exact = !survey.view->levels.altered() && holdsExactPixels(footage, survey.view->placement);
    survey.evidence = best->found().evidence;
    survey.borderInDoubt = !best->found().unbroken && survey.given.empty();
  }
  return survey;
}

}  // namespace qixlab
