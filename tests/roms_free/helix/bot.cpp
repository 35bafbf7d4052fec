#include "tests/roms_free/helix/bot.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace qixlab::helix {
namespace {

bool botIsOpen(const Field& field, FieldPoint point) {
  return Field::contains(point) && field[point] == FieldPixel::Open;
}

bool botIsLiveWall(const Field& field, FieldPoint from, FieldPoint step) {
  const FieldPoint edge = from + step;
  const FieldPoint side{step.y, step.x};
  return Field::contains(edge) && field[edge] == FieldPixel::Wall &&
         (botIsOpen(field, edge + side) || botIsOpen(field, edge - side));
}

// What the line would claim if the walls about it were plain.
double botRoughPercent(FieldPoint start, const Path& line) {
  FieldPoint least = start;
  FieldPoint most = start;
  for (const FieldPoint corner : line) {
    least = {std::min(least.x, corner.x), std::min(least.y, corner.y)};
    most = {std::max(most.x, corner.x), std::max(most.y, corner.y)};
  }
  const int width = most.x - least.x;
  const int height = most.y - least.y;
  const int area = line.size() == 1 ? (width + height) * (width + height) / 2 : width * height;
  return 100.0 * area / Field::kInteriorPixels;
}

int botPathLength(FieldPoint start, const Path& path) {
  int length = 0;
  for (const FieldPoint corner : path) length += gapBetween(std::exchange(start, corner), corner);
  return length;
}

// Whether the line crosses an odd number of times the way from one point across, then along, to the other.
bool botLineParts(FieldPoint start, const Path& line, FieldPoint a, FieldPoint b) {
  const auto parted = [](int first, int second, int at) { return (first < at) != (second < at); };
  bool odd = false;
  for (const FieldPoint end : line) {
    const bool crossed = start.x == end.x ? parted(a.x, b.x, end.x) && parted(start.y, end.y, a.y + 1)
                                          : parted(a.y, b.y, end.y) && parted(start.x, end.x, b.x + 1);
    odd = odd != crossed;
    start = end;
  }
  return odd;
}

}  // namespace

std::optional<Bot::Idea> Bot::invent(const Field& field, const Cabinet& cabinet) {
  Idea idea;
  FieldPoint at = cabinet.marker();
  FieldPoint heading;
  for (int left = below(2) == 0 ? below(4) : below(60); left > 0 || at.x % 2 != 0 || at.y % 2 != 0; --left) {
    const int first = below(4);
    for (int turn = 0; turn < 4; ++turn) {
      const FieldPoint step = kFieldSteps[(first + turn) % 4];
      if (step == heading * -1 || !botIsLiveWall(field, at, step)) continue;
      if (step != heading) idea.walk.emplace_back();
      heading = step;
      break;
    }
    if (idea.walk.empty() || left < -2) return std::nullopt;
    do at = at + heading;
    while (at.x % 2 != 0 || at.y % 2 != 0);
    idea.walk.back() = at;
  }

  const FieldPoint start = at;
  int direction = below(4);
  for (int turn = 0; turn < 4 && !botIsOpen(field, at + kFieldSteps[direction]); ++turn)
    direction = (direction + 1) % 4;
  if (!botIsOpen(field, at + kFieldSteps[direction])) return std::nullopt;
  const int hand = below(2) == 0 ? 1 : 3;
  const int reach = std::clamp(static_cast<int>(style.mostPercent * 4), 3, 50);
  const bool splitting = style.splits && cabinet.qixCount() == 2;
  const int legs = splitting ? 1 + below(3) : 3;
  for (int leg = 1; leg == 1 || botIsOpen(field, at); ++leg, direction = (direction + hand) % 4) {
    int steps = leg >= legs ? Field::kWidth : 2 + below(reach);
    do at = at + kFieldSteps[direction] * 2;
    while (--steps > 0 && botIsOpen(field, at));
    idea.line.push_back(at);
  }

  const int length = botPathLength(start, idea.line);
  idea.slow = length < 130 && below(100) < style.slowShare * 100;
  const double claim = botRoughPercent(start, idea.line);
  idea.worth = claim > style.mostPercent ? style.mostPercent * style.mostPercent / claim : claim;
  idea.worth /= 150 + length + botPathLength(cabinet.marker(), idea.walk);
  if (splitting) {  // it builds a tower up the middle, and shuts the gap above when a Qix is on each side
    const int top = std::ranges::min(idea.line, {}, &FieldPoint::y).y;
    const bool parts = botLineParts(start, idea.line, cabinet.qixEnds(0).from, cabinet.qixEnds(1).from);
    idea.worth =
        parts && length < 90 ? 1000 - length : -std::abs(top - 56) - std::abs(at.x - 112) - length / 4.0;
  }
  return idea;
}

std::optional<Cabinet> Bot::lookAhead(const Cabinet& cabinet) {
  const Field field = cabinet.field();
  std::vector<Idea> ideas;
  for (int i = 0; i < style.ideas; ++i)
    if (auto idea = invent(field, cabinet)) ideas.push_back(*idea);
  std::ranges::stable_sort(ideas, std::greater{}, &Idea::worth);

  // When the ambitious ones fail, it comes down to humbler ones.
  const size_t stride = std::max<size_t>(1, ideas.size() / style.trials);
  const bool wantsSplit = style.splits && cabinet.qixCount() == 2;
  for (size_t i = 0; i < ideas.size(); i += stride) {
    Cabinet trial = cabinet.fork();
    const Idea& idea = ideas[i];
    if (!trial.steer(idea.walk) || !trial.claim(idea.line, idea.slow ? control::kSlow : control::kFast))
      continue;
    if (trial.byte("capture_split") != 0) {
      if (wantsSplit) return trial;
    } else if (trial.percent() - cabinet.percent() <= 2 * style.mostPercent + 1) {
      if (trial.phase() == Phase::Win ? !wantsSplit : trial.stand(4)) return trial;
    }
  }
  return std::nullopt;
}

bool Bot::move(Cabinet& cabinet) {
  const std::optional<Cabinet> ahead = lookAhead(cabinet);
  if (ahead) cabinet.follow(*ahead);
  return ahead.has_value();
}

void Bot::playUntil(Cabinet& cabinet, const std::function<bool(const Cabinet&)>& done) {
  constexpr int kMostFailures = 60;
  constexpr size_t kMostMoves = 1000;
  std::vector<Cabinet> history{cabinet.fork()};
  size_t furthest = 0;
  int failures = 0;  // since it got that far
  while (!done(history.back())) {
    if (failures == kMostFailures || furthest == kMostMoves)
      throw std::runtime_error("the bot found no way on");
    if (history.back().phase() != Phase::Play) {
      history.back().await(Phase::Play);
    } else if (auto ahead = lookAhead(history.back())) {
      history.push_back(*ahead);
      if (history.size() > furthest) failures = 0;
      furthest = std::max(furthest, history.size());
    } else {
      for (int back = ++failures / 4; back > 0 && history.size() > 1; --back) history.pop_back();
    }
  }
  cabinet.follow(history.back());
}

}  // namespace qixlab::helix
