#include "tests/frontend/footage/other_games.h"

#include <random>
#include <utility>

#include "core/helix/reference_fill.h"
#include "tests/support/test_games.h"

namespace qixlab {
namespace {

// Follows the marker through a game's variables, and fills its captures with the reference flood.
class MemoryWatcher {
 public:
  MemoryWatcher(OtherGame game, const Setup& setup) : birch_(game == OtherGame::Birch), runner_(setup) {}

  Runner& runner() { return runner_; }
  const TruePlay& play() const { return play_; }
  bool held() const { return held_; }
  bool drawing() const { return line_.size() > 1; }
  bool opensTowards(FieldPoint step) const {
    return Field::contains(marker_ + step) && field_[marker_ + step] == FieldPixel::Open;
  }

  void step() {
    const int beat = peek("beat");
    const int claimed = word("claimed", CpuId::Data);
    runner_.step();
    held_ = held_ && (birch_ ? peek("closed") != 0 : peek("beat") == beat);
    if (held_) ++play_.captures.back().frames;
    if (claimed != 0 && word("claimed", CpuId::Data) == 0) field_ = Field();
    const bool dying = birch_ ? peek("FIGURE") > 2 : word("marker", cpu(), 2) == symbol("dying_film", cpu());
    if (dying && !dying_) play_.deaths.push_back(runner_.frames() - 1);
    const bool wasDying = std::exchange(dying_, dying);
    if (const int pen = peek(birch_ ? "ink" : "line_pen"); pen != 0) slow_ = pen % 2 == 1;

    const FieldPoint marker = place(word("marker", cpu()));
    if (!Field::contains(marker)) return;
    if (dying || wasDying || stepsBetween(marker, marker_) > 2 || line_.empty()) line_ = {marker_ = marker};
    while (marker_ != marker) advance(marker_ + stepTowards(marker_, marker));
  }

 private:
  static FieldPoint place(int address) { return Field::pointAt(address); }
  CpuId cpu() const { return birch_ ? CpuId::Data : CpuId::Video; }
  int symbol(const std::string& name, CpuId of) const { return runner_.program().symbols(of)->symbol(name); }
  int peek(const std::string& name) const { return runner_.board().peek(cpu(), symbol(name, cpu())); }
  int word(const std::string& name, CpuId of, int offset = 0) const {
    const int address = symbol(name, of) + offset;
    return runner_.board().peek(of, address) << 8 | runner_.board().peek(of, address + 1);
  }

  void advance(FieldPoint to) {
    const bool straightOn = drawing() && stepTowards(line_[line_.size() - 2], marker_) == to - marker_;
    if (straightOn) line_.pop_back();
    line_.push_back(to);
    // A marker that died beside its wall is put back by what looks like a step.
    const bool closes = field_[marker_] == FieldPixel::Open && field_[line_.front()] != FieldPixel::Open;
    marker_ = to;
    if (field_[to] == FieldPixel::Open) return;
    if (closes) {
      const Capture played{
          field_ == Field(), "", slow_, {place(word(birch_ ? "qix" : "qix_ends", cpu()) | 0x0101)}, line_};
      play_.captures.push_back(
          {runner_.frames() - 1, 0, referenceFill(field_, played).pixels, false, played});
      held_ = true;
    }
    line_ = {to};
  }

  bool birch_;
  Runner runner_;
  TruePlay play_;
  Field field_;
  FieldPoint marker_;
  std::vector<FieldPoint> line_;  // its corners, and the marker
  bool slow_ = false;
  bool held_ = false;
  bool dying_ = false;
};

}  // namespace

Setup otherGameSetup(OtherGame game, int method, const std::string& replay) {
  const std::string name = game == OtherGame::Birch ? "birch" : "rowan";
  Setup setup;
  setup.program = testGame(name, method);
  if (!replay.empty()) setup.replay = testGameReplay(name, replay);
  return setup;
}

Replay playOtherGame(OtherGame game, const Setup& setup, unsigned seed, int64_t frames) {
  using namespace control;
  constexpr std::array<Controls, 4> kWays{kRight, kDown, kLeft, kUp};  // as kFieldSteps
  constexpr int kLongestLeg = 300;
  std::mt19937 dice(seed);
  const auto roll = [&](int least, int most) {
    return least + static_cast<int>(dice() % (most - least + 1));
  };
  MemoryWatcher watcher(game, setup);
  const auto holdWhile = [&](Controls controls, int most, const auto& goesOn) {
    watcher.runner().takeControls(controls);
    for (int frame = 0; frame < most && (frame < 4 || goesOn()); ++frame) watcher.step();
  };
  const auto hold = [&](Controls controls, int count) { holdWhile(controls, count, [] { return true; }); };
  const auto press = [&](Controls controls) {
    hold(controls, 5);
    hold(0, 15);
  };
  hold(0, 100);
  for (int page = 0; page < 5; ++page) press(kTestAdvance);
  hold(0, 120);
  for (int idleTurns = 4; watcher.runner().frames() < frames;) {
    if (idleTurns >= 4) {
      press(kCoin1);
      hold(0, 40);
      press(kStart1);
      idleTurns = 0;
    }
    const int stroll = roll(6, 40);  // apart, since compilers take arguments in different orders
    hold(kWays[roll(0, 3)], stroll);
    int way = roll(0, 3);
    for (int tries = 0; tries < 4 && !watcher.opensTowards(kFieldSteps[way]); ++tries) way = (way + 1) % 4;
    const bool slow = roll(1, 3) == 1;
    const int turn = roll(0, 1) * 2 + 1;
    const auto drawing = [&] { return watcher.drawing(); };
    for (int leg = 0; leg < 3 && (leg == 0 || drawing()); ++leg, way = (way + turn) % 4) {
      holdWhile(kWays[way] | (slow ? kSlow : kFast), leg == 2 ? kLongestLeg : roll(8, 50) * (slow ? 2 : 1),
                drawing);
      if (leg == 0) idleTurns = drawing() ? 0 : idleTurns + 1;
    }
    // Back along the new wall, which is sure to be open.
    const Controls onwards = roll(0, 1) == 0 ? kWays[(way - turn + 6) % 4] : 0;
    holdWhile(onwards, kLongestLeg, [&] { return watcher.held(); });
    hold(onwards, roll(4, 30));
  }
  Replay replay = watcher.runner().played();
  replay.changes.push_back({watcher.runner().frames(), 0});
  return replay;
}

TruePlay watchOtherGame(OtherGame game, const Setup& setup, int64_t frames) {
  MemoryWatcher watcher(game, setup);
  while (watcher.runner().frames() < frames) watcher.step();
  return watcher.play();
}

}  // namespace qixlab
