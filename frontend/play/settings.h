// The player's preferences. docs/playing.md describes the text.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "frontend/play/bindings.h"

namespace qixlab {

inline constexpr size_t kSettingsFileLimit = 1 << 20;

// A switch is 0 or 1.
struct PlaySettings {
  int overlay = 1;
  int fullScreen = 0;
  int squarePixels = 0;
  int scanLines = 0;
  int vsync = 0;
  int pauseOnCapture = 0;
  int runAhead = 0;
  int volume = 80;
  int soundBufferMs = 60;
  Bindings bindings;

  bool operator==(const PlaySettings&) const = default;
};

struct PlayOption {
  std::string_view name;
  std::string_view label;
  int PlaySettings::*value;
  int least = 0;
  int most = 1;
  int step = 1;

  bool isSwitch() const { return most == 1; }
  std::string valueText(const PlaySettings& settings) const;
};

std::span<const PlayOption> playOptions();

// A line with a mistake is reported and left out. Throws InputError if the text is of another format.
PlaySettings parseSettings(std::string_view text, const std::string& name,
                           const std::function<void(const std::string&)>& onMistake = {});
std::string formatSettings(const PlaySettings& settings);
// Makes the same change to `text`, and leaves its other lines and its comments as they are.
std::string editSettings(std::string text, const std::string& name, const PlaySettings& before,
                         const PlaySettings& after);

}  // namespace qixlab
