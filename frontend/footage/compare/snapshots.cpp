#include "frontend/footage/compare/tracker.h"
#include "frontend/footage/read/picture_stream.h"

namespace qixlab {

FootageComparison findSnapshots(const Footage& footage, const FootagePass& pass,
                                const PairObserver& observer) {
  // One picture is too little to tell a watermark by.
  const PictureJudge judge(pass.tolerance, {pass.view.placement, pass.view.levels});
  FootageComparison result;
  result.tolerance = judge.tolerance();
  result.highestUsefulTolerance = judge.highestUsefulTolerance();
  RunWindow run(pass.setup);
  PictureStream pictures(footage, pass.view);
  Progress progress("searching our run, frame", pass.end);
  FootagePicture picture;
  for (int64_t index = 0; !result.firstDifference && pictures.next(picture); ++index) {
    const YccImage snapshot(picture.image);
    std::optional<FramePair> closest;
    int64_t least = INT64_MAX;
    for (int64_t frame = result.endFrame; frame < pass.end; ++frame) {
      progress.update(frame);
      run.cover(frame, frame + 1);
      const int64_t distance = snapshot.distanceTo(run[frame], pass.tolerance == 0);
      // Within a tolerance, the frames just before the right one pass too.
      if (distance >= least && closest && closest->mismatch.pixels == 0) break;
      if (distance >= least) continue;
      least = distance;
      const Judgement judgement = PictureJudge(judge).judge(snapshot, run, frame);
      closest = {index, frame, judgement.mismatch, picture.image, run[frame].image, judgement.marks};
    }
    if (!closest) break;
    result.add(*closest, 0);
    if (closest->mismatch.pixels != 0) result.firstDifference = closest;
    if (observer) observer(*closest);
  }
  if (!result.firstDifference && result.tolerance > result.highestUsefulTolerance)
    result.blindness = Blindness::ToleranceTooHigh;
  return result;
}

}  // namespace qixlab
