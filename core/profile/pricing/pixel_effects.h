// What each access to video RAM during a capture does to the field, judged by how the capture ends.
#pragma once

#include <array>
#include <bitset>
#include <vector>

#include "core/board/frame_log.h"
#include "core/profile/video_mirror.h"
#include "core/rules/game_watcher.h"

namespace qixlab {

enum class PixelEffect : uint8_t {
  Read,      // of a pixel in the field
  Mark,      // changes its pen but not its colour, or gives it a colour that only a fill uses
  Recolour,  // turns a pixel of the line into wall
  Paint,     // gives a pixel of the captured area the fill's colour, for the first time
  Draw,      // anything else that shows: sprites, the Qix, the score
  Rewrite,   // writes the ground that was there
  None
};
inline constexpr size_t kPixelEffects = static_cast<size_t>(PixelEffect::None);

// A capture, with the picture's state when it was complete.
struct CaptureOutlook {
  GameWatcher watcher;     // which has just seen it
  int64_t completeIn = 0;  // the frame
  std::array<uint32_t, 256> colours{};
  uint32_t wallColour = 0;

  [[nodiscard]] const WatchedCapture& seen() const { return watcher.capture(); }
};

class PixelJudge {
 public:
  PixelJudge(const BoardState& start, const CaptureOutlook& outlook, const std::bitset<256>& ordinaryPens);

  // Takes each access to video RAM, in order.
  PixelEffect judge(const Access& access);
  // Where the upright picture shows a byte of video RAM.
  [[nodiscard]] uint16_t shownAt(int32_t pixel) const { return pixel ^ flip_; }
  [[nodiscard]] uint8_t penShownAt(uint16_t address) const { return mirror_.pixels[address ^ flip_]; }

 private:
  enum class Place : uint8_t { Outside, Field, ToPaint, ToRecolour };

  VideoMirror mirror_;
  uint16_t flip_;
  std::array<uint32_t, 256> colours_;  // as the capture began
  std::bitset<256> fillPens_;
  std::bitset<256> wallPens_;
  std::bitset<256> foreignPens_;  // of colours that nothing else draws
  std::vector<Place> places_;
  std::vector<uint8_t> foreignWrites_;
};

}  // namespace qixlab
