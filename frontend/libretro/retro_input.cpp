#include "frontend/libretro/retro_input.h"

#include <vector>

#include "frontend/cabinet/four_way_gate.h"

namespace qixlab {
namespace {

struct PadButton {
  unsigned port;
  unsigned id;
  Controls controls;
  const char* label;
};

constexpr PadButton kPadButtons[] = {
    {0, RETRO_DEVICE_ID_JOYPAD_UP, control::kUp, "Up"},
    {0, RETRO_DEVICE_ID_JOYPAD_DOWN, control::kDown, "Down"},
    {0, RETRO_DEVICE_ID_JOYPAD_LEFT, control::kLeft, "Left"},
    {0, RETRO_DEVICE_ID_JOYPAD_RIGHT, control::kRight, "Right"},
    {0, RETRO_DEVICE_ID_JOYPAD_B, control::kFast, "Fast draw"},
    {0, RETRO_DEVICE_ID_JOYPAD_A, control::kSlow, "Slow draw"},
    {0, RETRO_DEVICE_ID_JOYPAD_SELECT, control::kCoin1, "Coin"},
    {0, RETRO_DEVICE_ID_JOYPAD_START, control::kStart1, "Start, 1 player"},
    {0, RETRO_DEVICE_ID_JOYPAD_X, control::kStart2, "Start, 2 players"},
    {0, RETRO_DEVICE_ID_JOYPAD_R, control::kTestUp, "Next fill (slew up)"},
    {0, RETRO_DEVICE_ID_JOYPAD_L, control::kTestDown, "Previous fill (slew down)"},
    {0, RETRO_DEVICE_ID_JOYPAD_R2, control::kTestAdvance, "Operator menu (test advance)"},
    {0, RETRO_DEVICE_ID_JOYPAD_L2, control::kTestNext, "Next menu line (test next)"},
    {0, RETRO_DEVICE_ID_JOYPAD_L3, control::kDoor, "Coin door open (hold)"},
    {1, RETRO_DEVICE_ID_JOYPAD_UP, onEitherPanel(control::kUp), "Up"},
    {1, RETRO_DEVICE_ID_JOYPAD_DOWN, onEitherPanel(control::kDown), "Down"},
    {1, RETRO_DEVICE_ID_JOYPAD_LEFT, onEitherPanel(control::kLeft), "Left"},
    {1, RETRO_DEVICE_ID_JOYPAD_RIGHT, onEitherPanel(control::kRight), "Right"},
    {1, RETRO_DEVICE_ID_JOYPAD_B, onEitherPanel(control::kFast), "Fast draw"},
    {1, RETRO_DEVICE_ID_JOYPAD_A, onEitherPanel(control::kSlow), "Slow draw"},
    {1, RETRO_DEVICE_ID_JOYPAD_SELECT, control::kCoin2, "Coin"},
    {1, RETRO_DEVICE_ID_JOYPAD_START, control::kStart2, "Start, 2 players"},
};

}  // namespace

void describeRetroInputs(retro_environment_t environment) {
  std::vector<retro_input_descriptor> descriptors;
  for (const PadButton& button : kPadButtons)
    descriptors.push_back({button.port, RETRO_DEVICE_JOYPAD, 0, button.id, button.label});
  descriptors.push_back({});
  environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors.data());
}

Controls readRetroPads(retro_input_state_t state) {
  Controls held = 0;
  for (const PadButton& button : kPadButtons) {
    if (state(button.port, RETRO_DEVICE_JOYPAD, 0, button.id) != 0) held |= button.controls;
  }
  return held;
}

}  // namespace qixlab
