// What a study's captures have in common, and which of our strategies that is nearest to.
#pragma once

#include "core/helix/strategies.h"
#include "core/study/study.h"

namespace qixlab {

struct Method {
  // How much of the field's area it reads to find the side.
  enum class Reading : uint8_t {
    Nothing,
    Blocks,      // a pixel here and there
    FilledSide,  // as it paints
    ASideFirst,  // one side before any paint, and sometimes the Qix's
    BoxRoundIt,
    WholeField
  };
  enum class Marking : uint8_t { Nothing, Edges, Scattered, FilledSide, QixSide };

  CpuId decider = CpuId::Video;  // the CPU with more of those cycles

  bool followsWall = false;
  Reading reading = Reading::Nothing;
  bool countsAfterwards = false;  // it reads the area again once it is painted
  Marking marking = Marking::Nothing;
  bool leavesMarks = false;  // on the Qix's side
  Sweep readingOrder;
  Sweep paintingOrder;
  std::optional<bool> fillsSmallerSide;  // even with the Qix in it; not known if that could not be tried

  std::optional<FillStrategy> nearest;
  bool actsAlike = false;  // in every trait above that sets our strategies apart, and not just most
};

// Nothing if no capture was large enough to tell.
std::optional<Method> methodOf(const Study& study);

}  // namespace qixlab
