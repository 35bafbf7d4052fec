// The board's pictures, got back out of footage: straightened, with their levels corrected, and each marked
// if it is only a repeat, a fade or a title card.
#pragma once

#include "frontend/footage/read/survey.h"
#include "frontend/system/progress.h"

namespace qixlab {

enum class Showing : uint8_t {
  Field,  // also whatever a program with no field shows
  Flash,  // the field, with its border in another colour
  Other   // a fade, a title card, or the board with no field
};

struct FootagePicture {
  Image image;  // upright, 256x256
  Channels channels{};
  Plane luma{};
  Showing showing = Showing::Field;
  double strength = 1;   // of its border, against the usual
  bool repeat = false;   // nothing has changed but noise
  bool drifted = false;  // the picture has moved in the frame, by now
};

// A cocktail table turns its picture round for player 2.
enum class Turning : uint8_t { Ignore, Follow };

// Takes the frames of one video in order, and follows its field as the camera drifts or the layout changes.
class PictureReader {
 public:
  explicit PictureReader(const FootageView& view, Turning turning = Turning::Ignore)
      : view_(view), turning_(turning) {}

  void read(const Image& frame, FootagePicture& picture);
  // For pictures straight from a board.
  void take(Image upright, FootagePicture& picture);

 private:
  void follow(const Image& frame);
  bool repeats(const Plane& luma);

  FootageView view_;
  Turning turning_;
  Straightener straighten_;
  int64_t frames_ = 0;
  int strayFrames_ = 0;
  int lostFrames_ = 0;
  bool drifting_ = false;
  Plane lastNew_{};
};

// All of some footage, with progress on standard error.
class PictureStream {
 public:
  PictureStream(const Footage& footage, const FootageView& view, Turning turning = Turning::Ignore);

  bool next(FootagePicture& picture);
  const std::string& damage() const { return source_->damage; }

 private:
  Region region_;
  PictureReader reader_;
  std::unique_ptr<FrameSource> source_;
  Image frame_;
  Progress progress_;
  int64_t done_ = 0;
};

}  // namespace qixlab
