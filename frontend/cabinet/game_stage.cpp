#include "frontend/cabinet/game_stage.h"

#include "core/helix/roms.h"

namespace qixlab {

bool settingsAreLocked(const BoardState& state) {
  return state.rules().doorGuardsNvram && (state.controls & control::kDoor) == 0;
}

int helixVariable(const Runner& runner, std::string_view name) {
  const auto address = runner.program().symbols(CpuId::Data)->findSymbol(name);
  return address ? runner.board().peek(CpuId::Data, static_cast<uint16_t>(*address)) : 0;
}

GameStage helixStage(const Runner& runner) {
  const std::shared_ptr<const Assembly> symbols = runner.program().symbols(CpuId::Data);
  if (!symbols || !symbols->findSymbol("MODE_MENU") || !isHelix(runner.program())) return GameStage::Unknown;
  const auto isSet = [&](const char* name) { return helixVariable(runner, name) != 0; };
  const int mode = helixVariable(runner, "mode");
  if (symbols->findSymbol("MODE_MENU") == mode) {
    constexpr int64_t kBootFrames = 40;  // which it spends in that mode, to ignore the switches
    if (runner.frames() < kBootFrames) return GameStage::WantsCoin;
    return settingsAreLocked(runner.board().state()) ? GameStage::LockedMenu : GameStage::Menu;
  }
  if (symbols->findSymbol("MODE_GAME") != mode)
    return isSet("credits") || isSet("free_play") ? GameStage::WantsStart : GameStage::WantsCoin;
  if (isSet("menu_question")) return GameStage::AskingToEnd;
  return isSet("cocktail") && isSet("player_number") ? GameStage::SecondPanel : GameStage::Playing;
}

}  // namespace qixlab
