#include "frontend/web/engine/study_calls.h"

#include <algorithm>

#include "frontend/findings/findings.h"
#include "frontend/overlay/canvas.h"
#include "frontend/web/engine/bench_calls.h"
#include "frontend/web/engine/field_shades.h"
#include "frontend/web/engine/requested_setup.h"

namespace qixlab {
namespace {

Study latestStudy;

CaptureList latestList() { return listOfStudied(latestStudy, "the study's captures"); }

const StudiedCapture& studiedAs(const Capture& listed) {
  return *std::ranges::find(latestStudy.captures, listed.frame,
                            [](const StudiedCapture& one) { return one.record().firstFrame; });
}

Json totalsOf(const StudiedCapture& capture) {
  return {{"cycles", capture.record().cycles()},
          {"painting", capture.record().parts[Activity::Paint]},
          {"wrong", capture.trial && capture.trial->qixWasBuried ? 1 : 0}};
}

// The fill's cycles up to a time, on both CPUs, with its pauses left out as they are on the bench.
struct WorkDone {
  Cycles cycles = 0;
  Cycles painting = 0;

  WorkDone(const FillAccount& account, Cycles time) {
    for (const CpuId cpu : k6809s) {
      for (const auto& [start, end, part] : account.stretches[cpu]) {
        const Cycles done = std::clamp(time, start, end) - start;
        cycles += done;
        painting += part == Activity::Paint ? done : 0;
      }
    }
  }
};

Cycles timeOfWork(const FillAccount& account, Cycles work) {
  Cycles early = account.record.start;
  Cycles late = account.record.end;
  while (early < late) {
    const Cycles middle = (early + late) / 2;
    WorkDone(account, middle).cycles < work ? early = middle + 1 : late = middle;
  }
  return late;
}

uint8_t shadeAfter(PixelEffect effect, uint8_t before, bool slow) {
  if (effect == PixelEffect::Paint) return slow ? shade::kSlow : shade::kFast;
  if (effect == PixelEffect::Recolour) return shade::kWall;
  if (effect != PixelEffect::Mark) return before;
  // A second mark takes the first away.
  constexpr uint8_t kMarked[] = {shade::kMarked, shade::kTracedWall, shade::kFast, shade::kSlow,
                                 shade::kLine,   shade::kOpen,       shade::kWall};
  return kMarked[before];
}

// A picture for each `stride` cycles of its work.
Json filmOfAccount(const StudiedCapture& capture, const CaptureList& screen, Cycles stride,
                   Attachments& attachments) {
  const FillAccount& account = *capture.account;
  FieldShades shades = shadesAsLineCloses(screen.captures);
  FieldCamera camera(shades);
  Json film = totalsOf(capture);
  film["frames"] = Json::array();
  auto touch = account.touches.begin();
  for (Cycles work = stride; work < account.record.cycles() + stride; work += stride) {
    const bool last = work >= account.record.cycles();
    const Cycles time = timeOfWork(account, work);
    for (; touch != account.touches.end() && (last || touch->stamp <= time); ++touch) {
      const FieldPoint point = fieldPointAt(touch->address);
      if (!Field::contains(point)) continue;
      camera.touch(point);
      uint8_t& shown = shades[shadeIndex(point)];
      shown = shadeAfter(touch->effect, shown, screen.captures.back().slow);
    }
    Json frame =
        last ? totalsOf(capture) : Json{{"cycles", work}, {"painting", WorkDone(account, time).painting}};
    frame["changes"] = attachments.add(camera.shoot(shades));
    film["frames"].push_back(std::move(frame));
  }
  return film;
}

}  // namespace

Json studyRequestedGame(const Json& request, const ProgressSink& tell, Attachments& attachments) {
  constexpr int kFramesBetweenReports = 250;
  int64_t frames = 0;
  const auto pictureOf = [&](const Board& board) { return attachments.add(uprightPixels(board.picture())); };
  const Setup setup = requestedSetup(request);
  latestStudy = studyGame(
      setup,
      [&](const Board& board) {
        if (++frames % kFramesBetweenReports == 0) tell({{"frames", frames}, {"pixels", pictureOf(board)}});
      },
      [&](const Trial& trial, const Board& board) {
        tell({{"frames", frames}, {"pixels", pictureOf(board)}, {"experiment", describe(trial.experiment)}});
      });

  Json answer{{"findings", Json::array()},
              {"captures", Json::array()},
              {"nearest", nullptr},
              {"replay", formatReplay(latestStudy.replay)}};
  if (const std::optional<Method> method = methodOf(latestStudy)) {
    for (const report::Fact& fact : findingsOf(latestStudy, *method))
      answer["findings"].push_back({{"topic", fact.topic}, {"text", fact.text}});
    if (method->nearest) answer["nearest"] = fillName(*method->nearest);
  } else {
    answer["cannotTell"] = whyItCannotTell(latestStudy);
  }
  const CaptureList list = latestList();
  answer["list"] = formatCaptureList(list);
  for (const Capture& listed : list.captures) {
    const StudiedCapture& capture = studiedAs(listed);
    Json& row = answer["captures"].emplace_back(totalsOf(capture));
    row["experiment"] = capture.trial ? describe(capture.trial->experiment) : "";
    row["frame"] = capture.record().firstFrame;
    row["pixels"] = capture.record().pixels;
  }
  return answer;
}

Json filmStudiedCapture(size_t index, Attachments& attachments) {
  constexpr Cycles kSlowMotionSteps = 120;
  const CaptureList screen = screenUpTo(latestList(), index);
  const StudiedCapture& capture = studiedAs(screen.captures.back());
  const Cycles step = capture.record().cycles() / kSlowMotionSteps + 1;
  return {{"scene", describeScene(screen, attachments)},
          {"film", filmOfAccount(capture, screen, kFrameCycles, attachments)},
          {"slowMotion", filmOfAccount(capture, screen, step, attachments)}};
}

}  // namespace qixlab
