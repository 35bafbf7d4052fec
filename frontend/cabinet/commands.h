// Everything that a key or a controller button can be bound to.
#pragma once

#include <span>
#include <string_view>

#include "core/board/controls.h"

namespace qixlab {

enum class Hotkey : uint8_t {
  None,
  Help,
  Quit,
  Reset,
  Pause,
  Step,
  StepBack,
  Rewind,
  FastForward,
  SlowMotion,
  SaveState,
  NextSlot,
  LoadState,
  Screenshot,
  RecordVideo,
  FullScreen,
  Overlay,
  NextView,
  Grid,
  PauseOnCapture
};

// Either one of the cabinet's switches or a hotkey.
struct PlayCommand {
  std::string_view name;  // in the settings file
  std::string_view label;
  std::string_view defaultInputs;
  Controls control = 0;
  Hotkey hotkey = Hotkey::None;
};

// The cabinet's switches, then the hotkeys.
std::span<const PlayCommand> playCommands();

// Null if there is none of that name.
const PlayCommand* findPlayCommand(std::string_view name);

}  // namespace qixlab
