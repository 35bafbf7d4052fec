// Situations that several of HELIX's tests start from.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/roms_free/helix/bot.h"
#include "tests/roms_free/helix/referee.h"

namespace qixlab::helix {

using namespace control;

inline constexpr FieldPoint kHome{112, 200};

// From kHome: 20 by 20 pixels against the bottom wall, which claims 21 by 20.
inline const Path kSmallBox{{112, 180}, {132, 180}, {132, 200}};

inline Cabinet newGame(const HelixSettings& settings = {}, int players = 1) {
  Cabinet cabinet(settings);
  cabinet.start(players);
  return cabinet;
}

inline Cabinet gameWithSmallBox(const HelixSettings& settings = {}, Controls button = kFast) {
  return luckyGame(settings, [&](Cabinet& game) { return game.claim(kSmallBox, button); });
}

inline void freezeQix(Cabinet& cabinet, bool frozen = true) {
  cabinet.qixPinned = frozen;
  cabinet.delayQix(frozen ? 255 : 0);
}

// Sets the Qix down where play could take hours to find it. Its next step, in the next frame, is no move.
inline void placeQix(Cabinet& cabinet, FieldPoint from, FieldPoint to) {
  cabinet.holdUntil(0, [&] { return cabinet.peekWord(symbol("qix_stepping")) == 0; });
  const auto end = [](FieldPoint point) {
    const uint16_t address = Field::videoAddress(point);
    return std::vector<uint8_t>{static_cast<uint8_t>(address >> 8), static_cast<uint8_t>(address), 0, 0};
  };
  cabinet.poke(symbol("first_qix") + symbol("QIX_END_1"), end(from));
  cabinet.poke(symbol("first_qix") + symbol("QIX_END_2"), end(to));
  freezeQix(cabinet, false);
}

inline void pinQix(Cabinet& cabinet, FieldPoint from, FieldPoint to) {
  placeQix(cabinet, from, to);
  cabinet.wipeQixLines();
  freezeQix(cabinet);
}

// Out of the way of the tests' lines.
inline void parkQix(Cabinet& cabinet) { pinQix(cabinet, {190, 20}, {210, 30}); }

// From the start of a screen, wins each with one line round a pinned Qix.
inline void advanceToScreen(Cabinet& cabinet, int screen) {
  while (cabinet.screen() < screen) {
    pinQix(cabinet, {120, 190}, {126, 194});
    ASSERT_TRUE(cabinet.claim(kSmallBox));
    cabinet.qixPinned = false;
    cabinet.await(Phase::Play);
  }
}

inline Cabinet gameOnScreen(int screen, const HelixSettings& settings = {}) {
  Cabinet cabinet = newGame(settings);
  advanceToScreen(cabinet, screen);
  return cabinet;
}

// The bot keeps alive, claiming as little as it can.
inline void dodgeUntil(Cabinet& cabinet, const std::function<bool(const Cabinet&)>& done) {
  Bot(3, {.ideas = 8, .trials = 8, .mostPercent = 0.2}).playUntil(cabinet, done);
}

// Draws a short line and waits on it for the Qix, the fuse or the time line.
inline void loseLife(Cabinet& cabinet) {
  const int lives = cabinet.lives();
  const int player = cabinet.player();
  for (const Controls way : {kUp, kLeft, kDown, kRight})
    if (!cabinet.drawing()) cabinet.hold(player == 0 ? way | kFast : player2(way | kFast), 1);
  cabinet.holdUntil(0, [&] { return cabinet.player() != player || cabinet.lives() != lives; });
}

// A game whose every frame is refereed.
struct RefereedGame {
  explicit RefereedGame(const HelixSettings& settings = {}, int period = 4, int players = 1,
                        Timing timing = Timing::Mame)
      : cabinet(Referee::guardedNvram(settings), timing), referee(period) {
    referee.watch(cabinet);
    cabinet.start(players);
  }
  RefereedGame(const RefereedGame&) = delete;
  RefereedGame& operator=(const RefereedGame&) = delete;

  Cabinet cabinet;
  Referee referee;
};

// At the start of a screen with two Qix, draws straight up between them.
inline bool splitTheQix(Cabinet& cabinet) {
  freezeQix(cabinet);
  const bool split = cabinet.claim({{112, 0}}) && cabinet.byte("capture_split") != 0;
  cabinet.qixPinned = false;
  return split;
}

inline int interiorClaimed(const Cabinet& cabinet) {
  return Field::kInteriorPixels - cabinet.field().count(FieldPixel::Open);
}

inline std::string shownScore(const Cabinet& cabinet, int player = 0) {
  return cabinet.readLarge(167, player == 0 ? 14 : 25, 8);
}

inline std::string shownStatus(const Cabinet& cabinet) { return cabinet.readSmall(92, 34, 24); }

}  // namespace qixlab::helix
