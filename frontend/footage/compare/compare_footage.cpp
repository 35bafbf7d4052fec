#include "frontend/footage/compare/compare_footage.h"

#include <fmt/format.h>

#include <cmath>

#include "core/io/files.h"
#include "frontend/footage/compare/report.h"
#include "frontend/footage/compare/side_by_side.h"
#include "frontend/footage/compare/tracker.h"
#include "frontend/footage/read/picture_stream.h"
#include "frontend/mame/frames.h"
#include "frontend/report/short_paths.h"

namespace qixlab {
namespace {

bool sawTheField(const FootageSurvey& survey) {
  return survey.view && survey.evidence > FieldEvidence::Border;
}

// With a field, its border says where the picture is; a cocktail table turns it round for player 2. Without
// one, the picture may fill the frame, or stand in its middle with bars, as 3:4, 4:3 or a square.
std::vector<FootageView> possibleViews(const Footage& footage, const FootageSurvey& survey) {
  if (sawTheField(survey) && survey.view) {
    return {*survey.view,
            {{turned(survey.view->placement.corners, 2)}, survey.view->levels},
            {survey.view->placement.mirrorImage().tidied(footage.format()), survey.view->levels,
             survey.view->border, survey.view->exact}};
  }
  std::vector<FootageView> views;
  const auto add = [&](const Placement& placement) {
    if (std::ranges::count(views, placement, &FootageView::placement) == 0) views.push_back({placement});
  };
  const auto addTurns = [&](const VideoBox& box, std::initializer_list<int> turns) {
    for (const int turn : turns) add(Placement::inBox(box, turn));
  };
  for (const VideoBox& box : survey.given) addTurns(box, {0, 1, 2, 3});
  if (survey.given.empty()) {
    const double width = footage.format().width;
    const double height = footage.format().height;
    const auto centred = [&](double aspect) {
      const double fitWidth = std::min(width, std::round(height * aspect));
      const double fitHeight = std::min(height, std::round(width / aspect));
      return VideoBox{std::floor((width - fitWidth) / 2), std::floor((height - fitHeight) / 2), fitWidth,
                      fitHeight};
    };
    addTurns({0, 0, width, height}, {0, 1, 2, 3});
    addTurns(centred(3.0 / 4), {0, 2});
    addTurns(centred(4.0 / 3), {1, 3});
    addTurns(centred(1), {0, 1, 2, 3});
  }
  // A bare white box may be the field, with nothing to show which way up it is.
  for (int turns = 0; survey.view && turns < 4; ++turns) {
    add(Placement::aroundBorder(turned(survey.view->placement.border(), turns)).tidied(footage.format()));
  }
  return views;
}

[[noreturn]] void refuseStrangeFootage(const Footage& footage, const std::string& damage, int64_t searched) {
  if (!damage.empty()) throw InputError(footage.name(), damage);
  throw InputError(footage.name(),
                   fmt::format("not footage of this game: it shows no Qix field, and nothing like the run's "
                               "first {} frames; if the picture is only a part of it, give --picture",
                               searched));
}

// The first footage frame that is out of step or differs. A cut counts, since a later start may do without
// it.
int64_t agreesUntil(const FootageComparison& result) {
  int64_t until = result.slips.empty() ? INT64_MAX : result.slips[0].footageFrame;
  if (result.firstDifference) return std::min(result.firstDifference->footageFrame, until);
  for (const Slip& edit : result.edits) until = edit.frames > 0 ? std::min(until, INT64_MAX - 1) : until;
  return until;
}

// The view in which the footage's opening is most like some frames of our run. It throws if no field was seen
// and none is at all like them.
FootageView chooseView(const Footage& footage, RunIndex& index, const FootageSurvey& survey, int64_t frames) {
  constexpr int kLooks = 6;
  constexpr double kPlainlyBetter = 0.6;
  constexpr double kUnlike = 0.5;
  const std::vector<FootageView> views = possibleViews(footage, survey);
  std::vector<std::vector<Thumbnail>> looks(views.size());
  const std::unique_ptr<FrameSource> source =
      footage.open(footage.wholeFrame(), std::max(1, static_cast<int>(footage.rate() / kLooks)));
  for (Image frame; looks[0].size() < kLooks && source->next(frame);) {
    for (size_t i = 0; i < views.size(); ++i) {
      FootagePicture picture;
      PictureReader(views[i]).read(frame, picture);
      if (i == 0 && (picture.showing != Showing::Field || std::ranges::max(picture.luma) == 0)) break;
      looks[i].push_back(Thumbnail::ofUpright(picture.luma));
    }
  }
  index.cover(0, frames);
  size_t best = 0;
  std::vector<double> distances;  // from a correlation of 1
  for (const std::vector<Thumbnail>& some : looks) {
    double& sum = distances.emplace_back();
    for (const Thumbnail& look : some) {
      double least = 1;
      for (int64_t frame = 0; frame < frames; ++frame)
        least = std::min(least, 1 - look.correlationWith(index[frame]));
      sum += least / static_cast<double>(some.size());
    }
    if (sum < kPlainlyBetter * distances[best]) best = distances.size() - 1;
  }
  if (!sawTheField(survey) && (looks[0].empty() || distances[best] > kUnlike))
    refuseStrangeFootage(footage, survey.damage.empty() ? source->damage : survey.damage, frames);
  return views[best];
}

struct ComparedPass {
  FootagePass pass;
  FootageComparison result;
};

ComparedPass compareBy(const Footage& footage, const FootagePass& pass, RunIndex& index,
                       const PairObserver& observer = {}) {
  FootageComparison result = footage.rate() > 0 ? trackFootage(footage, pass, index, observer)
                                                : findSnapshots(footage, pass, observer);
  result.view = pass.view;
  result.timing = pass.setup.timing;
  return {pass, std::move(result)};
}

void keepBetter(ComparedPass& best, ComparedPass other) {
  if (agreesUntil(other.result) > agreesUntil(best.result)) best = std::move(other);
}

ComparedPass compareWith(const Footage& footage, const RunSetup& setup, const FootageSurvey& survey,
                         int64_t frames, int tolerance) {
  RunIndex index(setup);
  const FootageView view = chooseView(footage, index, survey, frames);
  if (tolerance == PictureJudge::kChosenByFootage &&
      (view.hasBorder() ? view.exact : holdsExactPixels(footage, view.placement)))
    tolerance = 0;
  ComparedPass best = compareBy(footage, {setup, view, tolerance, 0, frames}, index);
  if (const std::optional<int64_t> start = best.result.betterStart;
      start && agreesUntil(best.result) != INT64_MAX)
    keepBetter(best, compareBy(footage, {setup, view, tolerance, *start, *start + 1}, index));
  return best;
}

bool lookAlike(const RunSetup& one, const RunSetup& other, int64_t frames) {
  Runner ours(one);
  Runner theirs(other);
  for (int64_t frame = kFirstComparedFrame; frame <= frames; ++frame) {
    ours.runTo(frame + 1);
    theirs.runTo(frame + 1);
    if (ours.board().picture() != theirs.board().picture()) return false;
  }
  return true;
}

ComparedPass findBestPass(const Footage& footage, const RunSetup& setup, int64_t search, int tolerance,
                          TimingChoice choice) {
  constexpr auto kTwoMinutes = static_cast<int64_t>(120 * kFrameRate);
  constexpr int64_t kLongestDefaultSearch = 60 * kTwoMinutes;
  if (search == 0) search = std::min(setup.replay.length() + kTwoMinutes, kLongestDefaultSearch);
  const FootageSurvey survey = surveyFootage(footage);
  ComparedPass best = compareWith(footage, setup, survey, search, tolerance);
  FootageComparison& result = best.result;
  // Versions of MAME end their frames at different times, which only some programs show.
  for (const Timing timing : kTimings) {
    if (choice == TimingChoice::AsGiven || timing == setup.timing || timing == Timing::Board) continue;
    RunSetup other = setup;
    other.timing = timing;
    if (agreesUntil(result) != INT64_MAX &&
        !lookAlike(setup, other, result.matchingFrames > 0 ? result.endFrame : search))
      keepBetter(best, compareWith(footage, other, survey, search, tolerance));
  }
  if (result.frames == 0) refuseStrangeFootage(footage, result.damage, search);
  if (sawTheField(survey) && survey.borderInDoubt && result.matchingFrames == 0)
    result.blindness = Blindness::FieldInDoubt;
  if (footage.format().hdr && result.firstDifference) result.blindness = Blindness::Hdr;
  result.timingFound = result.timing != setup.timing;
  result.searchedFrames = search;
  result.hasControls = !setup.replay.changes.empty();
  return best;
}

}  // namespace

FootageComparison compareFootage(const Footage& footage, const Setup& setup, int64_t search, int tolerance,
                                 TimingChoice timing) {
  return findBestPass(footage, setup, search, tolerance, timing).result;
}

FootageVerdict runFootageComparison(const Setup& setup, const FootageComparisonOptions& options) {
  const Footage footage(options.footage);
  footage.refuseToOverwrite({options.html, options.json, options.video}, setup.inputs);
  // Opened first, so that a bad name is refused before the long work.
  std::optional<OutputFile> html, json;
  std::optional<SideBySideVideo> video;
  if (!options.html.empty()) html.emplace(options.html);
  if (!options.json.empty()) json.emplace(options.json);
  if (!options.video.empty()) video.emplace(options.video, footage, setup);

  auto [pass, result] = findBestPass(footage, setup, options.search, options.tolerance, options.timing);
  result.program = shortPath(setup.program.name());
  result.replay = shortPath(options.replay);
  if (options.json != "-" && options.html != "-") fmt::print("{}", formatFootageText(footage, result));
  if (html) html->write(formatFootageHtml(footage, result));
  if (json) json->write(formatFootageJson(footage, result));
  if (html) html->commit();
  if (json) json->commit();
  if (video) {
    Setup shown = setup;
    shown.timing = result.timing;
    if (result.timingFound) video.emplace(options.video, footage, shown);
    RunIndex index(shown);
    compareBy(footage, pass, index, [&video](const FramePair& pair) { video->add(pair); });
    video->commit();
  }
  if (!result.damage.empty()) throw InputError(footage.name(), result.damage);
  return result.verdict();
}

}  // namespace qixlab
