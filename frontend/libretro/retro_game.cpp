#include "frontend/libretro/retro_game.h"

#include <algorithm>

#include "core/helix/roms.h"
#include "core/io/files.h"
#include "frontend/cabinet/four_way_gate.h"

namespace qixlab {
namespace {

constexpr const char* kStateName = "the save state";

// Even a state that does not compress leaves room for its header and the buttons.
static_assert(sizeof(BoardState) + 1024 < RetroGame::kStateBytes);

}  // namespace

RetroGame::RetroGame(Program program, const RetroOptions& options) {
  setup_.program = std::move(program);
  restart(options);
}

void RetroGame::restart(const RetroOptions& options) {
  setup_.timing = options.timing;
  setup_.fill.reset();
  if (options.fill && isHelix(setup_.program) &&
      hasFill(*setup_.program.symbols(CpuId::Video), *options.fill))
    setup_.fill = FillChoice{.strategy = *options.fill};
  game_.reset();
  held_ = 0;
}

LiveGame& RetroGame::game() {
  if (!game_) {
    powerOnWith(setup_, saveRam_);
    publishRam(game_.emplace(setup_, saveRam_));
  }
  const bool newSaveRam = saveRam_ != game_->earned();
  if (!newSaveRam && systemRam_ == SystemRam::of(game_->board().state())) return *game_;
  SaveSlot running = game_->runner().save();
  systemRam_.writeTo(running.state.board);
  if (newSaveRam) {
    powerOnWith(setup_, saveRam_);
    running.state.board.nvram = setup_.nvram;
    game_.emplace(setup_, saveRam_);
  }
  game_->load(running, kStateName);
  publishRam(*game_);
  return *game_;
}

void RetroGame::publishRam(const LiveGame& game) {
  saveRam_ = game.earned();
  systemRam_ = SystemRam::of(game.board().state());
}

const Board& RetroGame::runFrame(Controls held) {
  LiveGame& live = game();
  const BoardState& state = live.board().state();
  // A door that starts open stays so until its button has been pressed.
  const bool ajar =
      state.frame == 0 ? doorStartsOpen(setup_) : (state.controls & ~held_ & control::kDoor) != 0;
  live.advance(FourWayGate{held_, state.controls}.pass(held) | (ajar ? control::kDoor : 0));
  held_ = held;
  publishRam(live);
  return live.board();
}

void RetroGame::saveState(std::span<uint8_t, kStateBytes> bytes) {
  const std::string state = encodeSaveState(game().runner().save().state);
  std::fill(std::ranges::copy(asBytes(state), bytes.begin()).out, bytes.end(), 0);
  for (size_t i = 0; i < sizeof held_; ++i) bytes.last<sizeof held_>()[i] = held_ >> (8 * i);
}

void RetroGame::loadState(std::span<const uint8_t, kStateBytes> bytes) {
  LiveGame& live = game();
  live.load({{}, decodeSaveState(asText(bytes), kStateName)}, kStateName);
  held_ = 0;
  for (size_t i = 0; i < sizeof held_; ++i) held_ |= Controls{bytes.last<sizeof held_>()[i]} << (8 * i);
  publishRam(live);
}

}  // namespace qixlab
