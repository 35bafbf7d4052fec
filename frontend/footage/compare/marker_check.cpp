#include "frontend/footage/compare/marker_check.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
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

// As a video would have it.
Redness softened(Redness redness) {
  for (const size_t step : {1, kScreenSize}) {
    const Redness sharp = redness;
    for (size_t i = step; i + step < sharp.size(); ++i)
      redness[i] = (sharp[i - step] + 2 * sharp[i] + sharp[i + step]) / 4;
  }
  return redness;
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
  if (!ours) return std::nullopt;
  const Redness drawn = rednessOf(run[frame].picture);
  if (MarkerLook(drawn, {}).likeness(*ours) <= kLeastLikeness) return std::nullopt;

  const int slack = levels.sharpness() < 0.6 ? 2 : 1;  // blur moves its likeness further
  const MarkerLook theirs(rednessOf(footage), levels);
  std::vector<FieldPoint> places = theirs.places(*ours, kReach);
  std::ranges::stable_sort(places, std::greater{}, [&](FieldPoint at) { return theirs.likeness(at); });
  if (places.empty()) return std::nullopt;
  if (stepsBetween(places[0], *ours) <= slack) return Sighting{};

  // A pixel or a frame either way is no sign of another game, and nor is a nook that our picture has too.
  const std::array nearby{drawnMarker(run[frame - 1].picture), drawnMarker(run[frame + 1].picture)};
  const MarkerLook blurred(softened(drawn), levels);
  const auto isOursToo = [&](FieldPoint at) {
    return stepsBetween(at, *ours) <= slack || std::ranges::count(nearby, at) > 0 ||
           2 * blurred.likeness(at) > theirs.likeness(at);
  };
  const auto elsewhere = std::ranges::find_if(
      places, [&](FieldPoint at) { return !isOursToo(at) && !otherRedNear(run[frame].picture, *ours, at); });
  // The pixels beside a marker are somewhat like it.
  const auto inPlace = std::ranges::find_if(places, [&](FieldPoint at) {
    return isOursToo(at) && (elsewhere > places.begin() || stepsBetween(at, *elsewhere) > 1);
  });
  // A codec can leave a faint ghost of the marker where it has been.
  const double outshone = inPlace != places.end() ? kPlainly * theirs.likeness(*inPlace) : 2 * kLeastLikeness;
  if (elsewhere != places.end() && theirs.likeness(*elsewhere) > outshone)
    return twoMarkers(*elsewhere, *ours);
  if (inPlace < elsewhere) return Sighting{};
  return std::nullopt;
}

}  // namespace qixlab
