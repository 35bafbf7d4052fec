#include "frontend/footage/measure/tuning.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "core/helix/roms.h"

namespace qixlab {
namespace {

constexpr double kSpeedUnits = 16;  // to a pixel a frame
constexpr double kPaceUnit = 256;   // pixels a frame

// From the captures that were painted for long enough to time.
Figure paceOf(const GameFigures& figures, bool slow) {
  double pixels = 0;
  double frames = 0;
  double doubt = 0;
  for (const MeasuredCapture& seen : figures.captures) {
    const std::optional<Estimate>& paint = seen.paint.estimate;
    if (seen.capture.slow != slow || !paint || paint->upperBound || !seen.pixels.estimate) continue;
    pixels += seen.pixels.estimate->value;
    frames += paint->value;
    doubt += paint->uncertainty;
  }
  if (frames < 2 * doubt || frames == 0) return {};
  return {Estimate{pixels / frames, pixels / (frames - doubt) - pixels / frames}};
}

class TuningLines {
 public:
  // A constant that is `units` times a figure.
  void add(const std::string& name, const Figure& figure, double units) {
    const std::optional<int32_t> now = symbols_->findSymbol(name);
    if (!now || !figure.estimate) return;
    const Estimate wanted = figure.estimate->times(units);
    const bool fits = std::abs(wanted.value - *now) <= std::max(wanted.uncertainty, 0.5);
    const bool vague = wanted.uncertainty > wanted.value / 2;
    const std::string remark = !fits   ? fmt::format("it is {}", *now)
                               : vague ? "too vague to change it"
                                       : "as it is";
    text_ += fmt::format("{:<24}equ     {:<8}; {:.1f} ± {:.1f} seen; {}\n", name,
                         fits ? *now : std::max<int64_t>(std::lround(wanted.value), 1), wanted.value,
                         std::ceil(10 * wanted.uncertainty) / 10, remark);
  }

  // A constant that a figure only grows with, so that HELIX's own figure gives the scale.
  void addInProportion(const std::string& name, const Figure& figure, const Figure& helix) {
    if (!figure.estimate || !helix.estimate) return;
    const Estimate both{figure.estimate->value, figure.estimate->uncertainty + helix.estimate->uncertainty};
    add(name, {both}, symbols_->findSymbol(name).value_or(0) / helix.estimate->value);
  }

  const std::string& text() const { return text_; }

 private:
  std::shared_ptr<const Assembly> symbols_ = helixProgram().symbols(CpuId::Data);
  std::string text_;
};

// Its top speed is for each step, and not for each frame.
Figure qixStride(const PlayFigures& figures) {
  return figures.qixPeriod.estimate ? figures.qixSpeed.times(figures.qixPeriod.estimate->value) : Figure{};
}

}  // namespace

std::string formatTuning(const GameFigures& footage, const GameFigures& helix) {
  TuningLines lines;
  lines.add("FAST_SPEED", footage.fastSpeed.estimate ? footage.fastSpeed : footage.wallSpeed, kSpeedUnits);
  lines.add("SLOW_SPEED", footage.slowSpeed, kSpeedUnits);
  lines.add("QIX_PERIOD", footage.qixPeriod, 1);
  lines.addInProportion("QIX_TOP_SPEED", qixStride(footage), qixStride(helix));
  for (const char* name : {"QIX_SHORT", "QIX_LONG", "QIX_TOO_LONG"}) {
    lines.addInProportion(name, footage.qixLength, helix.qixLength);
  }
  lines.add("SPARX_SPEED", footage.sparxSpeed, kSpeedUnits);
  lines.add("FUSE_DELAY", footage.fuseDelay, 1);
  lines.add("FUSE_SPEED", footage.fuseSpeed, kSpeedUnits);
  lines.add("FAST_FILL_PACE", paceOf(footage, false), 1 / kPaceUnit);
  lines.add("SLOW_FILL_PACE", paceOf(footage, true), 1 / kPaceUnit);
  lines.add("DEFAULT_TIME_LINE", footage.timeLine, 1);
  return lines.text();
}

}  // namespace qixlab
