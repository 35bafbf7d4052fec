// Follows the Qix's lines, each from the picture in which it is drawn to the one in which it is rubbed out.
// It looks only at what changes, so a watermark or a glow does not show.
#pragma once

#include <cstdint>
#include <vector>

#include "frontend/footage/measure/observation.h"

namespace qixlab {

// In the field's pixels.
struct QixLine {
  VideoPoint from;
  VideoPoint to;
  int qix = 0;  // lines that follow one another share a number

  VideoPoint middle() const { return (from + to) * 0.5; }
};

class QixSpotter {
 public:
  explicit QixSpotter(const Levels& levels);

  // Takes each new picture of the field, and fills in what moved. `field` is what is known of its walls.
  void add(const std::vector<uint8_t>& luma, const Field& field, Observation& seen);

 private:
  struct LivingLine {
    QixLine line;
    double drawn = 0;
    bool followed = false;                    // by a later line of the same Qix
    std::vector<std::pair<int, int>> pixels;  // and the level below which each has gone out
  };

  void findMovement(const std::vector<uint8_t>& luma, const Field& field, Observation& seen) const;
  std::vector<FieldPoint> newlyLit(const std::vector<uint8_t>& luma, const Observation& seen) const;
  VideoPoint litAsFarAs(VideoPoint end, VideoPoint step, const std::vector<uint8_t>& luma,
                        const Field& field) const;
  void findNewLines(const std::vector<uint8_t>& luma, const Field& field, Observation& seen);
  void join(LivingLine& line);
  int findEndedLines(const std::vector<uint8_t>& luma, Observation& seen);

  int leastChange_;
  std::vector<uint8_t> before_;
  std::vector<LivingLine> living_;
  int qixNumbers_ = 0;
  FieldPoint marker_;  // where it was last seen
};

}  // namespace qixlab
