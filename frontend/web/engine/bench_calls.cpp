#include "frontend/web/engine/bench_calls.h"

#include <fmt/format.h>

#include "core/profile/routine_profile.h"
#include "core/run/runner.h"
#include "frontend/web/engine/field_shades.h"

namespace qixlab {
namespace {

Json pointJson(FieldPoint point) { return {{"x", point.x}, {"y", point.y}}; }

Json pointsJson(const std::vector<FieldPoint>& points) {
  Json json = Json::array();
  for (const FieldPoint point : points) json.push_back(pointJson(point));
  return json;
}

struct BenchTotals {
  Cycles cycles = 0;
  Cycles painting = 0;
  int wrong = 0;

  void add(const CaptureRecord& record) {
    cycles += record.cycles();
    painting += record.parts[Activity::Paint];
    wrong += record.correct == false ? 1 : 0;
  }
  [[nodiscard]] Json json(const FillChoice& fill) const {
    return {{"fill", fill.name()}, {"cycles", cycles}, {"painting", painting}, {"wrong", wrong}};
  }
};

std::vector<uint32_t> shootFrame(FieldCamera& camera, const Board& board, const FrameLog& log,
                                 const CaptureRecord& record) {
  for (const Access& access : log.of(CpuId::Video).accesses) {
    if (access.pixel != Access::kNoPixel && access.stamp > record.start && access.stamp <= record.end)
      camera.touch(Field::pointAt(access.pixel));
  }
  return camera.shoot(shadesOfVideoRam(board.state().video.ram));
}

Json describeMistake(const CaptureList& list, size_t index, const CaptureRecord& record,
                     const FieldShades& painted, Attachments& attachments) {
  const Capture& capture = list.captures[index];
  return {{"capture", index},
          {"screen", capture.screenName},
          {"words", record.mistake},
          {"pixel", record.wrongPixel ? pointJson(Field::pointAt(*record.wrongPixel)) : Json()},
          {"qix", pointsJson(capture.qix)},
          {"painted", attachments.add(painted)},
          {"expected", attachments.add(shadesWhenFilled(screenUpTo(list, index).captures))}};
}

Json spentByLine(const RoutineProfile& routines, const FillChoice& fill) {
  const std::string file = fill.name() + ":";
  Json lines = Json::array();
  for (const LineCost& cost : routines.hotSpots(RomSet{}, &fill.code()->assembly()).lines) {
    if (cost.place.starts_with(file))
      lines.push_back({{"line", std::stoi(cost.place.substr(file.size()))}, {"cycles", cost.cycles}});
  }
  return lines;
}

}  // namespace

CaptureList screenUpTo(const CaptureList& list, size_t index) {
  size_t first = index;
  while (!list.captures.at(first).startsScreen) --first;
  const auto screen = std::span(list.captures).subspan(first, index + 1 - first);
  return {list.name, {screen.begin(), screen.end()}};
}

Json describeScene(const CaptureList& screen, Attachments& attachments) {
  const Capture& last = screen.captures.back();
  return {{"captures", formatCaptureList(screen)},
          {"shades", attachments.add(shadesAsLineCloses(screen.captures))},
          {"earlierFills",
           attachments.add(shadesWhenFilled(std::span(screen.captures).first(screen.captures.size() - 1)))},
          {"line", pointsJson(last.line)},
          {"qix", pointsJson(last.qix)}};
}

Json filmCapture(const CaptureList& screen, const FillChoice& fill, Attachments& attachments) {
  FieldCamera camera(shadesAsLineCloses(screen.captures));
  Json frames = Json::array();
  BenchTotals totals;
  bool split = false;
  size_t toGo = screen.captures.size();
  BenchRunOptions options{.pictures = toGo};  // so that reads are logged
  options.onFrame = [&](const Board& board, const FrameLog& log, const Profiler&,
                        const CaptureRecord& record) {
    if (toGo > 1) return;
    frames.push_back({{"cycles", record.cycles()},
                      {"painting", record.parts[Activity::Paint]},
                      {"changes", attachments.add(shootFrame(camera, board, log, record))}});
  };
  runBench(screen, fill, options, [&](const CaptureRecord& record) {
    if (--toGo > 0) return;
    totals.add(record);
    split = record.split;
  });
  Json film = totals.json(fill);
  film["split"] = split;
  film["frames"] = std::move(frames);
  return film;
}

Json judgeFill(const CaptureList& list, const FillChoice& fill, Attachments& attachments) {
  RoutineProfile routines(CpuId::Video);
  FieldShades painted;
  BenchRunOptions options;
  options.onFrame = [&](const Board& board, const FrameLog& log, const Profiler& profiler,
                        const CaptureRecord& record) {
    if (fill.own) routines.add(board.roms(), log, record.start, record.end);
    if (!profiler.justFinished().empty()) painted = shadesOfVideoRam(board.state().video.ram);
  };
  BenchTotals totals;
  Json mistake;
  size_t index = 0;
  try {
    runBench(list, fill, options, [&](const CaptureRecord& record) {
      totals.add(record);
      if (record.correct == false && mistake.is_null())
        mistake = describeMistake(list, index, record, painted, attachments);
      ++index;
    });
  } catch (const RunFault& fault) {
    // It names the capture by its line in the list's file, and the page numbers captures.
    const std::string words = fault.what();
    throw RunFault(fmt::format("{} (on capture {})", words.substr(0, words.rfind(" (at ")), index + 1));
  }
  Json verdict = totals.json(fill);
  verdict["captures"] = index;
  verdict["mistake"] = std::move(mistake);
  verdict["spent"] = fill.own ? spentByLine(routines, fill) : Json::array();
  return verdict;
}

}  // namespace qixlab
