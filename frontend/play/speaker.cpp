#include "frontend/play/speaker.h"

#include <SDL.h>
#include <fmt/format.h>

#include <utility>

#include "frontend/setup/setup.h"

namespace qixlab {

Speaker::Speaker() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open();
  if (device_ == 0) warn(fmt::format("playing without sound: {}", SDL_GetError()));
}

void Speaker::open() {
  SDL_AudioSpec wanted{};
  wanted.freq = kSampleRate;
  wanted.format = AUDIO_S16SYS;
  wanted.channels = 2;
  wanted.samples = SoundBuffer::kDeviceBlock;
  wanted.callback = fill;
  wanted.userdata = this;
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) driver_ = SDL_GetCurrentAudioDriver();
}

void Speaker::reopenIfGone() {
  if (driver_.empty() || SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED) return;
  const auto now = std::chrono::steady_clock::now();
  if (now < nextTry_) return;
  nextTry_ = now + std::chrono::seconds(1);
  SDL_CloseAudioDevice(std::exchange(device_, 0));
  fallSilent();
  // Starting the driver again also connects it to a sound server that has restarted.
  if (SDL_AudioInit(driver_.c_str()) == 0) open();
  SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::configure(int bufferMs, int volumePercent) {
  {
    const std::lock_guard lock(mutex_);
    buffer_.configure(bufferMs, volumePercent);
  }
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

void Speaker::play(std::span<const StereoSample> samples) {
  reopenIfGone();
  const std::lock_guard lock(mutex_);
  if (device_ != 0) buffer_.push(samples);
}

void Speaker::fallSilent() {
  const std::lock_guard lock(mutex_);
  buffer_.endStream();
}

std::string Speaker::report() {
  if (device_ == 0) return "no device";
  const std::lock_guard lock(mutex_);
  return fmt::format("{}, {} underruns, {} overflows", SDL_GetCurrentAudioDriver(), buffer_.underruns(),
                     buffer_.overflows());
}

void Speaker::fill(void* speaker, uint8_t* bytes, int size) {
  Speaker& self = *static_cast<Speaker*>(speaker);
  const std::lock_guard lock(self.mutex_);
  self.buffer_.pull({reinterpret_cast<StereoSample*>(bytes), size / sizeof(StereoSample)});
}

}  // namespace qixlab
