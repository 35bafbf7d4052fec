// Decides who runs when. The data CPU leads. The video CPU and the sound board follow, and are brought up to
// date only where the data CPU could see them or be seen. The 6809s also meet when the CRTC starts a line,
// unless the data CPU is asleep or the frame is assumed to be calm (see calm_spell.h).
//
// Meetings are what costs time, so each one also finds out for how long the follower will stay quiet: the
// video CPU by running ahead (see processor.h), and the 6802 by a trial run or a guess. Until then there is
// no other. The data CPU's writes to shared RAM mostly need none at all (see shared_write_queue.h).
#pragma once

#include <algorithm>
#include <limits>

#include "core/board/processor.h"

namespace qixlab {

template <LogDetail kDetail>
class Scheduler {
 public:
  Scheduler(Hardware& hardware, FrameLog* log)
      : hardware_(hardware),
        state_(hardware.state),
        log_(log),
        stealsCycles_(hardware.state.rules().sharedRamStealsCycles),
        assumesCalm_(hardware.assumesCalm),
        video_(hardware, VideoPort{*this, hardware.state}, log),
        data_(hardware, DataPort{*this, hardware.state}, log) {}

  void runFrame() { runUntil(std::numeric_limits<Cycles>::max()); }

  // Runs through the cycle `stop`, or to the end of the frame if that comes first. True at the frame's end.
  bool runUntil(Cycles stop) {
    const bool ended = runStretches(stop);
    video_.storeFlags();
    data_.storeFlags();
    return ended;
  }

 private:
  bool runStretches(Cycles stop) {
    const VideoState& video = state_.video;
    const auto frameEnd = [&] {
      return std::min(hardware_.display.pictureEnd(), state_.now + kLongestFrame);
    };
    Cycles now = state_.reached();
    // The data CPU runs ahead, so an end that a CRTC write brings forward is seen only where the CPUs meet.
    Cycles plannedEnd = state_.inFrame() ? state_.stop.plannedEnd : std::max(frameEnd(), now + 1);
    while (now < stop) {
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
        if (assumesCalm_ && video.nextLine != VideoState::kNever && plannedEnd == frameEnd())
          now = nextEvent();
        runBothThrough(now);
      }
      if (now != video.nextLine && now != plannedEnd) continue;
      if (now == video.nextLine) startLine();
      plannedEnd = frameEnd();
      if (now < plannedEnd) continue;
      finishFrame(now);
      return true;
    }
    hardware_.sound.runThrough(now);
    hardware_.sound.mixer.mixChanges();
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
      scheduler.meetOthers(address, now);
      return scheduler.hardware_.readAsData(address, now);
    }
    void write(uint16_t address, uint8_t value, Cycles now) {
      scheduler.meetOthers(address, now);
      if (scheduler.video_.hasReadEarly(address, now)) [[unlikely]]
        scheduler.takeVideoBack(now);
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
    const SoundBoard& sound = hardware_.sound;
    const bool awaitsInterrupt =
        cpu.registers.sleep == M6809State::Sleep::Sync || cpu.registers.sleep == M6809State::Sleep::Cwai;
    return awaitsInterrupt && cpu.now < limit && cpu.pendingWriteCount == 0 && !dataHeeds(line::kFirq) &&
           !sound.canInterruptData(cpu.now) && !sound.dataIrq(cpu.now);
  }

  void runBothThrough(Cycles now) {
    stretchEnd_ = now;
    doubtVideoIsQuiet();
    data_.runThrough(now);
    video_.runThrough(now);
    hardware_.sharedWrites.landAll();
    if (assumesCalm_) hardware_.display.startLinesBefore(now);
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
    hardware_.sound.stopPresuming();
    hardware_.sound.mixer.mixThrough(now);
    state_.now = now;
    state_.stop = {};
  }

  void startLine() {
    hardware_.display.startLine();
    hardware_.sound.setVsync(state_.video.crtc.vsync());
  }

  // Stolen cycles would move whatever the video CPU had done ahead of time.
  void runVideoThrough(Cycles now) {
    video_.runThrough(now, stealsCycles_ ? now : stretchEnd_);
    hardware_.sharedWrites.landAll();
    videoQuietThrough_ = video_.quietThrough();
    if (!stealsCycles_) data_.useSharedRamFreely(video_.lastEarlyRead(), videoQuietThrough_ + 1);
  }
  void awaitVideo(Cycles now) {
    if (now > videoQuietThrough_) runVideoThrough(now);
  }

  // Before an access by the data CPU, which goes first in a tie.
  void meetOthers(uint16_t address, Cycles now) {
    if (block::of(address) == block::kSharedRam) {
      stealsCycles_ ? stealVideoCycle(now) : awaitVideo(now - 1);
    } else if (block::of(address) == block::kFirq) {
      (address & 1) != 0 ? awaitVideo(now - 1) : prepareVideoForFirq(now);
    } else if (block::of(address) == block::kSoundPia) {
      if (!assumesCalm_) awaitVideo(now - 1);  // it drives the screen flip
      soundQuietThrough_ = 0;
      soundTrial_ = kShortestSoundTrial;
      data_.heedInterrupts();
    }
  }

  // An instruction that starts in the cycle of a FIRQ strobe has not seen it.
  void prepareVideoForFirq(Cycles now) {
    runVideoThrough(now);
    doubtVideoIsQuiet();
  }

  // The data CPU is about to change a byte that the video CPU has read too early.
  [[gnu::noinline]] void takeVideoBack(Cycles now) {
    video_.takeBackAction();
    video_.runThrough(now - 1);
    doubtVideoIsQuiet();
  }

  void doubtVideoIsQuiet() {
    videoQuietThrough_ = 0;
    data_.useSharedRamFreely(stealsCycles_ ? VideoState::kNever : video_.lastEarlyRead(), 0);
    data_.heedInterrupts();
  }

  [[gnu::noinline]] void stealVideoCycle(Cycles now) {
    video_.runThrough(now - 1);
    video_.loseCycle();
    if constexpr (kDetail != LogDetail::None) {
      log_->stolen.push_back(now);
      // The instruction in progress has logged its later accesses already.
      std::vector<Access>& accesses = log_->of(CpuId::Video).accesses;
      for (auto late = accesses.rbegin(); late != accesses.rend() && late->stamp >= now; ++late)
        ++late->stamp;
    }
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
    if (assumesCalm_ && hardware_.sound.presumeQuiet(now)) {
      soundQuietThrough_ = VideoState::kNever;
      return;
    }
    soundQuietThrough_ = hardware_.sound.quietThrough(now, now + soundTrial_);
    soundTrial_ = std::min(2 * soundTrial_, kLongestSoundTrial);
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

  // The data CPU's next use of the PIA wastes the rest of a trial, so they grow while it makes none.
  static constexpr Cycles kShortestSoundTrial = 16;
  static constexpr Cycles kLongestSoundTrial = 512;

  Hardware& hardware_;
  BoardState& state_;
  FrameLog* log_;
  bool stealsCycles_;
  bool assumesCalm_;
  Cycles stretchEnd_ = 0;  // where the 6809s are next due to stop together
  Cycles videoQuietThrough_ = 0;
  Cycles soundQuietThrough_ = 0;
  Cycles soundTrial_ = kShortestSoundTrial;
  bool dataAwaitsFirq_ = false;
  bool videoRunsAlone_ = false;
  Processor<VideoPort, kDetail> video_;
  Processor<DataPort, kDetail> data_;
};

}  // namespace qixlab
