#include "frontend/footage/measure/top_band.h"

namespace qixlab {

void TopBand::add(const FootagePicture& picture, Observation& seen) {
  const int half = levels_.bleed + levels_.levelLine * toYcc(kGame.red).luma / 255 / 2;
  for (int i = 0; i < kGame.timeLineLength; ++i) {
    const Ycc colour = toYcc(picture.image.at(kGame.timeLineLeft + i, kGame.timeLineRow));
    seen.timeLine[i] = colour.luma > half && colour.red > 0;
    litFor_[i] = std::clamp(litFor_[i] + (seen.timeLine[i] ? step_ : -step_), 0.0, kNoticeable);
    seen.ticks += steadilyLit_[i] && litFor_[i] == 0 ? 1 : 0;
    if (litFor_[i] == 0 || litFor_[i] == kNoticeable) steadilyLit_[i] = litFor_[i] > 0;
  }

  constexpr int kLeastPixels = 3;
  constexpr int kBlur = 2;
  std::vector<uint8_t> now;
  for (int y = kBlur; y < kGame.timeLineRow - kGame.sparxRadius; ++y) {
    const uint8_t* row = &picture.luma[size_t{kScreenSize} * y];
    now.insert(now.end(), row + kGame.scoreRight + 1 + kBlur, row + kScreenSize - 2 * kBlur);
  }
  if (lives_.empty()) lives_ = now;
  int changed = 0;
  for (size_t i = 0; i < now.size(); ++i)
    changed += std::abs(now[i] - lives_[i]) > levels_.line() / 4 + 2 * levels_.noise ? 1 : 0;
  seen.livesChanged = changed >= kLeastPixels && seen.time - lastAlike_ > kNoticeable;
  if (seen.livesChanged) lives_ = now;
  if (seen.livesChanged || changed < kLeastPixels) lastAlike_ = seen.time;
}

}  // namespace qixlab
