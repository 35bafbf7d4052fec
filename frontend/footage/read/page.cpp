#include "frontend/footage/read/page.h"

#include <fmt/format.h>

#include <cmath>
#include <filesystem>

#include "core/board/timing.h"
#include "frontend/report/short_paths.h"

namespace qixlab {

report::Facts describeView(const Footage& footage, const FootageView& view, bool drifted) {
  report::Facts facts{
      {"footage", shortPath(footage.name()) + ": " + describeFootage(footage)},
      {"picture",
       describePlacement(view.placement, footage.format()) + (drifted ? ", and followed as it drifts" : ""),
       "Where the board's picture was found in the video: its size and top left corner, in the video's "
       "pixels."}};
  if (view.levels.altered() || view.levels.line() < 255) {
    facts.push_back(
        {"levels", describeLevels(view.levels),
         "How the video has changed the picture, which is allowed for: the brightness of black and "
         "white out of 255, the curve between them, the glow around lines, and the noise."});
  }
  return facts;
}

std::string causeOfSpeed(const Footage& footage, double speed, double uncertainty) {
  constexpr double kRoundedRates = 0.002;  // 59.94 for 60
  for (const int hertz : {60, 50}) {
    if (std::abs(speed - hertz / kFrameRate) > uncertainty + kRoundedRates) continue;
    return fmt::format(", as a game run at {} Hz does; give --rate {:.5g} to allow for that", hertz,
                       footage.rate() * kFrameRate / hertz);
  }
  return fmt::format("; if the video was made so, give --rate {:.4g}", footage.rate() / speed);
}

std::string withoutFolder(const Footage& footage, const std::string& text) {
  return ShortPaths({std::filesystem::absolute(footage.name()).string()})(text);
}

std::string footagePage(const Footage& footage, std::string_view how, const report::Blocks& blocks) {
  return report::asPage(fmt::format("{} {}", shortPath(footage.name()), how), blocks);
}

report::Picture screenPicture(std::string png, std::string caption) {
  return {std::move(png), std::move(caption), 3.0 / 4};
}

}  // namespace qixlab
