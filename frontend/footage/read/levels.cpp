#include "frontend/footage/read/levels.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "core/rules/game_facts.h"
#include "frontend/footage/read/colour.h"
#include "frontend/footage/read/statistics.h"

namespace qixlab {
namespace {

// The usual level at `distance` outside the left and right border.
int besideBorder(const Image& picture, int distance) {
  std::vector<int> levels;
  for (int y = kGame.top; y <= kGame.bottom; y += 4) {
    levels.push_back(toYcc(picture.at(kGame.left - distance, y)).luma);
    levels.push_back(toYcc(picture.at(kGame.right + distance, y)).luma);
  }
  return median(std::move(levels));
}

int alongRow(const Image& picture, int y, int reach = kGame.width() / 2, int Ycc::*part = &Ycc::luma) {
  std::vector<int> levels;
  for (int x = kGame.middleColumn() - reach; x <= kGame.middleColumn() + reach; x += 2)
    levels.push_back(toYcc(picture.at(x, y)).*part);
  return median(std::move(levels));
}

int belowBorder(const Image& picture, int distance) { return alongRow(picture, kGame.bottom + distance); }

// From the open part of the field, since the margins may have been cropped or covered.
void fitBlack(const Image& picture, Levels& levels) {
  constexpr int kNoisiest = 24;
  std::vector<uint32_t> colours;
  std::vector<int> lumas;
  for (int y = kGame.top + 6; y < kGame.bottom - 6; y += 3) {
    for (int x = kGame.left + 6; x < kGame.right - 6; x += 3) {
      colours.push_back(picture.at(x, y));
      lumas.push_back(toYcc(colours.back()).luma);
    }
  }
  const int limit = quantile(lumas, 0.03) + kNoisiest;
  std::erase_if(colours, [&](uint32_t colour) { return toYcc(colour).luma > limit; });
  std::erase_if(lumas, [&](int luma) { return luma > limit; });
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<int> values(colours.size());
    std::ranges::transform(colours, values.begin(),
                           [&](uint32_t rgb) { return rgb >> (16 - 8 * channel) & 0xFF; });
    levels.black[channel] = quantile(values, 0.4);
  }
  levels.noise = quantile(lumas, 0.75) - quantile(lumas, 0.25);
}

// The time line is as thin as the border and half as bright, so blur leaves the ratio between them alone.
double fitGamma(const Image& picture, int black, double videoLines) {
  constexpr int kReach = 20;
  // In a small video it is chance how much of each line falls on one row of pixels.
  const double unnoticed = videoLines < 600 ? 0.35 : 0.12;
  const double bleed = belowBorder(picture, 2) - black;
  const double timeLine = alongRow(picture, kGame.timeLineRow, kReach) - black - bleed;
  const double ratio = timeLine / std::max(alongRow(picture, kGame.top, kReach) - black - bleed / 2, 1.0);
  if (ratio < 0.3 || ratio > 0.7 || alongRow(picture, kGame.timeLineRow, kReach, &Ycc::red) < 10) return 1;
  const double gamma = std::log(toYcc(kGame.red).luma / 255.0) / std::log(ratio);
  return std::abs(gamma - 1) < unnoticed ? 1 : gamma;
}

}  // namespace

Levels fitLevels(const Image& picture, double videoLines) {
  constexpr int kNearlyWhite = 240;
  Levels levels;
  fitBlack(picture, levels);
  const int black = toYcc(levels.black[0], levels.black[1], levels.black[2]).luma;
  // Blur spreads a line's light without losing any.
  const auto gathered = [&](const auto level) {
    return level(picture, 0) + 2 * std::max(level(picture, 1) - level(picture, 3), 0);
  };
  const int white = std::max(gathered(belowBorder), gathered(besideBorder));
  levels.white = white > kNearlyWhite ? 255 : std::max(white, std::ranges::max(levels.black) + 1);
  levels.gamma = fitGamma(picture, black, videoLines);

  const Image right = corrected(picture, levels);
  levels.uprightLine = std::max(besideBorder(right, 0), 1);
  levels.levelLine = std::max(belowBorder(right, 0), 1);
  levels.uprightRidge = std::max(levels.uprightLine - besideBorder(right, 1), 1);
  levels.levelRidge = std::max(levels.levelLine - belowBorder(right, 1), 1);
  levels.bleed = belowBorder(right, 2);
  levels.glow = belowBorder(right, 4);
  levels.noise = levels.noise * 255 / std::max(levels.white - black, 1);
  return levels;
}

std::string describeLevels(const Levels& levels) {
  return fmt::format(
      "black {}, white {}, gamma {:.1f}, glow {}, noise {}; thin lines keep {}% of their brightness",
      toYcc(levels.black[0], levels.black[1], levels.black[2]).luma, levels.white, levels.gamma, levels.glow,
      levels.noise, levels.line() * 100 / 255);
}

Image corrected(Image picture, const Levels& levels) {
  for (size_t channel = 0; levels.altered() && channel < 3; ++channel) {
    const double black = levels.black[channel];
    std::array<uint8_t, 256> table;
    for (int level = 0; level < 256; ++level)
      table[level] = std::lround(
          255 * std::pow(std::clamp((level - black) / (levels.white - black), 0.0, 1.0), levels.gamma));
    const std::span<uint8_t> rgb(picture.rgb);
    for (size_t i = channel; i < rgb.size(); i += 3) rgb[i] = table[rgb[i]];
  }
  return picture;
}

bool hasBoardColours(const Image& picture) {
  constexpr double kMostOffPalette = 0.002;  // of the pixels that are not black
  std::array<uint32_t, 256> palette = kPaletteColours;
  std::ranges::sort(palette);
  int lit = 0;
  int strange = 0;
  for (int i = 0; i < kPlanePixels; ++i) {
    const uint32_t colour = picture.at(i % kScreenSize, i / kScreenSize);
    if (colour == 0) continue;
    ++lit;
    strange += std::ranges::binary_search(palette, colour) ? 0 : 1;
  }
  return strange <= kMostOffPalette * lit;
}

BorderLook lookAtBorder(const Image& picture) {
  constexpr int kOutside = 6;
  constexpr int kInside = 3;
  const int upright = besideBorder(picture, 0) - besideBorder(picture, kOutside);
  const int level = belowBorder(picture, 0) - belowBorder(picture, kOutside);
  const auto tint = [&](int Ycc::*part) {
    std::vector<double> own;
    for (int x = kGame.left + kInside; x < kGame.right - kInside; x += 2) {
      const double line = toYcc(picture.at(x, kGame.bottom)).*part;
      const double lent = toYcc(picture.at(x, kGame.bottom - kInside)).*part / 2.0;
      own.push_back(line - std::clamp(line, std::min(lent, 0.0), std::max(lent, 0.0)));
    }
    return median(own);
  };
  return {std::min(upright, level) > 0 ? (upright + level) / 2 : 0, {tint(&Ycc::blue), tint(&Ycc::red)}};
}

}  // namespace qixlab
