#include "core/study/player.h"

#include <utility>

namespace qixlab {
namespace {

constexpr int kPressFrames = 6;  // outlasts any debouncing

// A game may ignore a coin while it tests itself, and the start button while it counts the coin.
bool insertCoinsAndStart(Player& player) {
  constexpr int kRounds = 5;
  constexpr int kFramesPerRound = 120;
  for (int round = 0; round < kRounds; ++round) {
    player.press(control::kCoin1, 4 * kPressFrames);
    player.press(control::kStart1, 0);
    if (player.waitUntilControlIs(true, kFramesPerRound)) return true;
  }
  return false;
}

void turnPages(Player& player, bool chooseLanguage, int pages) {
  constexpr int kFramesPerPage = 40;
  if (chooseLanguage) player.press(control::kTestNext, kFramesPerPage);
  for (int page = 0; page < pages; ++page) player.press(control::kTestAdvance, kFramesPerPage);
}

}  // namespace

Player::Player(const Runner& runner, FrameHook hook)
    : board_(runner.board()), hook_(std::move(hook)), played_(runner.played()) {}

Player::Player(const RunSetup& setup, FrameHook hook) : Player(Runner(setup), std::move(hook)) {
  while (frame() < setup.replay.length()) hold(setup.replay.at(frame()));
  framesRun_ = 0;
}

void Player::hold(Controls controls, int frames) {
  // The real board keeps a first-boot page's settings only while the coin door is open.
  if (board_.state().timing == Timing::Board) controls |= control::kDoor;
  for (; frames > 0; --frames, ++framesRun_) {
    played_.hold(frame(), controls);
    board_.runFrame(controls);
    const GameWatcher::Event event = watcher_.see(board_.picture(), board_.state().video);
    captures_ += event == GameWatcher::Event::Captured ? 1 : 0;
    linesLost_ += event == GameWatcher::Event::LineLost ? 1 : 0;
    if (hook_) hook_(board_);
  }
}

void Player::press(Controls controls, int rest) {
  hold(controls, kPressFrames);
  hold(0, rest);
}

void Player::goBackTo(const Moment& moment) {
  board_.restore(moment.board);
  watcher_ = moment.watcher;
  played_ = moment.played;
  captures_ = moment.captures;
  linesLost_ = moment.linesLost;
}

Controls Player::alongWall(int hand) const {
  const FieldPath wall = watcher_.place() ? wallFrom(watcher_.open(), *watcher_.place(), hand) : FieldPath{};
  return wall.empty() ? 0 : stickFor(wall[1] - wall[0]);
}

bool Player::hasControl() {
  constexpr int kTrialFrames = 8;
  // A fill may have painted over the marker, which then shows only once it moves.
  if (alongWall(1) == 0) return false;
  const Moment now = moment();
  std::vector<std::optional<FieldPoint>> reached;
  for (const int hand : {-1, 1}) {
    hold(alongWall(hand), kTrialFrames);
    reached.push_back(watcher_.place());
    goBackTo(now);
  }
  return reached.front() != reached.back();
}

bool Player::waitUntilControlIs(bool wanted, int frames) {
  constexpr int kFramesPerLook = 10;
  for (; frames > 0; frames -= kFramesPerLook) {
    hold(0, kFramesPerLook);
    if (hasControl() == wanted) return true;
  }
  return false;
}

Replay Player::played() const {
  Replay replay = played_;
  if (replay.length() < frame()) replay.changes.push_back({frame() - 1, replay.at(frame() - 1)});
  return replay;
}

bool startNextLife(Player& player) {
  constexpr int kLongestDeath = 400;  // frames; a longer one only wastes a coin
  constexpr int kTriesAtNewGame = 6;  // outlasts the entering of a high score
  player.waitUntilControlIs(false, kGame.longestStandstill);
  if (player.waitUntilControlIs(true, kLongestDeath)) return true;
  for (int tries = 0; tries < kTriesAtNewGame; ++tries) {
    if (insertCoinsAndStart(player)) return true;
  }
  return false;
}

Controls stickFor(FieldPoint step) {
  if (step.x != 0) return step.x > 0 ? control::kRight : control::kLeft;
  return step.y > 0 ? control::kDown : control::kUp;
}

// What the operator manual says comes first, and then what a game might want in its place.
bool startGame(Player& player) {
  constexpr int kSecond = 56;
  constexpr int kPages = kGame.firstBootPages;
  if (player.hasControl()) return true;
  std::optional<Player::Moment> stuck;
  for (const int bootFrames : {2 * kSecond, 15 * kSecond, 60 * kSecond}) {
    player.hold(0, bootFrames);
    const Player::Moment booted = player.moment();
    for (const auto& [language, pages] : {std::pair{false, 0}, {false, kPages}, {true, kPages}, {true, 0}}) {
      turnPages(player, language, pages);
      if (insertCoinsAndStart(player)) return true;
      if (!language && pages == 0) stuck = player.moment();
      player.goBackTo(booted);
    }
    for (int pages = 1; pages <= 2 * kPages; ++pages) {
      turnPages(player, false, pages);
      if (pages != kPages && insertCoinsAndStart(player)) return true;
      player.goBackTo(booted);
    }
  }
  if (stuck) player.goBackTo(*stuck);
  return false;
}

}  // namespace qixlab
