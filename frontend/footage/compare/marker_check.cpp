#include "frontend/footage/compare/marker_check.h"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "core/rules/game_facts.h"

namespace qixlab {
namespace {

// Only a whole one, with no other sprite over it.
std::optional<FieldPoint> drawnMarker(const Image& ours) {
  constexpr int kRadius = kGame.markerRadius;
  for (int y = kGame.top; y <= kGame.bottom; ++y) {
    for (int x = kGame.left; x <= kGame.right; ++x) {
      bool whole = ours.at(x, y) == kGame.white;
      for (int across = -kRadius; whole && across <= kRadius; ++across) {
        const int down = kRadius - std::abs(across);
        whole = ours.at(x + across, y - down) == kGame.red && ours.at(x + across, y + down) == kGame.red;
      }
      if (whole) return FieldPoint{x - kGame.left, y - kGame.top};
    }
  }
  return std::nullopt;
}

// Whether our picture has red that is not its marker's near `at`, from a spark, a Sparx or the Qix.
bool otherRedNear(const Image& ours, FieldPoint marker, FieldPoint at) {
  constexpr int kRadius = kGame.markerRadius;
  for (int y = at.y - kRadius; y <= at.y + kRadius; ++y) {
    for (int x = at.x - kRadius; x <= at.x + kRadius; ++x) {
      const bool ofMarker = std::abs(x - marker.x) + std::abs(y - marker.y) <= kRadius;
      if (!ofMarker && ours.at(x + kGame.left, y + kGame.top) == kGame.red) return true;
    }
  }
  return false;
}

Sighting twoMarkers(FieldPoint theirs, FieldPoint ours) {
  constexpr int kRadius = kGame.markerRadius;
  Sighting sighting{{{theirs.x + kGame.left, theirs.y + kGame.top}}};
  for (const FieldPoint centre : {theirs, ours}) {
    for (int down = -kRadius; down <= kRadius; ++down) {
      for (int across = std::abs(down) - kRadius; across <= kRadius - std::abs(down); ++across)
        sighting.astray.push_back({centre.x + kGame.left + across, centre.y + kGame.top + down});
    }
  }
  return sighting;
}

}  // namespace

std::optional<Sighting> compareMarkers(const Image& footage, const Levels& levels, const RunWindow& run,
                                       int64_t frame) {
  constexpr int kReach = 10;
  constexpr double kPlainly = 3;  // times as like it, which a blurred corner of slow paint is not
  const std::optional<FieldPoint> ours = drawnMarker(run[frame].picture);
  if (!ours || markerLikeness(run[frame].picture, {}, *ours) <= 1) return std::nullopt;

  // A pixel or a frame either way is no sign of another game, and nor is a likeness that our picture has too.
  const int slack = levels.sharpness() < 0.6 ? 2 : 1;  // blur moves its likeness further
  const auto isOursToo = [&](FieldPoint at) {
    const auto alike = [&](int64_t other) { return markerLikeness(run[other].picture, {}, at) > 1; };
    return std::abs(at.x - ours->x) + std::abs(at.y - ours->y) <= slack || alike(frame - 1) || alike(frame) ||
           alike(frame + 1);
  };
  double inPlace = 0;
  MarkerCandidate elsewhere;
  for (const MarkerCandidate& one : markerCandidates(footage, levels, *ours, kReach)) {
    if (isOursToo(one.at)) {
      inPlace = std::max(inPlace, one.likeness);
    } else if (one.likeness > elsewhere.likeness && !otherRedNear(run[frame].picture, *ours, one.at)) {
      elsewhere = one;
    }
  }
  if (elsewhere.likeness > std::max(1.0, kPlainly * inPlace)) return twoMarkers(elsewhere.at, *ours);
  if (inPlace > elsewhere.likeness) return Sighting{};
  return std::nullopt;
}

}  // namespace qixlab
