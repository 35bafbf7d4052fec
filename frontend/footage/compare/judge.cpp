#include "frontend/footage/compare/judge.h"

#include <cmath>
#include <map>

#include "core/rules/game_facts.h"
#include "frontend/footage/read/statistics.h"

namespace qixlab {
namespace {

Mismatch exactMismatch(const Image& footage, const Image& ours) {
  Mismatch mismatch;
  if (footage == ours) return mismatch;
  for (int i = 0; i < kPlanePixels; ++i) {
    const auto gapIn = [&](int channel) {
      return std::abs(footage.rgb[3 * i + channel] - ours.rgb[3 * i + channel]);
    };
    const int gap = std::max({gapIn(0), gapIn(1), gapIn(2)});
    if (gap > mismatch.peak) mismatch = {mismatch.pixels, gap, i % kScreenSize, i / kScreenSize};
    mismatch.pixels += gap > 0 ? 1 : 0;
  }
  return mismatch;
}

// Each pixel's difference, less what making a video does to a true picture. A change of frame rate or a codec
// can carry it as far as the frame before or after. Scaling carries it a quarter of the way to a pixel beside
// it. And scaling, uneven light and a camera's exposure change its level by an eighth.
Plane unexplainedGaps(const Plane& footage, const Plane& expected, const RunWindow& run, int64_t frame,
                      size_t plane) {
  const Plane &sharp = run[frame].sharp[plane], &soft = run[frame].soft[plane];
  const YccImage &before = run[frame - 1], &after = run[frame + 1];
  const Plane &sharpBefore = before.sharp[plane], &sharpAfter = after.sharp[plane];
  const Plane &softBefore = before.soft[plane], &softAfter = after.soft[plane];
  const uint8_t zero = zeroOfPlane(plane);
  const auto higher = [](uint8_t a, uint8_t b) { return a > b ? a : b; };
  const auto lower = [](uint8_t a, uint8_t b) { return a < b ? a : b; };
  const auto over = [&](uint8_t level, uint8_t floor) -> uint8_t { return higher(level, floor) - floor; };
  Plane gaps{};
  for (int row = kScreenSize; row < kPlanePixels - kScreenSize; row += rowStepOfPlane(plane)) {
    for (int i = row; i < row + kScreenSize; ++i) {
      const auto beyond = [&](auto further, auto past) {
        const uint8_t inTime = higher(past(further(sharpBefore[i], sharpAfter[i]), sharp[i]),
                                      past(further(softBefore[i], softAfter[i]), soft[i]));
        const uint8_t beside = further(further(sharp[i - 1], sharp[i + 1]),
                                       further(sharp[i - kScreenSize], sharp[i + kScreenSize]));
        return over(over(past(footage[i], expected[i]), inTime),
                    past(further(beside, sharp[i]), expected[i]) / 4);
      };
      const uint8_t gap =
          beyond(higher, over) | beyond(lower, [&](uint8_t a, uint8_t b) { return over(b, a); });
      gaps[i] = over(gap, (over(expected[i], zero) | over(zero, expected[i])) / 8);
    }
  }
  return gaps;
}

// The root mean square in each cell. Colour, which codecs treat worst, counts half.
Cells gapsByCell(const YccImage& footage, const YccPlanes& expected, const RunWindow& run, int64_t frame) {
  std::vector<std::array<float, kCellsARow>> squares(kCellsARow);
  for (size_t plane = 0; plane < expected.size(); ++plane) {
    const Plane gaps = unexplainedGaps(footage.sharp[plane], expected[plane], run, frame, plane);
    const float weight = plane == 0 ? 0.25F : 0.125F;
    for (int y = 1; y < kScreenSize; y += rowStepOfPlane(plane) / kScreenSize) {
      std::array<float, kCellsARow>& row = squares[y / 2];
      const uint8_t* gap = &gaps[size_t{kScreenSize} * y];
      for (size_t x = 0; x < row.size(); ++x)
        row[x] += weight * static_cast<float>(gap[2 * x] * gap[2 * x] + gap[2 * x + 1] * gap[2 * x + 1]);
    }
  }
  Cells cells;
  for (size_t i = 0; i < cells.size(); ++i)
    cells[i] = static_cast<uint8_t>(std::min(std::sqrt(squares[i / kCellsARow][i % kCellsARow]), 255.0F));
  return cells;
}

// A codec leaves specks behind, and anything of the game's covers several cells. So each cell takes in those
// around it, such that four alike keep their level.
Cells pooled(const Cells& gaps) {
  Cells pools{};
  for (int cell = kCellsARow + 1; cell < std::ssize(gaps) - kCellsARow - 1; ++cell) {
    if (gaps[cell] < 2) continue;
    int sum = 0;
    for (const int middle : {cell - kCellsARow, cell, cell + kCellsARow}) {
      for (const int i : {middle - 1, middle, middle + 1}) sum += gaps[i] * gaps[i];
    }
    pools[cell] = static_cast<uint8_t>(std::min(std::sqrt(sum) / 2, 255.0));
  }
  return pools;
}

}  // namespace

// The marker's red is thin, so a video keeps as much of it as of the border.
PictureJudge::PictureJudge(int tolerance, const FootageView& view)
    : given_(tolerance),
      hasField_(view.hasBorder()),
      markerSignal_(toYcc(kGame.red).luma * view.levels.sharpness()) {}

int PictureJudge::neededTolerance() const {
  constexpr double kUsualShare = 0.7;  // so that a few tiles that truly differ do not count as noise
  constexpr double kWorstToUsual = 4;
  constexpr double kLeastOfMarker = 0.15;
  const int usual = quantile(std::vector(noise_.begin(), noise_.end()), kUsualShare);
  return static_cast<int>(std::max(kLeastOfMarker * markerSignal_, kWorstToUsual * usual));
}

int PictureJudge::highestUsefulTolerance() const { return static_cast<int>(markerSignal_ / 2); }

// Only from the same movement, which it gives.
std::optional<bool> PictureJudge::learnNoise(const Plane& footage, const Cells& gaps, const RunWindow& run,
                                             int64_t frame) {
  constexpr int kTileSide = 8;  // cells
  constexpr int kPlainChange = 16;
  constexpr int kLeastDrawn = 5000;  // about a short line
  constexpr size_t kMostTiles = 1000;
  const Plane &now = run[frame].soft[0], &earlier = run[frame - kLatelyFrames].soft[0];
  std::map<int, int> peaks;
  int drawn = 0;
  int present = 0;
  for (int cell = 0; cell < std::ssize(gaps); ++cell) {
    const int pixel = pixelOfCell(cell);
    const int rise = now[pixel] - earlier[pixel];
    if (rise < kPlainChange || mask_.hidden()[cell] != 0) continue;
    drawn += rise * rise;
    present += rise * std::clamp(footage[pixel] - earlier[pixel], 0, rise);
    int& peak = peaks[cell / kCellsARow / kTileSide * kCellsARow + cell % kCellsARow / kTileSide];
    peak = std::max<int>(peak, gaps[cell]);
  }
  if (drawn < kLeastDrawn) return std::nullopt;
  if (2 * present < drawn) return false;
  for (const auto& [tile, peak] : peaks) {
    if (peak < highestUsefulTolerance()) noise_.push_back(peak);  // more is no noise, or too much to learn
  }
  while (noise_.size() > kMostTiles) noise_.pop_front();
  return true;
}

Judgement PictureJudge::judge(const YccImage& footage, const RunWindow& run, int64_t frame) {
  if (given_ == 0) return {exactMismatch(footage.image, run[frame].image)};
  const YccPlanes expected = look_.expect(footage, run[frame], mask_.hidden());
  Cells gaps = gapsByCell(footage, expected, run, frame);
  if (hasField_) mask_.add(footage, run[frame], gaps);
  const Cells& hidden = mask_.hidden();
  for (size_t cell = 0; cell < gaps.size(); ++cell) gaps[cell] *= 1 - hidden[cell];
  // Small lettering is what codecs treat worst, and other lettering differs by far more.
  for (int cell = 0; hasField_ && cell < (kGame.timeLineRow - 3) / 2 * kCellsARow; ++cell) gaps[cell] /= 2;
  gaps = pooled(gaps);
  const int most = tolerance();
  Judgement result{{}, std::vector<CellMark>(gaps.size()), learnNoise(footage.soft[0], gaps, run, frame)};
  // A codec does not mend a small error where nothing changes. So one that lasts is allowed for, by a level a
  // picture and up to half the tolerance.
  for (size_t cell = 0; cell < gaps.size(); ++cell)
    gaps[cell] -= stale_[cell] = std::min(std::min<uint8_t>(stale_[cell] + 1, most / 2), gaps[cell]);
  for (size_t cell = 0; cell < gaps.size(); ++cell)
    result.marks[cell] = gaps[cell] > most   ? CellMark::Differs
                         : hidden[cell] != 0 ? CellMark::Hidden
                                             : CellMark::Same;
  const int worst = pixelOfCell(static_cast<int>(std::ranges::max_element(gaps) - gaps.begin()));
  result.mismatch = {4 * static_cast<int>(std::ranges::count(result.marks, CellMark::Differs)),
                     gaps[cellOfPixel(worst)], worst % kScreenSize, worst / kScreenSize};
  return result;
}

Image differencePicture(const Image& footage, const Image& ours, const std::vector<CellMark>& marks) {
  constexpr uint32_t kMagenta = 0xFF40FF;
  constexpr uint32_t kLeftOut = 0x203880;
  Image picture(kScreenSize, kScreenSize);
  for (int y = 0; y < kScreenSize; ++y) {
    for (int x = 0; x < kScreenSize; ++x) {
      const CellMark exact = footage.at(x, y) != ours.at(x, y) ? CellMark::Differs : CellMark::Same;
      const CellMark mark = marks.empty() ? exact : marks[cellOfPixel(y * kScreenSize + x)];
      const uint32_t dimmed = toYcc(ours.at(x, y)).luma / 3 * 0x010101;
      picture.set(x, y,
                  mark == CellMark::Differs ? kMagenta : dimmed + (mark == CellMark::Hidden ? kLeftOut : 0));
    }
  }
  return picture;
}

}  // namespace qixlab
