// The views that take the place of the charts: the beam, the hidden planes and the quadtree.
#include <cmath>

#include "core/helix/quadtree_view.h"
#include "frontend/overlay/sections.h"
#include "frontend/overlay/style.h"
#include "frontend/overlay/text_fit.h"

namespace qixlab {
namespace {

constexpr double kViewTitleHeight = 30;
constexpr double kViewKeyHeight = 44;
constexpr double kViewLineHeight = 16;
constexpr double kHeightForKey = 220;
constexpr double kLeastViewHeight = 100;
constexpr uint32_t kMapFilled = 0x2B3242;

// A view's area, divided up. A small one has no note beside its title and no key at its foot.
struct ViewPlaces {
  explicit ViewPlaces(const Box& area)
      : whole(area), roomy(area.width >= kPanelSpan && area.height >= kHeightForKey) {
    body = withoutTop(area, roomy ? kViewTitleHeight : kViewLineHeight + 4);
    if (roomy) body.height -= kViewKeyHeight;
  }

  Box whole;
  bool roomy;
  Box body;
};

void drawViewTitle(Canvas& canvas, const ViewPlaces& places, const std::string& title,
                   const std::string& note) {
  const double baseline = places.whole.y + (places.roomy ? 20 : 14);
  canvas.text(places.whole.x, baseline, cutToWidth(canvas, title, look::kHeading, places.whole.width),
              look::kHeading);
  if (places.roomy) canvas.text(places.whole.right(), baseline, note, look::kSmall.aligned(Align::Right));
}

void drawViewExcuse(Canvas& canvas, const Box& area, const std::vector<std::string>& sentences) {
  std::vector<std::string> lines;
  for (const std::string& sentence : sentences)
    std::ranges::copy(wrapToWidth(canvas, sentence, look::kBody, area.width), std::back_inserter(lines));
  double y =
      area.y + std::max(area.height - kViewLineHeight * static_cast<double>(lines.size()), 0.0) / 2 - 4;
  for (const std::string& line : lines) {
    y += kViewLineHeight;
    if (y <= area.bottom()) canvas.text(area.x + area.width / 2, y, line, look::kBody.aligned(Align::Centre));
  }
}

// A small picture of the field, in square pixels.
class FieldMap {
 public:
  // `openColour` takes a pen and its place.
  template <class OpenColour>
  FieldMap(const Board& board, OpenColour openColour) {
    for (int y = 0; y < Field::kHeight; ++y) {
      for (int x = 0; x < Field::kWidth; ++x) {
        const uint8_t pen = board.state().video.ram[Field::videoAddress({x, y})] & ~helix_pen::kSpriteBits;
        const bool filled = pen == helix_pen::kFast || pen == helix_pen::kSlow;
        const bool open = (pen & helix_pen::kSolidBit) == 0;
        pixels_[y * Field::kWidth + x] = open     ? openColour(pen, FieldPoint{x, y})
                                         : filled ? kMapFilled
                                                  : look::kMuted;
      }
    }
  }

  void plot(uint16_t videoAddress, uint32_t colour) {
    const FieldPoint point = Field::pointAt(videoAddress);
    if (Field::contains(point)) pixels_[point.y * Field::kWidth + point.x] = colour;
  }

  // As large as fits with a whole number of the canvas's pixels to each 2-pixel cell, which avoids moire.
  // In less room than the field's own size, it is as large as fits.
  Box draw(Canvas& canvas, const Box& area) const {
    const double fits = std::min(area.width / Field::kWidth, area.height / Field::kHeight);
    const double cellPixels = std::floor(2 * fits * canvas.scale());
    const double unit = cellPixels >= 2 ? cellPixels / 2 / canvas.scale() : fits;
    const Box box{area.x + (area.width - unit * Field::kWidth) / 2,
                  area.y + (area.height - unit * Field::kHeight) / 2, unit * Field::kWidth,
                  unit * Field::kHeight};
    canvas.bitmap(box, pixels_, Field::kWidth);
    return box;
  }

 private:
  std::vector<uint32_t> pixels_ = std::vector<uint32_t>(size_t{Field::kWidth} * Field::kHeight);
};

void outlineLeaf(Canvas& canvas, const Box& map, const QuadtreeLeaf& leaf) {
  const double unit = map.width / Field::kWidth;
  const auto x = [&](int at) { return map.x + unit * std::clamp(at, 0, Field::kWidth - 1); };
  const auto y = [&](int at) { return map.y + unit * std::clamp(at, 0, Field::kHeight - 1); };
  const FieldPoint from = leaf.corner;
  const Box box{x(from.x), y(from.y), x(from.x + leaf.size) - x(from.x), y(from.y + leaf.size) - y(from.y)};
  if (leaf.flooded) canvas.fill(box, look::kPurple);
  canvas.outline(box, look::kSky);
}

// For each raster line, the blanking first, the colour of the class that had most of it.
std::vector<uint32_t> beamColours(const Overlay& overlay, CpuId cpu) {
  const std::vector<Timeline::Span>& spans = overlay.profiler().timeline(cpu).spans;
  std::vector<uint32_t> colours(kFrameLines, look::colourOf(CycleClass::Waiting));
  for (int line = 0; line < kFrameLines && !spans.empty(); ++line) {
    const Cycles start = spans.back().end - (kFrameLines - line) * kLineCycles;
    CpuBudget budget;
    for (auto span = std::ranges::upper_bound(spans, start, {}, &Timeline::Span::end);
         span != spans.end() && span->start < start + kLineCycles; ++span) {
      const Cycles cycles = std::min(span->end, start + kLineCycles) - std::max(span->start, start);
      budget.cycles[classOf(span->activity)] += cycles;
      if (span->namedClass != 0) budget.named[span->namedClass - 1] += cycles;
    }
    if (budget.busy() != 0)
      colours[line] = std::ranges::max(overlay.shares(cpu, budget), {}, &ClassShare::cycles).colour;
  }
  return colours;
}

void drawBeamView(Canvas& canvas, const ViewPlaces& places, const Overlay& overlay, const Board& board) {
  constexpr int kBlankLines = kFrameLines - kScreenSize;
  constexpr double kStripHeight = 16;
  Box body = places.body;
  if (places.roomy) body.height += kViewKeyHeight - classLegendHeight(overlay, body.width);
  const double left = body.x + 40;
  const double lineWidth = (body.right() - left) / kFrameLines;
  drawViewTitle(canvas, places, "Work along the beam", "blanking, then left to right");
  double top = body.y;
  for (const CpuId cpu : k6809s) {
    canvas.text(body.x, top + 12, std::string(cpuName(cpu)), look::kSmall);
    const std::vector<uint32_t> colours = beamColours(overlay, cpu);
    for (int at = 0; at < kFrameLines; ++at)
      canvas.fill({left + at * lineWidth, top, lineWidth, kStripHeight}, colours[at]);
    top += kStripHeight + 3;
  }

  // The picture, each column tinted by what the video CPU was doing while the beam drew it.
  const std::vector<uint32_t> tints = beamColours(overlay, CpuId::Video);
  std::vector<uint32_t> pixels(size_t{kFrameLines} * kScreenSize);
  for (int at = 0; at < kFrameLines; ++at) {
    for (int row = 0; row < kScreenSize; ++row) {
      const uint32_t blanking = (at + row) % 8 < 2 ? look::kRule : 0;
      const uint32_t shown = at < kBlankLines ? blanking : board.picture().at(at - kBlankLines, row);
      pixels[row * kFrameLines + at] = look::blend(shown, tints[at], 100);
    }
  }
  canvas.bitmap({left, top, body.right() - left, body.bottom() - top}, pixels, kFrameLines);
  if (places.roomy) drawClassLegend(canvas, withoutTop(body, body.height + 4), overlay);
}

void drawPlanesView(Canvas& canvas, const ViewPlaces& places, const Overlay& overlay, const Board& board) {
  drawViewTitle(canvas, places, "Hidden planes",
                look::grouped(std::ssize(overlay.fillReads())) + " reads, " +
                    look::grouped(std::ssize(overlay.fillWrites())) + " writes by the fill");
  FieldMap map(board, [](uint8_t pen, FieldPoint) -> uint32_t {
    if ((pen & helix_pen::kScratchBit) != 0) return look::kPurple;
    return (pen & helix_pen::kMarkBit) != 0 ? look::kSky : 0;
  });
  for (size_t address = 0; address < board.state().video.ram.size(); ++address) {
    const uint8_t pen = board.state().video.ram[address] & ~helix_pen::kSpriteBits;
    if (pen == (helix_pen::kWall | helix_pen::kMarkBit)) map.plot(address, look::kSky);
  }
  for (const uint16_t address : overlay.fillReads()) map.plot(address, look::colourOf(CycleClass::Decide));
  for (const uint16_t address : overlay.fillWrites()) {
    const uint8_t pen = board.state().video.ram[address];
    const bool painted = pen == helix_pen::kFast || pen == helix_pen::kSlow;
    map.plot(address, look::colourOf(painted ? CycleClass::Paint : CycleClass::Decide));
  }
  map.draw(canvas, places.body);
  if (!places.roomy) return;
  const double left = places.body.x;
  const double keys = places.body.bottom() + 17;
  look::drawKey(canvas, left, keys, look::kSky, "mark bit");
  look::drawKey(canvas, left, keys + 17, look::kPurple, "scratch bit");
  look::drawKey(canvas, left + 104, keys, look::colourOf(CycleClass::Decide), "front: just read or marked");
  look::drawKey(canvas, left + 104, keys + 17, look::colourOf(CycleClass::Paint), "just painted");
  look::drawKey(canvas, left + 296, keys, kMapFilled, "filled");
  look::drawKey(canvas, left + 296, keys + 17, look::kMuted, "lines");
}

void drawQuadtreeView(Canvas& canvas, const ViewPlaces& places, const Board& board, bool asGrid) {
  std::vector<QuadtreeLeaf> leaves = quadtreeLeaves(board.state().video.ram);
  std::erase_if(leaves, [](const QuadtreeLeaf& leaf) { return !leaf.open; });
  int cells = 0;
  for (const QuadtreeLeaf& leaf : leaves) cells += leaf.size * leaf.size / 4;
  const FieldMap map(board, [&](uint8_t, FieldPoint point) -> uint32_t {
    return asGrid && (point.x / 2 + point.y / 2) % 2 == 0 ? look::kBlue : 0;
  });
  const Box box = map.draw(canvas, places.body);
  for (const QuadtreeLeaf& leaf : leaves) {
    if (!asGrid) outlineLeaf(canvas, box, leaf);
  }
  const std::string leafCount = look::grouped(std::ssize(leaves)) + " quadtree leaves";
  const std::string cellCount = look::grouped(cells) + " grid cells";
  if (!places.roomy) return drawViewTitle(canvas, places, asGrid ? cellCount : leafCount, {});
  drawViewTitle(canvas, places, asGrid ? "Uniform grid" : "Quadtree", "over the open field");
  const double counts = places.body.bottom() + 26;
  const TextStyle other = look::kBody.coloured(look::kMuted);
  canvas.text(places.body.x, counts, leafCount, asGrid ? other : look::kHeading);
  canvas.text(places.body.right(), counts, cellCount,
              (asGrid ? look::kHeading : other).aligned(Align::Right));
}

}  // namespace

void drawView(Canvas& canvas, const Box& area, const Overlay& overlay, const Board& board, OverlayView view,
              const std::string& fillHint) {
  const ViewPlaces places(area);
  const bool ofQuadtree = view == OverlayView::Quadtree || view == OverlayView::Grid;
  if (view != OverlayView::Beam && overlay.fillInUse(board).empty()) {
    drawViewExcuse(canvas, area, {"This view needs HELIX."});
  } else if (area.height < kLeastViewHeight) {
    drawViewExcuse(canvas, area, {"This view needs a larger window."});
  } else if (ofQuadtree && overlay.fillInUse(board) != "quadtree") {
    drawViewExcuse(canvas, area, {"This view needs the quadtree fill.", fillHint});
  } else if (ofQuadtree) {
    drawQuadtreeView(canvas, places, board, view == OverlayView::Grid);
  } else if (view == OverlayView::Beam) {
    drawBeamView(canvas, places, overlay, board);
  } else {
    drawPlanesView(canvas, places, overlay, board);
  }
}

}  // namespace qixlab
