// The functions that a libretro front end calls. docs/retroarch.md is the manual.
#include <libretro.h>

#include <memory>

#include "core/helix/roms.h"
#include "core/io/files.h"
#include "frontend/libretro/retro_game.h"
#include "frontend/libretro/retro_input.h"
#include "frontend/setup/programs.h"

namespace qixlab {
namespace {

struct RetroHost {
  retro_environment_t environment = nullptr;
  retro_video_refresh_t showPicture = nullptr;
  retro_audio_sample_batch_t playSound = nullptr;
  retro_input_poll_t pollInput = nullptr;
  retro_input_state_t inputState = nullptr;
  bool rotates = false;
};

RetroHost host;
std::unique_ptr<RetroGame> game;

void reportToHost(const std::string& text) {
  constexpr unsigned kShownFrames = 360;
  if (retro_log_callback logger{}; host.environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger))
    logger.log(RETRO_LOG_ERROR, "qixlab: %s\n", text.c_str());
  retro_message message{text.c_str(), kShownFrames};
  host.environment(RETRO_ENVIRONMENT_SET_MESSAGE, &message);
}

// No exception may reach the front end, which is C.
template <class Action>
bool succeeds(Action action) {
  try {
    action();
    return true;
  } catch (const std::exception& error) {
    reportToHost(describeError(error));
    return false;
  }
}

void showOnHost(const Picture& picture) {
  static Picture turned;
  if (!host.rotates) {
    for (int y = 0; y < kScreenSize; ++y) {
      for (int x = 0; x < kScreenSize; ++x) turned.raster[y * kScreenSize + x] = picture.at(x, y);
    }
  }
  host.showPicture((host.rotates ? picture : turned).raster.data(), kScreenSize, kScreenSize,
                   kScreenSize * sizeof(uint32_t));
}

void playOnHost(std::span<const StereoSample> sound) {
  while (!sound.empty()) {
    const size_t taken = host.playSound(&sound.front().left, sound.size());
    if (taken == 0) return;
    sound = sound.subspan(std::min(taken, sound.size()));
  }
}

}  // namespace
}  // namespace qixlab

using qixlab::game;
using qixlab::host;
using qixlab::RetroGame;

unsigned retro_api_version() { return RETRO_API_VERSION; }
void retro_init() {}
void retro_deinit() { game.reset(); }

void retro_set_environment(retro_environment_t environment) {
  host.environment = environment;
  bool startsWithoutContent = true;
  environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &startsWithoutContent);
  qixlab::declareRetroOptions(environment);
}
void retro_set_video_refresh(retro_video_refresh_t callback) { host.showPicture = callback; }
void retro_set_audio_sample(retro_audio_sample_t) {}
void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback) { host.playSound = callback; }
void retro_set_input_poll(retro_input_poll_t callback) { host.pollInput = callback; }
void retro_set_input_state(retro_input_state_t callback) { host.inputState = callback; }
void retro_set_controller_port_device(unsigned, unsigned) {}

// A set is a whole archive, and a split set needs the one beside it.
void retro_get_system_info(retro_system_info* info) {
  *info = {.library_name = "qixlab",
           .library_version = QIXLAB_VERSION,
           .valid_extensions = "zip|7z",
           .need_fullpath = true,
           .block_extract = true};
}

void retro_get_system_av_info(retro_system_av_info* info) {
  using namespace qixlab;
  *info = {{kScreenSize, kScreenSize, kScreenSize, kScreenSize, 3.0F / 4}, {kFrameRate, kSampleRate}};
}

unsigned retro_get_region() { return RETRO_REGION_NTSC; }

bool retro_load_game(const retro_game_info* content) {
  using namespace qixlab;
  return succeeds([&] {
    retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    if (!host.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format))
      throw std::runtime_error("this front end cannot show 32-bit pixels");
    Paths inputs;
    const bool named = content != nullptr && content->path != nullptr && *content->path != '\0';
    game = std::make_unique<RetroGame>(named ? loadProgram(content->path, inputs) : helixProgram(),
                                       readRetroOptions(host.environment));
    unsigned quarterTurnsLeft = 1;
    host.rotates = host.environment(RETRO_ENVIRONMENT_SET_ROTATION, &quarterTurnsLeft);
    describeRetroInputs(host.environment);
    describeRetroMemory(host.environment, game->systemRam());
  });
}

bool retro_load_game_special(unsigned, const retro_game_info*, size_t) { return false; }
void retro_unload_game() { game.reset(); }

void retro_reset() {
  qixlab::succeeds([] { game->restart(qixlab::readRetroOptions(host.environment)); });
}

void retro_run() {
  using namespace qixlab;
  host.pollInput();
  succeeds([] {
    const Board& board = game->runFrame(readRetroPads(host.inputState));
    showOnHost(board.picture());
    playOnHost(board.sound());
  });
}

size_t retro_serialize_size() { return RetroGame::kStateBytes; }

bool retro_serialize(void* data, size_t size) {
  return game && size >= RetroGame::kStateBytes && qixlab::succeeds([&] {
           game->saveState(std::span(static_cast<uint8_t*>(data), size).first<RetroGame::kStateBytes>());
         });
}

bool retro_unserialize(const void* data, size_t size) {
  return game && qixlab::succeeds([&] {
           if (size < RetroGame::kStateBytes) throw qixlab::InputError("the save state", "cut short");
           game->loadState(
               std::span(static_cast<const uint8_t*>(data), size).first<RetroGame::kStateBytes>());
         });
}

void* retro_get_memory_data(unsigned id) {
  if (game && id == RETRO_MEMORY_SYSTEM_RAM) return &game->systemRam();
  return game && id == RETRO_MEMORY_SAVE_RAM ? game->saveRam().data() : nullptr;
}

size_t retro_get_memory_size(unsigned id) {
  if (id == RETRO_MEMORY_SYSTEM_RAM) return sizeof(qixlab::SystemRam);
  return id == RETRO_MEMORY_SAVE_RAM ? sizeof(qixlab::Nvram) : 0;
}

void retro_cheat_reset() {}
void retro_cheat_set(unsigned, bool, const char*) {}
