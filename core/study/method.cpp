#include "core/study/method.h"

#include <algorithm>

namespace qixlab {
namespace {

using Reading = Method::Reading;
using Marking = Method::Marking;
using StudiedCaptures = std::vector<const StudiedCapture*>;

// A share of a part of the field. A ray or the Qix's own pixels come to less than a little.
constexpr double kLittle = 0.2;
constexpr double kMost = 0.8;

// Of the captures that could tell.
struct Spread {
  double least = 0;
  double median = 0;
  double most = 0;
};

Spread spreadOf(const StudiedCaptures& captures, Footprint::Share Footprint::*field) {
  std::vector<double> shares;
  for (const StudiedCapture* capture : captures) {
    if (const Footprint::Share share = capture->footprint.*field) shares.push_back(*share);
  }
  std::ranges::sort(shares);
  return shares.empty() ? Spread{} : Spread{shares.front(), shares[shares.size() / 2], shares.back()};
}

// A sweep of the field may paint a small box before it has got far, and then read the rest.
bool readsWholeField(const StudiedCaptures& all) {
  const auto readsAll = [](const StudiedCapture* capture) {
    const Footprint& print = capture->footprint;
    return print.keptRead.value_or(1) + print.keptReadAfter.value_or(0) >= kMost;
  };
  return std::ranges::all_of(all, readsAll) && spreadOf(all, &Footprint::keptRead).median >= kLittle;
}

Reading readingOf(const StudiedCaptures& all, const StudiedCaptures& large, bool followsWall) {
  if (readsWholeField(all)) return Reading::WholeField;
  const Footprint& largest = large.back()->footprint;
  const bool floodsQixSide = spreadOf(all, &Footprint::keptReadFirst).most >= kLittle;
  if (largest.filledRead < kLittle && !floodsQixSide) return Reading::Nothing;
  if (spreadOf(large, &Footprint::filledRead).least < 0.95 && !floodsQixSide) return Reading::Blocks;
  if (!followsWall && floodsQixSide) return Reading::ASideFirst;
  if (spreadOf(all, &Footprint::notchRead).least >= kMost) return Reading::BoxRoundIt;
  const bool readsFirst = spreadOf(large, &Footprint::filledReadFirst).most >= kMost;
  return readsFirst && !followsWall ? Reading::ASideFirst : Reading::FilledSide;
}

Marking markingOf(const StudiedCaptures& all, const StudiedCaptures& large) {
  if (spreadOf(all, &Footprint::keptMarked).median >= kMost) return Marking::QixSide;
  const Spread filled = spreadOf(large, &Footprint::filledMarked);
  if (filled.most >= kMost) return Marking::FilledSide;
  if (filled.least > 0) return Marking::Scattered;
  // The marker's own pixels may change unseen as its line is recoloured.
  return large.back()->record().markedPixels > 4 * kGame.markerRadius ? Marking::Edges : Marking::Nothing;
}

CpuId deciderOf(const StudiedCaptures& captures) {
  Per6809<Cycles> cycles;
  for (const StudiedCapture* capture : captures) {
    for (const CpuId cpu : k6809s) cycles[cpu] += capture->account->cycles[cpu][Activity::Decide];
  }
  return cycles.data > cycles.video ? CpuId::Data : CpuId::Video;
}

void nameNearest(Method& method) {
  const auto name = [&](FillStrategy strategy, bool alike) {
    method.nearest = strategy;
    method.actsAlike = alike;
  };
  if (method.fillsSmallerSide == true) return name(FillStrategy::Smaller, method.reading != Reading::Nothing);
  switch (method.reading) {
    case Reading::Nothing:
      return method.followsWall ? name(FillStrategy::Trace, false) : name(FillStrategy::Polygon, true);
    case Reading::Blocks:
      if (method.marking == Marking::Scattered) name(FillStrategy::Quadtree, true);
      return;
    case Reading::FilledSide: return name(FillStrategy::Trace, method.followsWall);
    case Reading::ASideFirst: return name(FillStrategy::Probe, true);
    case Reading::BoxRoundIt: return name(FillStrategy::ParityBounded, method.followsWall);
    case Reading::WholeField:
      if (method.marking == Marking::QixSide)
        return name(method.leavesMarks ? FillStrategy::Palette : FillStrategy::Flood, true);
      // Without marks on the open ground, a flood keeps its own map and a scan goes in order.
      if (method.followsWall || method.readingOrder.way != Sweep::Way::Neither)
        return name(FillStrategy::Parity, method.followsWall);
      return name(FillStrategy::Flood, false);
  }
}

}  // namespace

std::optional<Method> methodOf(const Study& study) {
  constexpr int kLargePixels = 2000;  // has a wall and an inside that can be told apart
  StudiedCaptures all;
  for (const StudiedCapture& capture : study.captures) {
    if (!capture.record().split) all.push_back(&capture);
  }
  std::ranges::stable_sort(all, {}, [](const StudiedCapture* capture) { return capture->record().pixels; });
  StudiedCaptures large = all;
  std::erase_if(large, [](const StudiedCapture* capture) {
    return capture->record().pixels < kLargePixels || !capture->footprint.filledRead;
  });
  if (large.empty()) return std::nullopt;

  Method method;
  method.decider = deciderOf(all);

  method.followsWall = spreadOf(large, &Footprint::wallRead).least >= kMost;
  method.reading = readingOf(all, large, method.followsWall);
  method.countsAfterwards =
      method.reading != Reading::WholeField && spreadOf(large, &Footprint::filledReadAfter).least >= kMost;
  method.marking = markingOf(all, large);
  const StudiedCapture& smallest = *all.front();
  method.leavesMarks = 2 * smallest.account->marksLeft > smallest.record().markedPixels;
  method.readingOrder = (method.reading == Reading::WholeField ? &smallest : large.back())->footprint.reading;
  method.paintingOrder = large.back()->footprint.painting;
  for (const StudiedCapture* capture : all) {
    if (capture->trial && capture->trial->experiment == Experiment::QixOnSmallerSide)
      method.fillsSmallerSide = capture->trial->qixWasBuried;
  }
  nameNearest(method);
  return method;
}

}  // namespace qixlab
