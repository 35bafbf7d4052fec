#include "core/board/scheduler.h"

#include <algorithm>

#include "core/board/processor.h"

namespace qixlab {
namespace {

class Scheduler {
 public:
  Scheduler(Hardware& hardware, FrameLog* log)
      : hardware_(hardware),
        state_(hardware.state),
        log_(log),
        stealsCycles_(hardware.state.rules().sharedRamStealsCycles),
        video_(hardware, VideoPort{*this, hardware.state}, log),
        data_(hardware, DataPort{*this, hardware.state}, log) {}

  // Runs through the cycle `stop`, or to the end of the frame if that comes first. True at the frame's end.
  bool runUntil(Cycles stop) {
    const bool ended = runTimeslices(stop);
    video_.storeFlags();
    data_.storeFlags();
    return ended;
  }

 private:
  bool runTimeslices(Cycles stop) {
    const VideoState& video = state_.video;
    const auto frameEnd = [&] {
      return std::min(hardware_.display.pictureEnd(), state_.now + kLongestFrame);
    };
    Cycles now = state_.reached();
    // The data CPU runs ahead, so an end that a CRTC write brings forward is seen only at the end of a
    // timeslice.
    Cycles plannedEnd = state_.inFrame() ? state_.stop.plannedEnd : std::max(frameEnd(), now + 1);
    while (now < stop) {
      if (log_ != nullptr) ++log_->timeslices;
      const Cycles limit = std::min(plannedEnd, stop);
      // A CRTC that is waiting may start at any moment.
      now = std::min(video.nextLine != VideoState::kNever ? video.nextLine : now + Crtc::kCyclesPerCharacter,
                     limit);
      const auto nextEvent = [&] {
        return std::min(video.nextLine + video.crtc.uneventfulLines() * video.crtc.lineCycles(), limit);
      };
      if (dataSleepsThrough(now) && plannedEnd == frameEnd()) {
        now = runVideoAlone(nextEvent());
      } else {
        if (hardware_.speculating && video.nextLine != VideoState::kNever && plannedEnd == frameEnd())
          now = nextEvent();
        runBothThrough(now);
      }
      if (now != video.nextLine && now != plannedEnd) continue;
      if (now == video.nextLine) startLine(now);
      plannedEnd = frameEnd();
      if (now < plannedEnd) continue;
      finishFrame(now);
      return true;
    }
    hardware_.sound.runThrough(now);
    hardware_.link.mixer.mixChanges();
    state_.stop = {now, plannedEnd};
    return false;
  }

  struct VideoPort {
    static constexpr CpuId kCpu = CpuId::Video;
    Scheduler& scheduler;
    BoardState& state;

    uint8_t read(uint16_t address, Cycles now) {
      const uint8_t value = scheduler.hardware_.readAsVideo(address, now);
      stopIfDataWoke(now);
      return value;
    }
    void write(uint16_t address, uint8_t value, Cycles now) {
      scheduler.hardware_.writeAsVideo(address, value, now);
      if (block::of(address) == block::kCrtc && scheduler.videoRunsAlone_) scheduler.video_.stopAt(now);
      stopIfDataWoke(now);
    }
    void stopIfDataWoke(Cycles now) {
      if (scheduler.dataAwaitsFirq_ && state.dataCpu.firq) scheduler.video_.stopAt(now);
    }
    unsigned lines(Cycles /*now*/) const { return state.videoCpu.firq ? line::kFirq : 0; }
    Cycles undisturbedUntil(Cycles /*now*/, Cycles limit) const { return limit; }
    Cycles sleepUntil(Cycles /*now*/, Cycles limit) const { return limit; }
  };

  struct DataPort {
    static constexpr CpuId kCpu = CpuId::Data;
    Scheduler& scheduler;
    BoardState& state;

    uint8_t read(uint16_t address, Cycles now) {
      scheduler.synchroniseFor(address, now);
      return scheduler.hardware_.readAsData(address, now);
    }
    void write(uint16_t address, uint8_t value, Cycles now) {
      scheduler.synchroniseFor(address, now);
      if (scheduler.video_.hasReadEarly(address, now)) [[unlikely]]
        scheduler.rollVideoBack(now);
      scheduler.hardware_.writeAsData(address, value, now);
    }
    unsigned lines(Cycles now) {
      if (scheduler.dataHeeds(line::kFirq)) scheduler.awaitVideo(now);
      if (scheduler.dataHeedsSound(now) && now > scheduler.soundQuietThrough_) scheduler.awaitSound(now);
      return (state.dataCpu.firq ? line::kFirq : 0) | (state.sound.dataIrq(now) ? line::kIrq : 0);
    }
    Cycles undisturbedUntil(Cycles now, Cycles limit) const {
      if (scheduler.dataHeeds(line::kFirq)) limit = std::min(limit, scheduler.videoQuietThrough_ + 1);
      return scheduler.dataHeedsSound(now) ? std::min(limit, scheduler.soundQuietThrough_ + 1) : limit;
    }
    Cycles sleepUntil(Cycles now, Cycles limit) { return scheduler.dataSleepUntil(now, limit); }
  };

  // Whether only VSYNC can wake the data CPU.
  bool dataSleepsThrough(Cycles limit) const {
    const ProcessorState& cpu = state_.dataCpu;
    const SoundState& sound = state_.sound;
    const bool awaitsInterrupt =
        cpu.registers.sleep == M6809State::Sleep::Sync || cpu.registers.sleep == M6809State::Sleep::Cwai;
    return awaitsInterrupt && cpu.now < limit && cpu.pendingWriteCount == 0 && !dataHeeds(line::kFirq) &&
           !sound.canInterruptData(cpu.now) && !sound.dataIrq(cpu.now);
  }

  void runBothThrough(Cycles now) {
    timesliceEnd_ = now;
    forgetVideoIsQuiet();
    data_.runThrough(now);
    video_.runThrough(now);
    hardware_.sharedWrites.commitAll();
    if (hardware_.speculating) hardware_.display.startLinesBefore(now);
  }

  // Returns how far it came: a write to the CRTC cuts the run short.
  Cycles runVideoAlone(Cycles limit) {
    videoRunsAlone_ = true;
    video_.runThrough(limit);
    videoRunsAlone_ = false;
    const Cycles now = video_.limit();
    data_.sleepThrough(std::max(now, state_.dataCpu.now));
    hardware_.display.startLinesBefore(now);
    return now;
  }

  void finishFrame(Cycles now) {
    hardware_.display.finishPicture(now);
    hardware_.sound.runThrough(now);
    hardware_.link.mixer.mixThrough(now);
    state_.now = now;
    state_.stop = {};
  }

  void startLine(Cycles now) {
    hardware_.display.startLine();
    hardware_.link.setVsync(state_.video.crtc.vsync(), now);
  }

  // Stolen cycles would move whatever the video CPU had done ahead of time.
  void runVideoThrough(Cycles now) {
    video_.runThrough(now, stealsCycles_ ? now : timesliceEnd_);
    hardware_.sharedWrites.commitAll();
    videoQuietThrough_ = video_.quietThrough();
    if (!stealsCycles_) data_.useSharedRamFreely(video_.lastEarlyRead(), videoQuietThrough_ + 1);
  }
  void awaitVideo(Cycles now) {
    if (now > videoQuietThrough_) runVideoThrough(now);
  }

  // Brings the other CPUs up to an access by the data CPU, which goes first in a tie.
  void synchroniseFor(uint16_t address, Cycles now) {
    if (block::of(address) == block::kSharedRam) {
      stealsCycles_ ? stealVideoCycle(now) : awaitVideo(now - 1);
    } else if (block::of(address) == block::kFirq) {
      (address & 1) != 0 ? awaitVideo(now - 1) : prepareVideoForFirq(now);
    } else if (block::of(address) == block::kSoundPia) {
      if (!hardware_.speculating) awaitVideo(now - 1);  // it drives the screen flip
      soundQuietThrough_ = 0;
      soundLookAhead_ = kShortestLookAhead;
      data_.heedInterrupts();
    }
  }

  // An instruction that starts in the cycle of a FIRQ strobe has not seen it.
  void prepareVideoForFirq(Cycles now) {
    runVideoThrough(now);
    forgetVideoIsQuiet();
  }

  // The data CPU is about to change a byte that the video CPU has read too early.
  [[gnu::noinline]] void rollVideoBack(Cycles now) {
    video_.rollBackAction();
    video_.runThrough(now - 1);
    forgetVideoIsQuiet();
  }

  // The next use of anything that the 6809s share must synchronise them.
  void forgetVideoIsQuiet() {
    videoQuietThrough_ = 0;
    data_.useSharedRamFreely(stealsCycles_ ? VideoState::kNever : video_.lastEarlyRead(), 0);
    data_.heedInterrupts();
  }

  [[gnu::noinline]] void stealVideoCycle(Cycles now) {
    video_.runThrough(now - 1);
    video_.loseCycle(now);
  }

  // SYNC ends on a masked interrupt too.
  bool dataHeeds(unsigned interrupt) const {
    return (data_.maskedLines() & interrupt) == 0 ||
           state_.dataCpu.registers.sleep == M6809State::Sleep::Sync;
  }
  bool dataHeedsSound(Cycles now) const {
    return state_.sound.canInterruptData(now) && dataHeeds(line::kIrq);
  }

  [[gnu::noinline]] void awaitSound(Cycles now) {
    hardware_.sound.runThrough(now);
    soundQuietThrough_ = hardware_.sound.quietThrough(now, now + soundLookAhead_);
    soundLookAhead_ = std::min(2 * soundLookAhead_, kLongestLookAhead);
  }

  // While the data CPU sleeps the video CPU leads, until it strobes the FIRQ.
  [[gnu::noinline]] Cycles dataSleepUntil(Cycles now, Cycles limit) {
    if (dataHeedsSound(now)) limit = std::min(limit, soundQuietThrough_ + 1);
    if (!dataHeeds(line::kFirq)) return limit;
    dataAwaitsFirq_ = true;
    runVideoThrough(limit);
    dataAwaitsFirq_ = false;
    return video_.limit();
  }

  // The data CPU's next use of the PIA wastes the rest of a look-ahead, so they grow while it leaves it
  // alone.
  static constexpr Cycles kShortestLookAhead = 16;
  static constexpr Cycles kLongestLookAhead = 512;

  Hardware& hardware_;
  BoardState& state_;
  FrameLog* log_;
  bool stealsCycles_;
  Cycles timesliceEnd_ = 0;  // where the 6809s are next due to stop together
  Cycles videoQuietThrough_ = 0;
  Cycles soundQuietThrough_ = 0;
  Cycles soundLookAhead_ = kShortestLookAhead;
  bool dataAwaitsFirq_ = false;
  bool videoRunsAlone_ = false;
  Processor<VideoPort> video_;
  Processor<DataPort> data_;
};

void startLog(FrameLog& log, const BoardState& state) {
  log.frame = state.frame;
  log.start = state.reached();
  log.tripped = false;
  log.timeslices = 0;
  log.stolen.clear();
  log.soundInterrupts.clear();
  for (CpuLog& cpu : log.cpus) {
    cpu.steps.clear();
    cpu.accesses.clear();
  }
  for (std::vector<Input>& inputs : log.inputs) inputs.clear();
}

}  // namespace

bool runScheduler(Hardware& hardware, Cycles stop, Controls controls, FrameLog* log) {
  BoardState& state = hardware.state;
  if (log != nullptr && !(state.inFrame() && log->end == state.reached())) startLog(*log, state);
  if (!state.inFrame()) {
    hardware.setControls(controls);
    hardware.link.mixer.samples.clear();
    hardware.display.forgetRedrawn();
  }
  FrameLog* const keptLog = log != nullptr && log->detail != LogDetail::None ? log : nullptr;
  hardware.sound.setLog(keptLog);
  const bool ended = Scheduler(hardware, keptLog).runUntil(stop);
  if (ended) ++state.frame;
  if (log != nullptr) log->end = state.reached();
  return ended;
}

}  // namespace qixlab
