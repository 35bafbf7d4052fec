// The addresses of HELIX's capture interface and of a strategy's memory, from a video ROM's symbols.
#pragma once

#include <algorithm>
#include <string>

#include "cpu_model/assembler/assembly.h"

namespace qixlab {

struct AddressRange {
  int32_t first = 0;
  int32_t end = 0;

  // From the symbols NAME and NAME_END.
  static AddressRange named(const Assembly& assembly, const std::string& name) {
    return {assembly.symbol(name), assembly.symbol(name + "_END")};
  }
  [[nodiscard]] bool contains(int32_t address) const { return address >= first && address < end; }
};

struct CaptureInterface {
  explicit CaptureInterface(const Assembly& video)
      : lineStart(video.symbol("line_start")),
        qixCount(video.symbol("qix_count")),
        qixPoints(video.symbol("qix_points")),
        fillPen(video.symbol("fill_pen")),
        fillPace(video.symbol("fill_pace")),
        strategy(video.symbol("fill_strategy")),
        filledPixels(video.symbol("filled_pixels")),
        linePixels(video.symbol("line_pixels")),
        split(video.symbol("qix_split")),
        work(AddressRange::named(video, "FILL_WORK")),
        direct(AddressRange::named(video, "FILL_DIRECT")),
        margin(AddressRange::named(video, "FILL_MARGIN")),
        stack(AddressRange::named(video, "VIDEO_STACK")) {}

  static bool existsIn(const Assembly& video) {
    constexpr std::string_view kNames[] = {
        "line_start",      "qix_count",   "qix_points",      "fill_pen",      "fill_strategy",
        "filled_pixels",   "qix_split",   "FILL_WORK",       "FILL_WORK_END", "FILL_DIRECT",
        "FILL_DIRECT_END", "FILL_MARGIN", "FILL_MARGIN_END", "VIDEO_STACK",   "VIDEO_STACK_END",
        "line_pixels",     "fill_pace"};
    return std::ranges::all_of(kNames,
                               [&](std::string_view name) { return video.findSymbol(name).has_value(); });
  }

  uint16_t lineStart, qixCount, qixPoints, fillPen, fillPace, strategy, filledPixels, linePixels, split;
  AddressRange work, direct, margin, stack;  // the margin is in video RAM
};

}  // namespace qixlab
