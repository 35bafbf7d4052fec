#include "frontend/study/capture_animation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace qixlab {
namespace {

constexpr int kAnimationSteps = 120;
constexpr uint32_t kEarlierFill = look::kRule;
// By PixelEffect.
constexpr std::array<uint32_t, 4> kEffectColours{look::kSky, look::kVermilion, look::kBright, look::kYellow};

constexpr std::string_view kPlayerMarkup = R"(<canvas style="width:100%;image-rendering:pixelated"></canvas>
<p><button type="button">Play</button> <input type="range" min="0" value="0" aria-label="Time"> <output></output></p>)";

// A read glows and fades to a tint. A mark shows until its pixel is marked again, or painted.
constexpr std::string_view kPlayerScript = R"(
const [canvas, button, slider, clock] = ['canvas', 'button', 'input', 'output'].map(tag => root.querySelector(tag));
const [READ, MARK, WALL] = [0, 1, 2], size = data.width * data.height, last = data.steps.length;
canvas.width = data.width;
canvas.height = data.height;
const context = canvas.getContext('2d'), image = context.createImageData(data.width, data.height);
const each = (runs, visit) => {
  for (let i = 0; i < runs.length; i += 3)
    for (let n = 0; n < runs[i + 1]; n++) visit(runs[i] + n * runs[i + 2]);
};
const show = time => {
  const colour = new Uint32Array(size), readAt = new Uint8Array(size), marked = new Uint8Array(size);
  each(data.filled, pixel => colour[pixel] = data.earlier);
  each(data.walls, pixel => colour[pixel] = data.colours[WALL]);
  each(data.line, pixel => colour[pixel] = data.lineColour);
  data.steps.slice(0, time).forEach((step, index) => step.forEach((runs, effect) => each(runs, pixel => {
    if (effect === READ) readAt[pixel] = index + 1;
    else if (effect === MARK) marked[pixel] ^= 1;
    else [colour[pixel], marked[pixel], readAt[pixel]] = [data.colours[effect], 0, 0];
  })));
  for (let pixel = 0; pixel < size; pixel++) {
    const under = marked[pixel] ? data.colours[MARK] : colour[pixel];
    const glow = readAt[pixel] ? Math.max(0.4, 1 - (time - readAt[pixel]) / 6) : 0;
    const at = 4 * (pixel % data.height * data.width + Math.floor(pixel / data.height));
    for (const [channel, shift] of [16, 8, 0].entries())
      image.data[at + channel] = (under >> shift & 255) * (1 - glow) + (data.colours[READ] >> shift & 255) * glow;
    image.data[at + 3] = 255;
  }
  context.putImageData(image, 0, 0);
  slider.value = time;
  clock.textContent = (time / last * data.frames).toFixed(1) + ' frames';
};
let timer = 0;
const stop = () => { clearInterval(timer); timer = 0; button.textContent = 'Play'; };
button.onclick = () => {
  if (timer) return stop();
  if (+slider.value === last) show(0);
  button.textContent = 'Pause';
  timer = setInterval(() => +slider.value < last ? show(+slider.value + 1) : stop(), 40);
};
slider.oninput = () => { stop(); show(+slider.value); };
slider.max = last;
show(last);
)";

using PixelSet = std::set<int>;

int indexOfPixel(FieldPoint pixel) { return pixel.x * (kGame.height() + 1) + pixel.y; }

// As a JSON array of a first pixel, a count and a stride for each run.
std::string runsJson(const PixelSet& pixels) {
  std::vector<int> runs;
  for (const int pixel : pixels) {
    const std::span<int> run = std::span(runs).last(std::min<size_t>(runs.size(), 3));
    if (!run.empty() && run[1] == 1) run[2] = pixel - run[0];
    if (!run.empty() && pixel == run[0] + run[1] * run[2]) {
      ++run[1];
    } else {
      runs.insert(runs.end(), {pixel, 1, 1});
    }
  }
  return fmt::format("[{}]", fmt::join(runs, ","));
}

std::string stepsJson(const FillAccount& account) {
  const CaptureRecord& record = account.record;
  std::vector<std::array<PixelSet, kEffectColours.size()>> steps(kAnimationSteps);
  for (const FillAccount::Touch& touch : account.touches) {
    const Cycles step = (touch.stamp - record.start) * kAnimationSteps / (record.end - record.start + 1);
    PixelSet& pixels =
        steps[std::clamp<Cycles>(step, 0, kAnimationSteps - 1)][static_cast<size_t>(touch.effect)];
    const auto [place, isNew] = pixels.insert(indexOfPixel(fieldPointAt(touch.address)));
    if (!isNew && touch.effect == PixelEffect::Mark) pixels.erase(place);
  }
  std::vector<std::string> json;
  json.reserve(steps.size());
  for (const auto& [reads, marks, wall, paint] : steps)
    json.push_back(
        fmt::format("[{},{},{},{}]", runsJson(reads), runsJson(marks), runsJson(wall), runsJson(paint)));
  return fmt::format("[{}]", fmt::join(json, ","));
}

}  // namespace

report::Animation animationOf(const FillAccount& account) {
  PixelSet filled, walls, line;
  const Area& open = account.seen.openBefore;
  for (int x = 0; x <= kGame.width(); ++x) {
    for (int y = 0; y <= kGame.height(); ++y) {
      if (!open.encloses({x, y})) (open.borders({x, y}) ? walls : filled).insert(indexOfPixel({x, y}));
    }
  }
  for (const FieldPoint point : account.seen.line) line.insert(indexOfPixel(point));
  const double frames = static_cast<double>(account.record.end - account.record.start) / kFrameCycles;
  return {
      std::string(kPlayerMarkup), std::string(kPlayerScript),
      fmt::format(R"({{"width":{},"height":{},"frames":{:.2f},"colours":[{}],"earlier":{},"lineColour":{},)"
                  R"("filled":{},"walls":{},"line":{},"steps":{}}})",
                  kGame.width() + 1, kGame.height() + 1, frames, fmt::join(kEffectColours, ","), kEarlierFill,
                  look::kGreen, runsJson(filled), runsJson(walls), runsJson(line), stepsJson(account))};
}

report::Legend animationLegend() {
  return {"Each capture is played back slowly, with only the fill's own work.",
          {{look::kGreen, "the line"},
           {kEffectColours[0], "read"},
           {kEffectColours[1], "marked"},
           {kEffectColours[3], "painted"},
           {kEarlierFill, "filled before"}}};
}

}  // namespace qixlab
