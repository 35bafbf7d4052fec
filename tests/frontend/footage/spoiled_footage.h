// A seeded generator of footage as people find it: a part of some game, edited, spoiled and compressed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/helix/setup.h"
#include "core/io/temporary_folder.h"
#include "tests/frontend/footage/invented_game.h"

namespace qixlab {

struct FootageRecipe {
  static constexpr int64_t kTitleCard = -1;

  std::string name;
  unsigned game = 0;  // as for gameSetup()
  // The game's frame at each tick of the board's clock, so that a pause repeats one and a cut omits some.
  std::vector<int64_t> shown;
  std::string filters;  // FFmpeg's
  std::string encoder = "-preset veryfast -crf 23";
  bool lossless = false;
  bool plain = false;  // only scaled and compressed
  int lines = 720;     // of the board's picture
  double speed = 1;    // at which the game was run
  int fadeFrames = 0;  // at each end
  int pauseFrames = 0;
  int cutFrames = 0;
};

// Frames `first` up to `end` of a game, unedited.
FootageRecipe plainRecipe(const std::string& name, unsigned game, int64_t first, int64_t end,
                          const std::string& filters);

// The first frames of a game, with the board's own pixels.
FootageRecipe losslessRecipe(const std::string& name, int64_t frames);

// The seeds from 1 to `count`, unless QIXLAB_FOOTAGE_SEEDS names others, such as 61-120.
std::vector<unsigned> sweptSeeds(unsigned count);

// A coin, a start, and then a player who works the stick at random.
Replay randomPlay(unsigned seed, int64_t frames);

// Nine seconds of HELIX, with a mix of the ways in which footage gets spoiled, at random strengths.
FootageRecipe randomRecipe(unsigned seed);

// HELIX, BIRCH and ROWAN by turns, for ten seconds to three minutes. Even seeds are plain copies, and odd
// ones are spoiled in the same way.
FootageRecipe sweptRecipe(unsigned seed);

// A plain copy of the first 36 seconds of an invented game.
FootageRecipe inventedRecipe(unsigned seed);

// Game 0 is the bot's and 1 to 4 are scripted, all on HELIX 1.0, so that they go on meaning the same footage.
// The next five are the same kinds on today's HELIX.
inline constexpr unsigned kGamesOfARelease = 5;
Setup gameSetup(unsigned game);

// The games after those are BIRCH and ROWAN with each of their methods, each time with other play.
inline constexpr unsigned kFirstOtherGame = 2 * kGamesOfARelease;
std::optional<OtherGame> otherGameOf(unsigned game);

// And from this one on they are random play on today's HELIX, which soon dies.
inline constexpr unsigned kFirstRandomGame = 1'000'000;

// The recipe's video. It is kept for next time in the folder that QIXLAB_FOOTAGE_CACHE names, if any.
class SpoiledVideo {
 public:
  explicit SpoiledVideo(const FootageRecipe& recipe) : SpoiledVideo(recipe, gameSetup(recipe.game)) {}
  SpoiledVideo(const FootageRecipe& recipe, const Setup& setup);
  // Of whatever `play` shows.
  SpoiledVideo(const FootageRecipe& recipe, const std::function<void(const ShowPicture&)>& play);

  const std::string& path() const { return path_; }
  const TemporaryFolder& folder() const { return folder_; }

 private:
  TemporaryFolder folder_;
  std::string path_;
};

}  // namespace qixlab
