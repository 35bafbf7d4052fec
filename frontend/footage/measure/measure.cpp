#include "frontend/footage/measure/measure.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/board/timing.h"
#include "core/io/files.h"
#include "frontend/footage/measure/game_meter.h"
#include "frontend/footage/measure/helix_figures.h"
#include "frontend/footage/measure/report.h"
#include "frontend/system/warn.h"

namespace qixlab {
namespace {

constexpr double kLowestRate = 20;

std::string whyTooPoor(const Measurement& measurement, const FootageSurvey& survey) {
  const GameFigures& figures = measurement.figures;
  if (measurement.view.levels.tooBlurred()) {
    return "the picture is too blurred to tell one line from the next; try a larger or less compressed copy";
  }
  if (figures.framesInPlay < kFrameRate / 2) {
    return survey.evidence == FieldEvidence::Border
               ? "there is a white box, but no play in it; if the field is elsewhere, give --picture"
               : "no marker is seen in play; try another part with --from, or a less compressed copy";
  }
  if (survey.borderInDoubt) return std::string(kBorderInDoubt);
  if (!std::ranges::all_of(figures.screens, &SeenScreen::traced)) {
    return "some paint has no line that can be traced, so captures are missing; try a larger or less "
           "compressed copy";
  }
  return "";
}

}  // namespace

Measurement measureFootage(const Footage& footage, size_t pictures) {
  if (footage.rate() == 0) {
    throw InputError(footage.name(), "snapshots have no times; if they are successive frames, give --rate");
  }
  const FootageSurvey survey = surveyFootage(footage);
  if (!survey.view) {
    throw InputError(footage.name(), !survey.damage.empty()
                                         ? survey.damage
                                         : "not footage of this game: no frame shows the field's "
                                           "white border; if it is small or dim, give --picture");
  }
  if (footage.rate() < kLowestRate) {
    throw InputError(footage.name(),
                     fmt::format("{:.3g} frames a second are too few to follow play; it takes {}",
                                 footage.rate(), kLowestRate));
  }
  GameMeter meter(footage.rate(), survey.view->levels, pictures);
  PictureStream stream(footage, *survey.view, Turning::Follow);
  FootagePicture picture;
  while (stream.next(picture)) meter.add(picture);
  Measurement measurement{*survey.view, picture.drifted, meter.finish(), "", stream.damage()};
  measurement.tooPoor = whyTooPoor(measurement, survey);
  return measurement;
}

bool runMeasure(const MeasureOptions& options) {
  constexpr size_t kIllustratedCaptures = 100;
  const Footage footage(options.footage);
  footage.refuseToOverwrite({options.json, options.html, options.captures});
  // Opened first, so that a bad name is refused before the long work.
  std::optional<OutputFile> json, html, captures;
  if (!options.json.empty()) json.emplace(options.json);
  if (!options.html.empty()) html.emplace(options.html);
  if (!options.captures.empty()) captures.emplace(options.captures);

  const Measurement measurement = measureFootage(footage, html ? kIllustratedCaptures : 0);
  const MeasureReport report{footage, measurement, measureHelix(measurement.figures.framesInPlay),
                             html || captures ? replayCaptures(measurement.figures) : StrategyTimes{}};
  if (options.json != "-" && options.html != "-" && options.captures != "-") {
    fmt::print("{}", formatMeasurementText(report));
  }
  if (json) json->write(formatMeasurementJson(report));
  if (html) html->write(formatMeasurementHtml(report));
  const std::string list = formatSeenCaptures(report);
  if (captures && list.empty()) {
    warn(fmt::format("{}: not written, as no capture was seen", options.captures));
    captures.reset();
  }
  if (captures) captures->write(list);
  for (std::optional<OutputFile>* file : {&json, &html, &captures}) {
    if (*file) (*file)->commit();
  }
  if (!measurement.damage.empty()) throw InputError(footage.name(), measurement.damage);
  return measurement.tooPoor.empty();
}

}  // namespace qixlab
