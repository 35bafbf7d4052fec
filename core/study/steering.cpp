#include "core/study/steering.h"

#include <algorithm>
#include <deque>

namespace qixlab {
namespace {

struct Leg {
  FieldPoint from;
  FieldPoint to;
  Controls button;

  [[nodiscard]] FieldPoint step() const { return stepTowards(from, to); }
  [[nodiscard]] int length() const { return stepsBetween(from, to); }
  [[nodiscard]] Controls controls() const { return stickFor(step()) | button; }
  // Negative if the point is not on the leg, nor straight beyond it.
  [[nodiscard]] int progressOf(std::optional<FieldPoint> point) const {
    const int distance = point ? stepsBetween(from, *point) : 0;
    return point && from + step() * distance == *point ? distance : -1;
  }
};

std::vector<Leg> legsOf(const Route& route) {
  std::vector<Leg> legs;
  const auto add = [&](const FieldPath& path, Controls button) {
    const std::vector<FieldPoint> corners = cornersOf(path);
    for (size_t i = 1; i < corners.size(); ++i) legs.push_back({corners[i - 1], corners[i], button});
  };
  add(route.walk, 0);
  add(route.line, route.slow ? control::kSlow : control::kFast);
  return legs;
}

// The picture shows a corner some frames too late for turning there, and games differ in how many. So it
// drives past, goes back, and tries turning a little earlier each time.
class Steering {
 public:
  explicit Steering(Player& player)
      : player_(player), captures_(player.captures()), linesLost_(player.linesLost()) {}

  bool turn(const Leg& leg, const Leg& next) {
    const auto passed = [&](const GameWatcher& watcher) {
      return leg.progressOf(watcher.marker()) >= leg.length();
    };
    const auto corner = [&] { return std::ranges::find_if(past_, passed, &Player::Moment::watcher); };
    while (corner() == past_.end()) {
      if (!step(leg) || player_.captures() != captures_) return false;
    }
    past_.erase(corner() + 1, past_.end());
    const std::deque<Player::Moment> approach = std::move(past_);
    for (size_t tries = 0; tries <= kLongestLead; ++tries) {
      const size_t lead = (lead_ + tries) % (kLongestLead + 1);
      if (lead >= approach.size()) continue;
      player_.goBackTo(approach[approach.size() - 1 - lead]);
      if (!joins(leg, next)) continue;
      lead_ = lead;
      return true;
    }
    return false;
  }

  bool close(const Leg& leg, Picture& beforeClosing) {
    constexpr int kStopped = 2 * kGame.pictureLag + 2;  // longer than any pause between two slow steps
    const GameWatcher& watcher = player_.watcher();
    beforeClosing = player_.board().picture();
    while (player_.captures() == captures_ && !watcher.closed()) {
      if (watcher.mayHaveClosed() && watcher.stillFor() > kStopped) break;
      if (watcher.mayHaveClosed() && watcher.stillFor() == 0) beforeClosing = player_.board().picture();
      if (!step(leg)) return false;
    }
    return true;
  }

 private:
  static constexpr size_t kLongestLead = kGame.pictureLag + 2;
  static constexpr int kPatience = 24;  // frames without a move

  bool step(const Leg& leg) {
    player_.hold(leg.controls());
    past_.push_back(player_.moment());
    if (past_.size() > 2 * kLongestLead) past_.pop_front();
    stalled_ = player_.watcher().stillFor() == 0 ? 0 : stalled_ + 1;
    return stalled_ < kPatience && player_.linesLost() == linesLost_;
  }

  bool joins(const Leg& leg, const Leg& next) {
    past_.clear();
    stalled_ = 0;
    while (step(next)) {
      const std::optional<FieldPoint> marker = player_.watcher().marker();
      if (next.progressOf(marker) > 0) return true;
      if (leg.progressOf(marker) > leg.length()) return false;
      // Before this leg the picture may still show the one before, which ends where this starts.
      if (marker && leg.progressOf(marker) < 0 && stepsBetween(*marker, leg.from) > kGame.unseenTravel())
        return false;
    }
    return false;
  }

  Player& player_;
  int captures_;
  int linesLost_;
  std::deque<Player::Moment> past_;  // the last frames since the stick was moved
  size_t lead_ = 1;
  int stalled_ = 0;
};

}  // namespace

bool steer(Player& player, const Route& route, Picture& beforeClosing) {
  const std::vector<Leg> legs = legsOf(route);
  Steering steering(player);
  for (size_t i = 1; i < legs.size(); ++i) {
    if (!steering.turn(legs[i - 1], legs[i])) return false;
  }
  return steering.close(legs.back(), beforeClosing);
}

}  // namespace qixlab
