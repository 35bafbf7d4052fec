#include "frontend/findings/findings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "frontend/report/words.h"

namespace qixlab {
namespace {

using Sentences = std::vector<std::string>;

std::string paragraphOf(const Sentences& sentences) { return fmt::to_string(fmt::join(sentences, " ")); }

const StudiedCapture& largestOf(const Study& study) {
  return *std::ranges::max_element(study.captures, {},
                                   [](const StudiedCapture& capture) { return capture.record().pixels; });
}

std::string wholePercent(Footprint::Share share) { return fmt::format("{:.0f}%", 100 * share.value_or(0)); }

std::string inOrder(const Sweep& sweep) {
  constexpr std::array<std::string_view, 3> kGrains{"a column at a time, ", "a row at a time, ", ""};
  constexpr std::array<std::string_view, 5> kWays{"from left to right", "from right to left",
                                                  "from the top down", "from the bottom up",
                                                  "in no one direction"};
  return fmt::format("{}{}", kGrains[static_cast<size_t>(sweep.grain)],
                     kWays[static_cast<size_t>(sweep.way)]);
}

std::string whoDecides(const Study& study, const Method& method) {
  Per6809<Cycles> cycles;
  for (const StudiedCapture& capture : study.captures) {
    for (const CpuId cpu : k6809s) cycles[cpu] += capture.account->cycles[cpu][Activity::Decide];
  }
  return fmt::format("The {} CPU decides which side to fill: it has {} of the {} cycles of deciding.",
                     cpuName(method.decider), percentOf(cycles[method.decider], cycles.data + cycles.video),
                     groupedDigits(cycles.data + cycles.video));
}

std::string whatItReads(const Study& study, const Method& method) {
  using enum Method::Reading;
  Sentences sentences;
  if (method.followsWall) sentences.emplace_back("First it follows the wall round one side of the line.");
  const std::string order = inOrder(method.readingOrder);
  switch (method.reading) {
    case Nothing:
      sentences.emplace_back(method.followsWall
                                 ? "It reads nothing inside either side."
                                 : "It reads neither the walls nor the open ground, so it must "
                                   "keep the shape of the field in memory.");
      break;
    case Blocks:
      sentences.emplace_back("It reads scattered pixels of a side, and passes over the rest.");
      break;
    case FilledSide:
      sentences.push_back(fmt::format("It reads only the side that it fills, {}.", order));
      break;
    case ASideFirst:
      sentences.push_back(fmt::format("It reads through one side before it paints anything, {}.", order));
      break;
    case BoxRoundIt:
      sentences.push_back(
          fmt::format("It reads the whole box round the side that it fills, the Qix's part too, {}.", order));
      break;
    case WholeField:
      sentences.push_back(fmt::format("It reads all the open field, even for the smallest box, {}.", order));
      break;
  }
  if (method.countsAfterwards)
    sentences.emplace_back("After painting it reads the area again, as if to count it.");
  if (method.reading == Nothing) return paragraphOf(sentences);
  const StudiedCapture& largest = largestOf(study);
  const Footprint& print = largest.footprint;
  sentences.push_back(fmt::format(
      "In the largest capture, by its last paint, it had read {} of the filled side and {} of the other.",
      wholePercent(print.filledRead), wholePercent(print.keptRead)));
  return paragraphOf(sentences);
}

std::string whatItMarks(const Study& study, const Method& method) {
  constexpr std::array<std::string_view, 5> kPlaces{"", "along the edges of a side", "scattered over a side",
                                                    "all over a side, before it paints",
                                                    "all over the Qix's side"};
  if (method.marking == Method::Marking::Nothing) return "It leaves no hidden marks in the picture.";
  Sentences sentences{fmt::format("It gives pixels a temporary pen {}: {} of them in the largest capture.",
                                  kPlaces[static_cast<size_t>(method.marking)],
                                  groupedDigits(largestOf(study).record().markedPixels))};
  if (method.marking == Method::Marking::QixSide)
    sentences.emplace_back(method.leavesMarks ? "The marks stay afterwards." : "It clears them all again.");
  return paragraphOf(sentences);
}

std::string howItPaints(const Study& study, const Method& method) {
  const CaptureRecord& record = largestOf(study).record();
  const auto frames = std::ranges::count_if(record.paintPerFrame, [](Cycles cycles) { return cycles != 0; });
  return fmt::format(
      "It paints {}. The largest capture, of {} pixels, took {} frame{} to paint, at {:.1f} cycles a pixel.",
      inOrder(method.paintingOrder), groupedDigits(record.pixels), frames, frames == 1 ? "" : "s",
      static_cast<double>(record.parts[Activity::Paint]) / record.pixels);
}

// Two costs differ if no estimate's error could explain it.
bool clearlyDearer(const StudiedCapture& one, const StudiedCapture& other) {
  constexpr Cycles kError = 2000;
  return one.record().cycles() > other.record().cycles() * 5 / 4 + kError;
}

std::string costOf(const StudiedCapture& capture) { return groupedDigits(capture.record().cycles()); }

std::string howCostGrows(const Study& study) {
  Sentences sentences;
  const StudiedCapture* tiny = study.find(Experiment::TinyBox);
  const StudiedCapture* late = study.find(Experiment::TinyBoxOnFullField);
  const StudiedCapture* box = study.find(Experiment::FastBox);
  if (tiny != nullptr && late != nullptr) {
    sentences.push_back(
        fmt::format("A 3x3 box costs {} cycles on an empty field and {} on a nearly full one, so {}.",
                    costOf(*tiny), costOf(*late),
                    clearlyDearer(*tiny, *late)   ? "the cost goes with the ground that is still open"
                    : clearlyDearer(*late, *tiny) ? "earlier captures make later ones dearer"
                                                  : "the rest of the field hardly matters"));
  }
  const StudiedCapture& largest = largestOf(study);
  if (box != nullptr && box != &largest) {
    const double slope = static_cast<double>(largest.record().cycles() - box->record().cycles()) /
                         (largest.record().pixels - box->record().pixels);
    sentences.push_back(
        fmt::format("{} pixels cost {} and {} cost {}: {}.", groupedDigits(box->record().pixels),
                    costOf(*box), groupedDigits(largest.record().pixels), costOf(largest),
                    clearlyDearer(largest, *box) ? fmt::format("about {:.1f} for each further pixel", slope)
                                                 : "the area hardly matters"));
  }
  if (const StudiedCapture* stairs = study.find(Experiment::Staircase); stairs != nullptr && box != nullptr) {
    sentences.push_back(fmt::format("A staircase of about that box's area, with {} corners, costs {}.",
                                    cornersOf(stairs->account->seen.line).size() - 2, costOf(*stairs)));
  }
  const StudiedCapture* mirrored = study.find(Experiment::MirroredBox);
  if (mirrored != nullptr && box != nullptr &&
      (clearlyDearer(*mirrored, *box) || clearlyDearer(*box, *mirrored))) {
    sentences.push_back(fmt::format(
        "Drawn the other way round, the box costs {}, as if the game tries one hand of the line first.",
        costOf(*mirrored)));
  }
  if (const StudiedCapture* slow = study.find(Experiment::SlowBox); slow != nullptr && box != nullptr) {
    sentences.push_back(clearlyDearer(*slow, *box) || clearlyDearer(*box, *slow)
                            ? fmt::format("Drawn slowly, it costs {}.", costOf(*slow))
                            : "Fast and slow lines cost about the same.");
  }
  return paragraphOf(sentences);
}

std::string howLongPlayStops(const Study& study) {
  std::vector<int64_t> stills;
  std::vector<int64_t> pauses;
  for (const StudiedCapture& capture : study.captures) {
    const std::optional<int64_t> still = capture.standstill();
    if (!still) continue;
    stills.push_back(*still);
    pauses.push_back(*still - capture.record().frames());
  }
  if (stills.empty()) return "This could not be measured.";
  const auto [shortest, longest] = std::ranges::minmax(stills);
  const int64_t pause = std::ranges::min(pauses);
  return fmt::format("The marker cannot move for {} to {} frames.{}", shortest, longest,
                     pause > kGame.pictureLag
                         ? fmt::format(" About {} of those come after the fill's work is done.", pause)
                         : "");
}

report::Fact whichSide(const Method& method) {
  if (!method.fillsSmallerSide) {
    return {"Side",
            "The Qix was never caught on the smaller side, so whether the game looks for it is not known.",
            "", report::Tone::Unsure};
  }
  if (!*method.fillsSmallerSide)
    return {"Side", "It fills the side without the Qix, even when that is the larger."};
  return {"Side", "WRONG: it fills the smaller side even when the Qix is in it.", "", report::Tone::Bad};
}

report::Fact nearestStrategy(const Method& method) {
  if (!method.nearest) return {"Nearest", "None of our strategies fits that.", "", report::Tone::Unsure};
  std::string_view idea = "reads one side before it paints, and turns to the other if it meets the Qix";
  switch (*method.nearest) {
    case FillStrategy::Flood:
      idea = "marks the Qix's side, sweeps the whole field, and clears the marks";
      break;
    case FillStrategy::Palette:
      idea = "marks the Qix's side, sweeps the whole field, and leaves the marks";
      break;
    case FillStrategy::Smaller: idea = "counts both sides and fills the smaller"; break;
    case FillStrategy::Polygon: idea = "decides from a list of corners, without reading the field"; break;
    case FillStrategy::Parity: idea = "follows a wall, and then scans the whole field"; break;
    case FillStrategy::ParityBounded: idea = "follows a wall, and then scans the box round one side"; break;
    case FillStrategy::Quadtree:
      idea = "keeps a tree of blocks in hidden marks, and paints whole blocks";
      break;
    case FillStrategy::Trace:
      idea = "follows a wall to find the side, and then floods that side alone";
      break;
    default: break;
  }
  return {"Nearest",
          fmt::format("{}, which {}. {}", fillName(*method.nearest), idea,
                      method.actsAlike ? "This game does the same." : "This game does only a part of that."),
          "", method.actsAlike ? report::Tone::Good : report::Tone::Unsure};
}

}  // namespace

std::string whyItCannotTell(const Study& study) {
  return study.foundGame
             ? "It started a game, but made no capture large enough to show the method."
             : "It found no game to play: after the first-boot keys, a coin and the start button, "
               "no marker on a Qix's field followed the stick.";
}

report::Facts findingsOf(const Study& study, const Method& method) {
  return {{"Deciding", whoDecides(study, method)},
          {"Reading", whatItReads(study, method)},
          {"Marking", whatItMarks(study, method)},
          {"Painting", howItPaints(study, method)},
          whichSide(method),
          {"Cost", howCostGrows(study)},
          {"Standstill", howLongPlayStops(study)},
          nearestStrategy(method)};
}

}  // namespace qixlab
