#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "frontend/play/sound_buffer.h"

namespace qixlab {

// The default sound device. Without one it warns and takes sound silently: nothing is paced by it.
// If the device goes, as when headphones are unplugged, it looks for the default one again each second.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  void configure(int bufferMs, int volumePercent);
  void play(std::span<const StereoSample> samples);
  void fallSilent();

  // The driver, and how often the buffer has run dry or over.
  std::string report();

 private:
  static void fill(void* speaker, uint8_t* bytes, int size);
  void open();
  void reopenIfGone();

  std::mutex mutex_;
  SoundBuffer buffer_;
  uint32_t device_ = 0;
  std::string driver_;  // empty if there never was a device
  std::chrono::steady_clock::time_point nextTry_;
};

}  // namespace qixlab
