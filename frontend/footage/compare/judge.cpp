#include "frontend/footage/compare/judge.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>

#include "core/rules/game_facts.h"
#include "frontend/footage/read/colour.h"
#include "frontend/footage/read/levels.h"

namespace qixlab {
namespace {

constexpr int kPlainChange = 16;

int pixelGap(const Image& a, const Image& b, int x, int y) {
  const size_t at = size_t{3} * (y * kScreenSize + x);
  return std::max({std::abs(a.rgb[at] - b.rgb[at]), std::abs(a.rgb[at + 1] - b.rgb[at + 1]),
                   std::abs(a.rgb[at + 2] - b.rgb[at + 2])});
}

Mismatch exactMismatch(const Image& footage, const Image& ours) {
  Mismatch mismatch;
  if (footage == ours) return mismatch;
  for (int y = 0; y < kScreenSize; ++y) {
    for (int x = 0; x < kScreenSize; ++x) {
      const int gap = pixelGap(footage, ours, x, y);
      if (gap > mismatch.peak) mismatch = {mismatch.pixels, gap, x, y};
      mismatch.pixels += gap > 0 ? 1 : 0;
    }
  }
  return mismatch;
}

// A camera's exposure wanders, and a fade starts gently.
float exposureOf(const CellPlane& footage, const CellPlane& expected) {
  double seen = 1;
  double due = 1;
  for (int cell = 0; cell < Sketch::kCells; cell += 3) {
    if (expected[cell] < 40 || std::abs(footage[cell] - expected[cell]) > expected[cell] / 3) continue;
    seen += footage[cell];
    due += expected[cell];
  }
  return static_cast<float>(seen / due);
}

// Each cell's difference, less what making a video does to a true picture: uneven light adds a little to a
// wide area, a change of frame rate or a codec can carry it half way to the frame before or after, and
// scaling a quarter of the way to a cell beside it. Scaling also leaves some thin lines brighter than others.
// Colour, which codecs treat worst, counts half.
Sketch::Cells unexplainedGaps(const CellPlanes& footage, const CellPlanes& expected,
                              const std::array<const Sketch*, 3>& successive) {
  constexpr float kUnevenLight = 10;
  constexpr float kFaintLine = 30;
  constexpr int kSide = Sketch::kSide;
  const float exposure = exposureOf(footage[0], expected[0]);
  Sketch::Cells gaps{};
  for (int plane = 0; plane < Sketch::kPlanes; ++plane) {
    const CellPlane& due = expected[plane];
    CellPlane excess;
    CellPlane wide;
    for (int cell = 0; cell < Sketch::kCells; ++cell) {
      excess[cell] = footage[plane][cell] - exposure * due[cell];
      wide[cell] = std::min(std::max(excess[cell], -kUnevenLight), kUnevenLight);
    }
    blurCells(wide, 5);
    for (int cell = kSide; cell < Sketch::kCells - kSide; ++cell) {
      const float gap = excess[cell] - wide[cell];
      if (std::abs(gap) <= 2) continue;
      const auto towards = [&](float step) { return std::max(gap > 0 ? step : -step, 0.0F); };
      const auto inFrame = [&](int which) {
        const int at = plane * Sketch::kCells + cell;
        return towards(static_cast<float>(successive[which]->levels[at] - successive[1]->levels[at]));
      };
      const auto beside = [&](int step) { return towards(due[cell + step] - due[cell]); };
      const float ofLine = plane == 0 ? std::max(successive[1]->detail[cell] - kFaintLine, 0.0F) / 4 : 0;
      const float beyondBlur = std::abs(gap) - std::max(inFrame(0), inFrame(2)) / 2 -
                               std::max({beside(-1), beside(1), beside(-kSide), beside(kSide)}) / 4 - ofLine;
      gaps[cell] =
          std::clamp<int>(static_cast<int>(plane == 0 ? beyondBlur : beyondBlur / 2), gaps[cell], 255);
    }
  }
  return gaps;
}

// A codec leaves specks behind, and anything of the game's covers several cells. So each cell takes in those
// around it, such that four alike keep their level.
Sketch::Cells pooled(const Sketch::Cells& gaps) {
  constexpr int kSide = Sketch::kSide;
  Sketch::Cells pools{};
  for (int y = 1; y + 1 < kSide; ++y) {
    std::array<int, kSide> columns{};
    for (int row = y - 1; row <= y + 1; ++row) {
      for (int x = 0; x < kSide; ++x) columns[x] += gaps[row * kSide + x] * gaps[row * kSide + x];
    }
    for (int x = 1; x + 1 < kSide; ++x) {
      if (gaps[y * kSide + x] == 0) continue;
      pools[y * kSide + x] =
          static_cast<uint8_t>(std::min(std::sqrt(columns[x - 1] + columns[x] + columns[x + 1]) / 2, 255.0));
    }
  }
  return pools;
}

std::array<const Sketch*, 3> sketchesAround(const RunWindow& run, int64_t frame) {
  return {&run[frame - 1].sketch, &run[frame].sketch, &run[frame + 1].sketch};
}

// The marker on the bottom wall, where it shows least.
Sketch markerOnWall(int centre) {
  Image picture(kScreenSize, kScreenSize);
  for (int x = kGame.left; x <= kGame.right; ++x) picture.set(x, kGame.bottom, kGame.white);
  for (int across = -kGame.markerRadius; across <= kGame.markerRadius; ++across) {
    for (const int side : {-1, 1}) {
      picture.set(centre + across, kGame.bottom + side * (kGame.markerRadius - std::abs(across)), kGame.red);
    }
  }
  return Sketch(picture);
}

}  // namespace

PictureJudge::PictureJudge(int tolerance, bool hasField) : given_(tolerance), hasField_(hasField) {
  weighMarker();
}

void PictureJudge::weighMarker() {
  static const Sketch here = markerOnWall(kScreenSize / 2);
  static const Sketch there = markerOnWall(kScreenSize / 2 + 4);
  markerSignal_ = std::ranges::max(pooled(
      unexplainedGaps(look_.apply(LookTerms(there)), look_.apply(LookTerms(here)), {&here, &here, &here})));
}

int PictureJudge::neededTolerance() const {
  constexpr double kUsualShare = 0.7;  // so that a few tiles that truly differ do not count as noise
  constexpr double kWorstToUsual = 2.5;
  double above = (1 - kUsualShare) * std::reduce(noise_.begin(), noise_.end());
  double usual = 0;
  for (int gap = 255; gap > 0 && usual == 0; --gap) {
    if (noise_[gap] > above) usual = gap + 1 - above / noise_[gap];
    above -= noise_[gap];
  }
  return std::max(markerSignal_ * 3 / 5, static_cast<int>(kWorstToUsual * usual));
}

int PictureJudge::tolerance() const { return given_ == kChosenByFootage ? neededTolerance() : given_; }

// Small lettering is what codecs treat worst, and other lettering differs by far more, so the band counts
// half.
Sketch::Cells PictureJudge::weighed(Sketch::Cells gaps) const {
  constexpr int kBandCells = (kGame.timeLineRow - 3) / 2 * Sketch::kSide;
  for (int cell = 0; cell < Sketch::kCells; ++cell)
    gaps[cell] = mask_.hidden()[cell] != 0 ? 0 : std::max(gaps[cell] - stale_[cell], 0);
  for (int cell = 0; hasField_ && cell < kBandCells; ++cell) gaps[cell] /= 2;
  return pooled(gaps);
}

// A codec does not mend a small error where nothing changes, so an error that has lasted there is allowed
// for, by a level a picture and up to half the tolerance.
void PictureJudge::learnStaleness(const Sketch::Cells& gaps, const RunWindow& run, int64_t frame) {
  const int most = tolerance() / 2;
  const Sketch& now = run[frame].sketch;
  const Sketch& before = run[frame - kLatelyFrames].sketch;
  for (int cell = 0; cell < Sketch::kCells; ++cell)
    stale_[cell] =
        now.levels[cell] != before.levels[cell] ? 0 : std::min<int>({stale_[cell] + 1, gaps[cell], most});
}

void PictureJudge::learnNoise(const Sketch::Cells& gaps, const RunWindow& run, int64_t frame) {
  constexpr int kTileSide = 8;
  constexpr int kTilesARow = Sketch::kSide / kTileSide;
  constexpr double kMemory = 0.99;
  std::array<int, size_t{kTilesARow} * kTilesARow> peaks{};
  std::array<bool, peaks.size()> moved{};
  const Sketch& now = run[frame].sketch;
  const Sketch& before = run[frame - kLatelyFrames].sketch;
  for (int cell = 0; cell < Sketch::kCells; ++cell) {
    if (mask_.hidden()[cell] != 0) continue;
    const int tile = cell / Sketch::kSide / kTileSide * kTilesARow + cell % Sketch::kSide / kTileSide;
    peaks[tile] = std::max<int>(peaks[tile], gaps[cell]);
    moved[tile] = moved[tile] || now.levels[cell] - before.levels[cell] > kPlainChange;
  }
  for (double& count : noise_) count *= kMemory;
  for (size_t tile = 0; tile < peaks.size(); ++tile) noise_[peaks[tile]] += moved[tile] ? 1 : 0;
}

Judgement PictureJudge::judgeGaps(const Sketch::Cells& gaps, const Sketch& footage, const RunWindow& run,
                                  int64_t frame) const {
  constexpr double kLeastDrawn = 12'000;  // about two short lines
  const Sketch& now = run[frame].sketch;
  const Sketch& before = run[frame - kLatelyFrames].sketch;
  const int most = tolerance();
  Judgement result;
  result.marks.resize(Sketch::kCells);
  Mismatch& mismatch = result.mismatch;
  double drawn = 0;
  double present = 0;
  for (int cell = 0; cell < Sketch::kCells; ++cell) {
    if (mask_.hidden()[cell] != 0) {
      result.marks[cell] = CellMark::Hidden;
      continue;
    }
    if (const int rise = now.detail[cell] - before.detail[cell]; rise > kPlainChange / 2) {
      drawn += rise * rise;
      present += rise * std::min(footage.detail[cell] - before.detail[cell], rise);
    }
    if (gaps[cell] > mismatch.peak)
      mismatch = {mismatch.pixels, gaps[cell], cell % Sketch::kSide * 2, cell / Sketch::kSide * 2};
    if (gaps[cell] <= most) continue;
    mismatch.pixels += 4;
    result.marks[cell] = CellMark::Differs;
  }
  if (drawn > kLeastDrawn) result.presence = present / drawn;
  return result;
}

Judgement PictureJudge::judge(const RunWindow::Frame& footage, const RunWindow& run, int64_t frame) const {
  if (given_ == 0) return {exactMismatch(footage.picture, run[frame].picture), std::nullopt, {}};
  const CellPlanes expected = look_.apply(LookTerms(run[frame].sketch));
  return judgeGaps(weighed(unexplainedGaps(planesOf(footage.sketch), expected, sketchesAround(run, frame))),
                   footage.sketch, run, frame);
}

Judgement PictureJudge::learnAndJudge(const RunWindow::Frame& footage, const RunWindow& run, int64_t frame) {
  constexpr int kPicturesBetweenWeighings = 16;
  // A flash has colours of its own, which would mislead the fit for a long time.
  if (given_ == 0 || lookAtBorder(run[frame].picture).flashesBeside({})) return judge(footage, run, frame);
  const CellPlanes seen = planesOf(footage.sketch);
  const LookTerms ours(run[frame].sketch);
  look_.learn(seen, ours, mask_.hidden());
  if (learnt_++ % kPicturesBetweenWeighings == 0) weighMarker();
  const CellPlanes expected = look_.apply(ours);
  const Sketch::Cells all = unexplainedGaps(seen, expected, sketchesAround(run, frame));
  if (hasField_) mask_.add(seen, expected, all);
  const Sketch::Cells gaps = weighed(all);
  Judgement result = judgeGaps(gaps, footage.sketch, run, frame);
  if (result.sameMovement()) learnNoise(gaps, run, frame);
  learnStaleness(all, run, frame);
  return result;
}

Image differencePicture(const Image& footage, const Image& ours, const std::vector<CellMark>& marks) {
  constexpr uint32_t kMagenta = 0xFF40FF;
  constexpr uint32_t kLeftOut = 0x203880;
  Image picture(kScreenSize, kScreenSize);
  for (int y = 0; y < kScreenSize; ++y) {
    for (int x = 0; x < kScreenSize; ++x) {
      const CellMark exact = pixelGap(footage, ours, x, y) > 0 ? CellMark::Differs : CellMark::Same;
      const CellMark mark = marks.empty() ? exact : marks[y / 2 * Sketch::kSide + x / 2];
      const uint32_t dimmed = toYcc(ours.at(x, y)).luma / 3 * 0x010101;
      picture.set(x, y,
                  mark == CellMark::Differs ? kMagenta : dimmed + (mark == CellMark::Hidden ? kLeftOut : 0));
    }
  }
  return picture;
}

}  // namespace qixlab
