// HELIX on the emulated board. Tests act on it through its switches, and watch its picture and its RAM.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/board/board.h"
#include "core/formats/replay.h"
#include "core/helix/field.h"
#include "core/helix/settings.h"

namespace qixlab {

std::ostream& operator<<(std::ostream& out, FieldPoint point);

namespace helix {

// As in roms_free/helix/data/variables.inc.
enum class Mode : uint8_t { Title, Attract, Demo, Game, Menu };
enum class Phase : uint8_t { Pause, Play, Fill, Death, Win, Initials };

// The corners that the marker is to pass, after the one it is at.
using Path = std::vector<FieldPoint>;

struct QixLine {
  FieldPoint from;
  FieldPoint to;
  uint8_t colour = 0;
  bool operator==(const QixLine&) const = default;
};

struct Sprite {
  FieldPoint point;
  int shape = 0;
};

// A symbol of the data ROM.
int symbol(const std::string& name);

Nvram nvramWith(const HelixSettings& settings);
Controls stickTowards(FieldPoint from, FieldPoint to);
int gapBetween(FieldPoint a, FieldPoint b);

// The textbook algorithm, to judge the ROM's.
std::vector<FieldPoint> bresenham(FieldPoint from, FieldPoint to);

class Cabinet {
 public:
  static constexpr int kPatience = 3000;

  explicit Cabinet(const HelixSettings& settings = {}, Timing timing = Timing::Mame);
  Cabinet(const Nvram& nvram, Timing timing);

  // A copy to look ahead on, which nobody watches.
  Cabinet fork() const;
  // Plays what a fork of this cabinet has played since.
  void follow(const Cabinet& ahead);

  void frame(Controls controls = 0, FrameLog* onceInto = nullptr);
  void hold(Controls controls, int frames);
  void press(Controls controls, Controls alsoHeld = 0);
  // Both give the frames that it took, and throw if that passes `patience`.
  int holdUntil(Controls controls, const std::function<bool()>& done, int patience = kPatience);
  int await(Phase wanted) {
    return holdUntil(0, [&] { return phase() == wanted; });
  }

  // Pays, and plays up to the first frame of play. The wait before pressing start picks the game's luck.
  void start(int players = 1, int luck = 0);
  // Each is false if play stopped first, or the marker could not get there.
  bool steer(const Path& path, Controls button = 0);
  bool stand(int frames);
  // Draws a line that ends on a wall, and waits for its fill. False on a death.
  bool claim(const Path& path, Controls button = control::kFast);

  // Sets up a situation that would take too long to play into. The switches do the rest.
  void poke(int address, const std::vector<uint8_t>& bytes);
  void delayQix(uint8_t frames);
  void wipeQixLines();

  int byte(const std::string& name) const { return peek(symbol(name)); }
  int peek(int address) const { return board.peek(CpuId::Data, address); }
  int peekWord(int address) const { return peek(address) << 8 | peek(address + 1); }
  uint8_t pen(FieldPoint point) const { return board.state().video.ram[Field::videoAddress(point)]; }
  uint32_t colour(FieldPoint point) const { return board.picture().raster[Field::videoAddress(point)]; }
  // Video RAM as it will be once the Qix lines that wait for blanking are written.
  std::array<uint8_t, 0x10000> settledPens() const;
  Field field() const { return Field(board.state().video.ram); }
  // The characters on screen from upright (x, y) on, y being their bottom row, without outer spaces.
  std::string readLarge(int x, int y, int length) const;
  std::string readSmall(int x, int y, int length) const;
  bool shows(const std::string& text) const;

  Mode mode() const;
  Phase phase() const;
  bool drawing() const;
  bool videoBusy() const;
  int score() const;
  int lives() const { return byte("lives"); }
  int screen() const { return byte("screen_number"); }
  int percent() const { return byte("percent"); }
  int player() const;  // 0 or 1
  FillStrategy fill() const;
  Sprite actor(int index) const;
  FieldPoint marker() const { return actor(5).point; }
  Sprite fuse() const { return actor(4); }
  std::vector<Sprite> sparx() const;
  int qixCount() const;
  // What the data CPU knows to be on screen, oldest first. It learns of a step a frame after it is drawn.
  std::vector<QixLine> qixLines(int qix = 0) const;
  QixLine qixEnds(int qix = 0) const;
  // The line that the last frame traced, if it traced one. It is written in the blanking that follows.
  std::optional<QixLine> qixStep() const;

  Board board;
  std::vector<Controls> played;
  bool qixPinned = false;
  FrameLog* log = nullptr;                      // of every frame
  std::function<void(const Cabinet&)> watcher;  // called after each frame
};

// Plays one game after another, each with other luck, until `scenario` gets through. Throws if none does.
Cabinet luckyGame(const HelixSettings& settings, const std::function<bool(Cabinet&)>& scenario,
                  int players = 1);

}  // namespace helix
}  // namespace qixlab
