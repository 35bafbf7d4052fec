#include "frontend/footage/read/field_finder.h"

#include <algorithm>
#include <tuple>

#include "core/rules/game_facts.h"
#include "frontend/footage/read/statistics.h"

namespace qixlab {
namespace {

// Reads a frame as if a picture lay there, in that picture's pixels.
struct SupposedPicture {
  const Image& frame;
  Perspective view;

  // Of the box with that left, top, right and bottom, at every `step`th pixel.
  std::vector<int> levels(int Ycc::*part, std::array<int, 4> box, int step) const {
    std::vector<int> found;
    for (int y = box[1]; y <= box[3]; y += step) {
      for (int x = box[0]; x <= box[2]; x += step)
        found.push_back(toYcc(rgbAt(frame, view((x + 0.5) / kScreenSize, (y + 0.5) / kScreenSize))).*part);
    }
    return found;
  }
};

std::optional<FieldEvidence> weighField(const SupposedPicture& picture) {
  constexpr int kBrightestBlack = 90;
  constexpr int kLit = 45;
  constexpr int kMostTint = 20;
  constexpr std::array kInterior{kGame.left + 3, kGame.top + 3, kGame.right - 3, kGame.bottom - 3};
  const int black = quantile(picture.levels(&Ycc::luma, kInterior, 7), 0.05);
  // Dark paint is no open ground.
  std::vector<int> tints = picture.levels(&Ycc::red, kInterior, 7);
  std::ranges::transform(tints, picture.levels(&Ycc::blue, kInterior, 7), tints.begin(),
                         [](int red, int blue) { return std::abs(red) + std::abs(blue); });
  if (black > kBrightestBlack || quantile(tints, 0.05) > kMostTint) return std::nullopt;
  const auto litShare = [&](std::array<int, 4> box) {
    const std::vector<int> levels = picture.levels(&Ycc::luma, box, 3);
    const auto lit = std::ranges::count_if(levels, [&](int level) { return level > black + kLit; });
    return static_cast<double>(lit) / static_cast<double>(levels.size());
  };
  // A watermark or a tight crop may spoil one margin. A bezel spoils all three.
  const double margins =
      median<double>({litShare({kGame.left - 10, kGame.top, kGame.left - 6, kGame.bottom}),
                      litShare({kGame.right + 6, kGame.top, kGame.right + 10, kGame.bottom}),
                      litShare({kGame.left, kGame.bottom + 6, kGame.right, kGame.bottom + 10})});
  const int middle = kGame.middleColumn();
  const auto row = [&](int Ycc::*part, int y) {
    return median(picture.levels(part, {middle - 16, y, middle + 16, y}, 1));
  };
  // While walls flash red, the blur of any one of them would pass for it.
  const bool timeLine =
      2 * row(&Ycc::red, kGame.bottom) < row(&Ycc::luma, kGame.bottom) &&
      row(&Ycc::red, kGame.timeLineRow) > std::max(row(&Ycc::red, kGame.timeLineRow - 4), 0) + 10 &&
      row(&Ycc::luma, kGame.timeLineRow) > row(&Ycc::luma, kGame.timeLineRow - 2) + 10 &&
      row(&Ycc::luma, kGame.top) > row(&Ycc::luma, kGame.timeLineRow);

  if (timeLine) return FieldEvidence::TimeLine;
  if (margins > 0.15) return std::nullopt;
  const auto lettered = [&](int left, int right) {
    const double share = litShare({left, kGame.top - 32, right, kGame.top - 5});
    return share > 0.015 && share < 0.8;
  };
  return lettered(kGame.left, middle) && lettered(middle, kGame.right) ? FieldEvidence::Band
                                                                       : FieldEvidence::Border;
}

// A box around the picture lines up with a side of the field, and the two make an outline with gaps in it.
bool borderIsUnbroken(const SupposedPicture& picture) {
  constexpr std::array<std::array<int, 4>, 4> kSides{{{kGame.left, kGame.top, kGame.right, kGame.top},
                                                      {kGame.left, kGame.bottom, kGame.right, kGame.bottom},
                                                      {kGame.left, kGame.top, kGame.left, kGame.bottom},
                                                      {kGame.right, kGame.top, kGame.right, kGame.bottom}}};
  return std::ranges::all_of(kSides, [&](const std::array<int, 4>& side) {
    const std::vector<int> levels = picture.levels(&Ycc::luma, side, 1);
    return 2 * quantile(levels, 0.025) > median(levels);
  });
}

double overlapOf(const VideoBox& a, const VideoBox& b) {
  const double width = std::min(a.left + a.width, b.left + b.width) - std::max(a.left, b.left);
  const double height = std::min(a.top + a.height, b.top + b.height) - std::max(a.top, b.top);
  return std::max(width, 0.0) * std::max(height, 0.0);
}

}  // namespace

// A time line outweighs a gap, but lettering may lie above any box. And red paint may lie above a small
// capture.
bool FoundField::likelierThan(const FoundField& other) const {
  const auto rank = [](const FoundField& one) {
    return std::tuple(one.evidence == FieldEvidence::TimeLine, one.unbroken, one.evidence);
  };
  const VideoBox box = placement.bounds();
  const bool smallPart = other.unbroken && other.evidence == FieldEvidence::Band &&
                         overlapOf(box, other.placement.bounds()) > 0.5 * box.width * box.height &&
                         4 * std::abs(areaOf(placement.corners)) < std::abs(areaOf(other.placement.corners));
  return !smallPart && rank(*this) > rank(other);
}

std::optional<FoundField> findField(const Image& frame, std::span<const VideoBox> near) {
  constexpr int kMostOutlines = 60;
  std::optional<FoundField> best;
  int tried = 0;
  std::vector<Quad> outlines = findOutlines(frame);
  // A field too small or too dim to be found may still be where it was said to be.
  for (const VideoBox& box : near) {
    for (int turns = 0; turns < 4; ++turns) outlines.push_back(Placement::inBox(box, turns).border());
  }
  for (const Quad& outline : outlines) {
    const auto holdsIt = [&](const VideoBox& box) {
      const VideoBox found = Placement::aroundBorder(outline).bounds();
      return 2 * overlapOf(box, found) > std::max(box.width * box.height, found.width * found.height);
    };
    if (!near.empty() && std::ranges::none_of(near, holdsIt)) continue;
    if (++tried > kMostOutlines) break;
    const std::optional<Quad> border = fitBorder(frame, outline);
    if (!border) continue;
    for (int turns = 0; turns < 4; ++turns) {
      const Placement placement = Placement::aroundBorder(turned(*border, turns));
      const SupposedPicture picture{frame, Perspective(placement.corners)};
      const std::optional<FieldEvidence> evidence = weighField(picture);
      if (!evidence) continue;
      const FoundField field{placement, *evidence, borderIsUnbroken(picture)};
      // Old lines make smaller boxes inside the field, so of two as likely the larger wins.
      if (!best || field.likelierThan(*best)) best = field;
    }
    if (best && best->sure()) break;
  }
  return best;
}

}  // namespace qixlab
