// The last pictures' cells, in which to look back for when an area took its paint once the area is known.
#pragma once

#include <deque>
#include <map>

#include "frontend/footage/measure/figures.h"
#include "frontend/footage/measure/line_tracer.h"

namespace qixlab {

struct Painting {
  std::map<double, int> cellsByTime;
  double untimedShare = 0;  // beside its walls, against those that were timed
  bool narrow = false;      // so that the light of its line cannot be told from paint
  bool seenComing = false;  // it was not there from the first
  Sweep sweep = Sweep::NotSeen;
  VideoPoint tint;

  // By when that share of the cells had their paint.
  double time(double share) const;
};

class PaintHistory {
 public:
  // Each picture of the field.
  void add(double time, const FootagePicture& picture);
  Painting paintingOf(const TracedLine& line, const CalmField& calm) const;

 private:
  struct Cells {
    double time;
    std::array<uint8_t, Area::kCells> brightness;
  };

  double litSince(FieldPoint cell, float threshold) const;

  std::deque<Cells> pictures_;
};

}  // namespace qixlab
