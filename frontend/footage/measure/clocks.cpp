#include "frontend/footage/measure/clocks.h"

#include <algorithm>
#include <complex>
#include <numbers>
#include <numeric>

#include "core/board/timing.h"
#include "frontend/footage/read/statistics.h"

namespace qixlab {
namespace {

constexpr double kShortestQixPeriod = 1.2;
constexpr double kQixPeriodRatio = 1.002;
constexpr size_t kQixPeriods = 1100;  // up to about 11 frames
constexpr double kLongestBeatWindow = 128;
constexpr double kShortestBeatWindow = 32;
constexpr int kLifeStepsAFrame = 4;
constexpr int kLongestQixLife = 100;

double qixPeriodAt(size_t index) { return kShortestQixPeriod * std::pow(kQixPeriodRatio, index); }

// The mean of the lives within `reach` of where most are. A line that later ones cover seems to last longer.
std::optional<double> commonestLife(const std::vector<int>& counts, double reach) {
  constexpr int kLeastLines = 8;
  const auto steps = static_cast<int>(reach * kLifeStepsAFrame);
  std::optional<double> commonest;
  int most = std::max(kLeastLines, std::reduce(counts.begin(), counts.end()) / 3);
  for (int middle = steps; middle + steps < std::ssize(counts); ++middle) {
    int near = 0;
    double sum = 0;
    for (int i = middle - steps; i <= middle + steps; ++i) {
      near += counts[i];
      sum += 1.0 * i * counts[i];
    }
    if (near > most) std::tie(most, commonest) = std::pair(near, sum / near / kLifeStepsAFrame);
  }
  return commonest;
}

}  // namespace

void WanderingMean::add(double value) {
  ++count_;
  sum_ += value;
  squares_ += value * value;
}

Figure WanderingMean::figure(double bias) const {
  if (count_ < 2 * kAlike) return {};
  const double mean = sum_ / count_;
  const double variance = std::max(squares_ / count_ - mean * mean, 0.0);
  return {Estimate{mean, bias * mean + 2 * std::sqrt(variance * kAlike / count_)}};
}

QixMeter::QixMeter() : power_(kQixPeriods), lives_(size_t{kLongestQixLife} * kLifeStepsAFrame + 1) {}

void QixMeter::add(const Observation& seen, double grain) {
  grain_ = grain;
  stretchStart_ = stretchStart_.value_or(seen.time);
  newLines_.emplace_back(seen.time, seen.newLines);
  if (seen.time - newLines_.front().first >= kLongestBeatWindow) listen();
  for (const EndedQixLine& line : seen.endedLines) {
    // Sprites and bursts make lines too, but not for so long.
    if (line.life < kShortestQixPeriod * kGame.qixLines || seen.time - line.life < *stretchStart_) continue;
    ++lives_[std::min<size_t>(std::lround(line.life * kLifeStepsAFrame), lives_.size() - 1)];
    length_.add(line.length);
    if (line.travel) speed_.add(*line.travel / line.life);
  }
}

void QixMeter::listen() {
  const double frames = newLines_.empty() ? 0 : newLines_.back().first - newLines_.front().first;
  if (frames >= kShortestBeatWindow) {
    double mean = 0;
    for (const auto& [time, count] : newLines_) mean += count / static_cast<double>(newLines_.size());
    for (size_t i = 0; i < power_.size(); ++i) {
      const double turn = 2 * std::numbers::pi / qixPeriodAt(i);
      std::complex<double> sum;
      for (const auto& [time, count] : newLines_)
        sum += (count - mean) * std::polar(1.0, turn * (time - newLines_.front().first));
      power_[i] += std::norm(sum);
    }
    framesHeard_ += frames;
    ++windows_;
  }
  newLines_.clear();
}

void QixMeter::interrupt() {
  listen();
  stretchStart_.reset();
}

Figure QixMeter::period() const {
  constexpr double kSearchShare = 0.05;
  constexpr double kLeastProminence = 3;
  constexpr double kLeastRival = 0.2;  // of the loudest beat's power
  const std::optional<double> life = commonestLife(lives_, 0.5 + 0.6 * grain_);
  if (!life)
    return std::reduce(lives_.begin(), lives_.end()) > 16 ? Figure::withheld(Doubt::Unsteady) : Figure{};
  const double rough = *life / kGame.qixLines;

  double peak = 0;
  double period = rough;
  std::vector<double> around;
  for (size_t i = 0; i < power_.size(); ++i) {
    const double off = std::abs(qixPeriodAt(i) / rough - 1);
    if (off < 4 * kSearchShare) around.push_back(power_[i]);
    if (off < kSearchShare && power_[i] > peak) std::tie(peak, period) = std::pair(power_[i], qixPeriodAt(i));
  }
  // With no beat, as when two Qix fill in each other's gaps, a line's life alone gives it.
  if (peak <= kLeastProminence * (1 + 2.0 / std::max(windows_, 1)) * median(around)) {
    return {Estimate{rough, (0.7 + grain_ / 3) / kGame.qixLines}};
  }
  // A change of frame rate makes false beats that can be the louder, so the doubt takes in every loud one.
  std::vector<double> beats{period};
  for (size_t i = 1; i + 1 < power_.size(); ++i) {
    const bool loud = power_[i] > kLeastRival * peak && power_[i] > std::max(power_[i - 1], power_[i + 1]);
    if (loud && std::abs(qixPeriodAt(i) / rough - 1) < kSearchShare) beats.push_back(qixPeriodAt(i));
  }
  period = std::ranges::min(beats, {}, [&](double beat) { return std::abs(beat - rough); });
  const auto [shortest, longest] = std::ranges::minmax(beats);
  const double peakWidth = period * period * windows_ / framesHeard_;
  const double ofOneBeat = peakWidth / 2.5 / std::sqrt(windows_) + 2 * period * (kQixPeriodRatio - 1);
  // Below the board's rate, a codec's own rhythm can shift the only beat by this much.
  const double ofTheCodec = grain_ > 1.5 ? 0.016 * period : 0;
  return {Estimate{period, std::max(ofOneBeat + std::max(period - shortest, longest - period), ofTheCodec)}};
}

void QixMeter::report(PlayFigures& figures) const {
  figures.qixPeriod = period();
  figures.qixLength = length_.figure(0.08);
  figures.qixSpeed = speed_.figure(0.1);
}

void TimeLineMeter::add(const Observation& seen, double grain) {
  constexpr size_t kRefillPixels = 20;  // more than passing Sparx add
  if (seen.timeLine.count() > length_ + kRefillPixels) interrupt();
  grain_ = grain;
  length_ = seen.timeLine.count();
  if (pictures_++ == 0) start_ = seen.time;
  end_ = seen.time;
  for (size_t i = 0; i < columns_.size(); ++i) {
    if (seen.timeLine[i]) columns_[i] = {columns_[i].lit + 1, pictures_, seen.time};
  }
}

void TimeLineMeter::interrupt() {
  constexpr double kSparxFrames = 8;  // for which one may hide a pixel or pass for it
  const double step = (end_ - start_) / std::max(pictures_ - 1, 1);
  std::vector<VideoPoint> outs;  // the distance from the end, and the time
  for (int i = 0; i < kGame.timeLineLength; ++i) {
    const auto [lit, litUpTo, lastLit] = columns_[i];
    const bool wentOut = lit * step > kSparxFrames && end_ - lastLit > kSparxFrames;
    if (wentOut && (litUpTo - lit) * step < kSparxFrames)
      outs.push_back({1.0 * std::min(i, kGame.timeLineLength - 1 - i), lastLit});
  }
  columns_ = {};
  pictures_ = 0;

  // A watermark or a codec makes a few go out late.
  std::vector<double> slopes;
  for (const VideoPoint a : outs) {
    for (const VideoPoint b : outs) {
      if (b.x > a.x) slopes.push_back((b.y - a.y) / (b.x - a.x));
    }
  }
  const double slope = median(slopes);
  // One that vanishes all at once has been wiped, and has not run out.
  if (slope <= 1) return;
  std::vector<double> starts(outs.size());
  std::ranges::transform(outs, starts.begin(), [&](VideoPoint out) { return out.y - slope * out.x; });
  const double start = median(starts);
  LineFit stretch;
  for (const VideoPoint out : outs) {
    if (std::abs(out.y - slope * out.x - start) < slope / 2 + grain_) stretch.add(out.x, out.y);
  }
  fit_.pool(stretch);
  squaredDurations_ += (end_ - start_) * (end_ - start_);
}

Figure TimeLineMeter::seconds() const {
  constexpr double kLeastLeverage = 10;  // four pixels at each end
  if (fit_.leverage() < kLeastLeverage) return {};
  const double slope = fit_.slope();
  const Estimate framesPerPixel{slope, std::max({3.5 * fit_.slopeError(grain_ / 2), slope / 200,
                                                 slope * (1 + grain_) / std::sqrt(squaredDurations_)})};
  if (framesPerPixel.uncertainty > slope / 5) return Figure::withheld(Doubt::Faint);
  return {framesPerPixel.times(kGame.timeLineLength / 2.0 / kFrameRate)};
}

}  // namespace qixlab
