#include <fmt/format.h>

#include <mutex>
#include <utility>

#include "frontend/profile/capture_images.h"
#include "frontend/profile/measure_profile.h"
#include "frontend/system/parallel.h"
#include "frontend/system/progress.h"

namespace qixlab {
namespace {

// One strategy on some whole screens of the list.
struct ListJob {
  size_t fill;
  size_t first;
  size_t end;
};

// A user's fill is not cut up: it may carry something over from one screen to the next, and the debugger must
// be able to run it in the same way.
std::vector<ListJob> jobsOfList(const CaptureList& list, size_t end, const std::vector<FillChoice>& fills) {
  constexpr size_t kCapturesInJob = 200;
  std::vector<ListJob> jobs;
  for (size_t fill = 0; fill < fills.size(); ++fill) {
    jobs.push_back({fill, 0, end});
    for (size_t i = 0; i < end && !fills[fill].own; ++i) {
      if (!list.captures[i].startsScreen || i - jobs.back().first < kCapturesInJob) continue;
      jobs.back().end = i;
      jobs.push_back({fill, i, end});
    }
  }
  return jobs;
}

class ListMeasurer {
 public:
  ListMeasurer(const CaptureList& list, const std::vector<FillChoice>& fills, Timing timing,
               const ProfileTaps& taps)
      : list_(list), fills_(fills), taps_(taps), routines_(fills.size(), RoutineProfile(CpuId::Video)) {
    result_.source = list.name;
    result_.timing = timing;
    chooseCaptures();
    for (const FillChoice& fill : fills) {
      FillRun& run = result_.runs.emplace_back();
      run.name = fill.name();
      run.own = fill.own != nullptr;
      run.captures.resize(result_.labels.size());
    }
  }

  ProfileResult measure() {
    const std::vector<ListJob> jobs = jobsOfList(list_, rows_.size(), fills_);
    Progress progress("capture", static_cast<int64_t>(rows_.size() * fills_.size()));
    if (taps_.trace != nullptr) {
      for (const ListJob& job : jobs) run(job, progress);
    } else {
      forEachInParallel(jobs.size(), [&](size_t index) { run(jobs[index], progress); });
    }
    for (size_t i = 0; i < fills_.size(); ++i) {
      const std::shared_ptr<const CodeMap> code = fills_[i].code();
      result_.runs[i].cpus.push_back(
          {CpuId::Video, code, routines_[i].hotSpots(RomSet{}, &code->assembly())});
    }
    return std::move(result_);
  }

 private:
  // The captures before those in range still run, to give them their fields.
  void chooseCaptures() {
    int screen = 0;
    for (size_t i = 0; i < list_.captures.size(); ++i) {
      const Capture& capture = list_.captures[i];
      screen += capture.startsScreen ? 1 : 0;
      if (!taps_.range.isEverything() && !(capture.frame && taps_.range.contains(*capture.frame))) continue;
      rows_.resize(i);
      rows_.emplace_back(result_.labels.size());
      if (taps_.pictures && result_.labels.size() < kIllustratedCaptures) illustratedEnd_ = i + 1;
      result_.labels.push_back(capture.frame                ? fmt::format("frame {}", *capture.frame)
                               : capture.screenName.empty() ? fmt::format("screen {}", screen)
                                                            : capture.screenName);
      result_.shapes.emplace_back(CaptureShape{capture.corners(), capture.lineLength()});
    }
    if (rows_.empty()) throw InputError(list_.name, "no capture is known to begin between --from and --to");
  }

  void run(const ListJob& job, Progress& progress) {
    const FillChoice& fill = fills_[job.fill];
    ChromeTrace* const trace = taps_.trace;
    RoutineProfile routines(CpuId::Video);
    if (trace != nullptr) trace->follow(routines, CpuId::Video);
    if (trace != nullptr && job.first == 0) trace->startRun(fill.name(), {nullptr, fill.code()});

    size_t index = job.first;
    bool ramSeen = false;
    BenchRunOptions options{.timing = result_.timing,
                            .pictures = illustratedEnd_ - std::min(illustratedEnd_, job.first)};
    options.onFrame = [&](const Board& board, const FrameLog& log, const Profiler& profiler,
                          const CaptureRecord& record) {
      if (!rows_[index]) return;
      if (trace != nullptr) trace->addFrame(log, profiler);
      if (!std::exchange(ramSeen, true)) routines.seeRam(board.state());
      routines.add(board.roms(), log, record.start, record.end);
    };
    const CaptureList screens{list_.name,
                              {list_.captures.begin() + job.first, list_.captures.begin() + job.end}};
    runBench(screens, fill, options, [&](CaptureRecord record) {
      if (const std::optional<size_t> row = rows_[index]) {
        if (trace != nullptr) trace->addCapture(record, result_.labels[*row]);
        ReportedCapture& reported = result_.runs[job.fill].captures[*row];
        reported = reportedCapture(std::move(record), true);
        reported.listed = index;
        reported.inMaze = inMazes_[index];
      }
      ++index;
      const std::lock_guard lock(mutex_);
      progress.update(++done_);
    });
    const std::lock_guard lock(mutex_);
    routines_[job.fill].merge(routines);
  }

  const CaptureList& list_;
  const std::vector<FillChoice>& fills_;
  ProfileTaps taps_;
  std::vector<bool> inMazes_ = capturesInMazes(list_);
  std::vector<std::optional<size_t>> rows_;  // where each capture that must run is reported, if it is
  size_t illustratedEnd_ = 0;
  ProfileResult result_;

  std::mutex mutex_;
  std::vector<RoutineProfile> routines_;
  int64_t done_ = 0;
};

}  // namespace

ProfileResult profileList(const CaptureList& list, const std::vector<FillChoice>& fills, Timing timing,
                          const ProfileTaps& taps) {
  return ListMeasurer(list, fills, timing, taps).measure();
}

}  // namespace qixlab
