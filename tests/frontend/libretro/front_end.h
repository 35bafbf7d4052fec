// The least that a libretro front end does, round the built core.
#pragma once

#include <libretro.h>
#include <uv.h>

#include <map>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/board/mixer.h"
#include "video/picture.h"

// One of the core's functions, by name.
#define CORE(name) ::qixlab::coreFunction<decltype(name)>(#name)

namespace qixlab {

template <class Function>
Function* coreFunction(const char* name) {
  static uv_lib_t library;
  static const bool kLoaded = uv_dlopen(QIXLAB_CORE, &library) == 0;
  void* found = nullptr;
  if (!kLoaded || uv_dlsym(&library, name, &found) != 0)
    throw std::runtime_error(std::string("the core lacks ") + name);
  return reinterpret_cast<Function*>(found);
}

class FrontEnd {
 public:
  FrontEnd() {
    current = this;
    CORE(retro_set_environment)([](unsigned command, void* data) { return current->answer(command, data); });
    CORE(retro_set_video_refresh)
    ([](const void* pixels, unsigned, unsigned, size_t) {
      std::copy_n(static_cast<const uint32_t*>(pixels), current->shown.raster.size(),
                  current->shown.raster.begin());
    });
    CORE(retro_set_audio_sample_batch)
    ([](const int16_t* samples, size_t count) {
      count = std::min<size_t>(count, 500);  // a front end may take a frame's sound in parts
      for (size_t i = 0; i < count; ++i) current->sound.push_back({samples[2 * i], samples[2 * i + 1]});
      return count;
    });
    CORE(retro_set_input_poll)([] {});
    CORE(retro_set_input_state)
    ([](unsigned port, unsigned, unsigned, unsigned id) -> int16_t {
      return port == 0 && current->buttons.contains(id) ? 1 : 0;
    });
    CORE(retro_init)();
  }
  FrontEnd(const FrontEnd&) = delete;
  FrontEnd& operator=(const FrontEnd&) = delete;
  ~FrontEnd() { deinit_(); }

  void run(int frames) {
    for (int i = 0; i < frames; ++i) {
      sound.clear();
      CORE(retro_run)();
    }
  }

  static std::string state() {
    std::string bytes(CORE(retro_serialize_size)(), '?');
    if (!CORE(retro_serialize)(bytes.data(), bytes.size())) throw std::runtime_error("no state");
    return bytes;
  }
  static bool restore(const std::string& bytes) {
    return CORE(retro_unserialize)(bytes.data(), bytes.size());
  }
  static Nvram& saveRam() { return *static_cast<Nvram*>(CORE(retro_get_memory_data)(RETRO_MEMORY_SAVE_RAM)); }

  bool canRotate = true;
  std::map<std::string, std::string> options;
  std::set<unsigned> buttons;

  Picture shown;
  std::vector<StereoSample> sound;
  unsigned rotation = 0;
  std::string message;
  std::map<std::string, std::string> declaredOptions;
  std::map<unsigned, std::string> buttonLabels;
  std::map<size_t, std::span<uint8_t>> memoryMap;

 private:
  bool answer(unsigned command, void* data) {
    switch (command) {
      case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT: return true;
      case RETRO_ENVIRONMENT_SET_ROTATION: rotation = *static_cast<unsigned*>(data); return canRotate;
      case RETRO_ENVIRONMENT_SET_MESSAGE: message = static_cast<retro_message*>(data)->msg; return true;
      case RETRO_ENVIRONMENT_SET_VARIABLES:
        for (auto* option = static_cast<retro_variable*>(data); option->key != nullptr; ++option)
          declaredOptions[option->key] = option->value;
        return true;
      case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS:
        for (auto* input = static_cast<retro_input_descriptor*>(data); input->description != nullptr; ++input)
          buttonLabels.emplace(input->id, input->description);
        return true;
      case RETRO_ENVIRONMENT_SET_MEMORY_MAPS: {
        const auto* map = static_cast<retro_memory_map*>(data);
        for (const retro_memory_descriptor& part : std::span(map->descriptors, map->num_descriptors))
          memoryMap[part.start] = {static_cast<uint8_t*>(part.ptr), part.len};
        return true;
      }
      case RETRO_ENVIRONMENT_GET_VARIABLE: {
        auto* option = static_cast<retro_variable*>(data);
        option->value = options[option->key].c_str();
        return true;
      }
      default: return false;
    }
  }

  static inline FrontEnd* current = nullptr;
  void (*deinit_)() = CORE(retro_deinit);
};

}  // namespace qixlab
