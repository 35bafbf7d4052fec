#include <fmt/format.h>

#include <utility>

#include "core/helix/fill_guard.h"
#include "core/profile/sound_meter.h"
#include "frontend/profile/capture_images.h"
#include "frontend/profile/frames_csv.h"
#include "frontend/profile/measure_profile.h"
#include "frontend/system/progress.h"

namespace qixlab {
namespace {

struct WatchedCpu {
  CpuId id;
  std::shared_ptr<const CodeMap> code;
  RoutineProfile routines{id};
  PhaseTracker phases{code.get()};
  PassMeter passes{};
};

// The strategy, if one did all the captures.
std::string nameOfPlayed(const FillRun& run) {
  const auto sameFill = [&](const ReportedCapture& capture) {
    return capture.record.fill == run.captures.front().record.fill;
  };
  return !run.captures.empty() && std::ranges::all_of(run.captures, sameFill)
             ? run.captures.front().record.fill
             : "as played";
}

class PlayMeasurer {
 public:
  PlayMeasurer(const Setup& setup, const ProfileTaps& taps)
      : taps_(taps),
        runner_(setup.guardedRunner()),
        profiler_(runner_.observe(setup.profiler(taps.pictures))) {
    play_.firstFrame = taps.range.first;
    for (const CpuId cpu : k6809s) watch(cpu, profiler_.symbols()[cpu]);
    if (taps.sound) {
      const std::shared_ptr<const Assembly> assembly = setup.program.symbols(CpuId::Sound);
      watch(CpuId::Sound, assembly ? std::make_shared<const CodeMap>(assembly) : nullptr);
      sound_.emplace(cpus_.back().code);
    }
    if (taps.trace != nullptr) taps.trace->startRun("play", profiler_.symbols());
    if (taps.framesCsv != nullptr) framesCsv_.emplace(*taps.framesCsv, play_);
  }

  void run(int64_t frames) {
    UndocumentedReporter undocumented;
    Progress progress("frame", frames);
    const int64_t lastChance = frames + FillGuard::kMostFrames + 1;
    for (int64_t frame = 0; frame < (profiler_.captureInProgress() != nullptr ? lastChance : frames);
         ++frame) {
      if (frame == taps_.range.first) startCounting();
      const bool illustrates =
          taps_.pictures && frame >= taps_.range.first && run_.captures.size() < kIllustratedCaptures;
      runner_.setLogDetail(sound_ || illustrates ? LogDetail::Bus : LogDetail::Steps);
      runner_.step();
      if (frame <= taps_.range.last) addFrame();
      addCaptures();
      undocumented.report(runner_.board());
      progress.update(frame);
    }
    warnIfWaitingOnFirstBoot(runner_);
  }

  ProfileResult finish() {
    for (const CpuId id : {CpuId::Video, CpuId::Data, CpuId::Sound}) {
      if (cpuIndex(id) >= cpus_.size()) continue;
      const WatchedCpu& cpu = cpus_[cpuIndex(id)];
      CpuSummary& summary = play_.cpus[cpuIndex(id)];
      const Assembly* assembly = cpu.code ? &cpu.code->assembly() : nullptr;
      run_.cpus.push_back({id, cpu.code, cpu.routines.hotSpots(runner_.board().roms(), assembly)});
      summary.passes = cpu.passes.totals();
      if (cpu.phases.booting()) summary.countBootAsPlay();
      summary.name(cpu.routines.names(runner_.board().roms(), assembly));
    }
    run_.name = nameOfPlayed(run_);

    ProfileResult result;
    result.estimated = profiler_.estimated();
    result.estimatedCaptures = !profiler_.marksCaptures() && !run_.captures.empty();
    result.marksCaptures = profiler_.marksCaptures() || (result.estimated && result.estimatedCaptures);
    for (const ReportedCapture& reported : run_.captures) {
      const CaptureRecord& record = reported.record;
      result.labels.push_back(fmt::format("frame {}", record.firstFrame) +
                              (record.fill == run_.name ? "" : ", " + record.fill));
      result.shapes.emplace_back();
      if (record.capture) result.shapes.back() = {record.capture->corners(), record.capture->lineLength()};
    }
    result.play = std::move(play_);
    result.runs.push_back(std::move(run_));
    return result;
  }

 private:
  void watch(CpuId id, const std::shared_ptr<const CodeMap>& code) {
    cpus_.push_back({id, code});
    CpuSummary& summary = play_.cpus.emplace_back();
    summary.cpu = id;
    summary.detailedChart = taps_.pictures;
    if (code) summary.namedClasses = code->namedClasses();
  }

  void startCounting() {
    for (WatchedCpu& cpu : cpus_) {
      cpu.routines.restartCounts();
      cpu.passes.restartCounts();
      if (taps_.trace != nullptr && cpu.id != CpuId::Sound) taps_.trace->follow(cpu.routines, cpu.id);
    }
  }

  [[nodiscard]] std::optional<int64_t> captureBegan() const {
    const CaptureRecord* record =
        profiler_.justFinished().empty() ? profiler_.captureInProgress() : &profiler_.justFinished().front();
    return record == nullptr ? std::nullopt : std::optional(record->firstFrame);
  }

  // Frames before the range are followed too, for the calls and the phase that they leave open.
  void addFrame() {
    const bool counts = taps_.range.contains(runner_.log().frame);
    if (counts && taps_.trace != nullptr) taps_.trace->addFrame(runner_.log(), profiler_);
    const std::optional<Cycles> change = std::max(screenChangeIn(profiler_.timeline(CpuId::Data)),
                                                  screenChangeIn(profiler_.timeline(CpuId::Video)));
    const auto add = [&](CpuId id, const FrameLog& log, const Timeline& timeline, const CpuBudget& budget) {
      WatchedCpu& cpu = cpus_[cpuIndex(id)];
      const CopiedCode copies = cpu.routines.copies();
      cpu.routines.add(runner_.board().roms(), log);
      NotedFrame noted{log.frame, budget,
                       cpu.phases.phaseOf(timeline, id == CpuId::Sound ? std::nullopt : change),
                       captureBegan()};
      const bool pausing =
          profiler_.captureInProgress() != nullptr && timeline.latest == Activity::Waiting && !budget.overrun;
      if (id != CpuId::Sound) cpu.passes.addFrame(log.frame, timeline, change, pausing);
      if (!counts) return;
      CpuSummary& summary = play_.cpus[cpuIndex(id)];
      if (framesCsv_) framesCsv_->add(summary, noted);
      summary.add(std::move(noted),
                  [&] { return workByAddress(runner_.board().roms(), log, id, timeline, copies); });
    };
    for (const CpuId id : k6809s) add(id, runner_.log(), profiler_.timeline(id), profiler_.budget().cpus[id]);
    if (!sound_) return;
    sound_->addFrame(runner_.board(), runner_.log());
    add(CpuId::Sound, sound_->log(), sound_->timeline(), sound_->budget());
  }

  void addCaptures() {
    const auto& [data, video] = profiler_.budget().cpus;
    if (captureBegan() && (data.overrun || video.overrun)) ++overrunsInCapture_;
    for (CaptureRecord record : profiler_.justFinished()) {
      record.overruns = std::exchange(overrunsInCapture_, 0);
      if (!taps_.range.contains(record.firstFrame)) continue;
      if (taps_.trace != nullptr) taps_.trace->addCapture(record, record.fill);
      run_.captures.push_back(
          reportedCapture(std::move(record), run_.captures.size() < kIllustratedCaptures));
    }
  }

  ProfileTaps taps_;
  Runner runner_;
  const Profiler& profiler_;
  std::optional<SoundMeter> sound_;
  std::vector<WatchedCpu> cpus_;
  std::optional<FramesCsv> framesCsv_;
  PlaySummary play_;
  FillRun run_;
  int overrunsInCapture_ = 0;
};

}  // namespace

ProfileResult profilePlay(const Setup& setup, int64_t frames, const ProfileTaps& taps) {
  PlayMeasurer measurer(setup, taps);
  measurer.run(frames);
  ProfileResult result = measurer.finish();
  result.timing = setup.timing;
  return result;
}

}  // namespace qixlab
