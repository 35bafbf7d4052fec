#include "frontend/debug/game_window.h"

#include <fmt/format.h>

#include <thread>
#include <utility>

#include "core/io/files.h"
#include "frontend/play/user_files.h"

namespace qixlab::debug {
namespace {

PlaySettings settingsBesideAnEditor() {
  const std::filesystem::path path = UserFiles::fromEnvironment().settings();
  PlaySettings settings = std::filesystem::exists(path)
                              ? parseSettings(readFile(path, kSettingsFileLimit), path.string(), warn)
                              : PlaySettings{};
  settings.overlay = settings.fullScreen = 0;
  return settings;
}

}  // namespace

GameWindow::GameWindow(Debugger& debugger, const RunSetup& setup)
    : debugger_(debugger),
      name_(setup.program.name()),
      settings_(settingsBesideAnEditor()),
      window_(settings_),
      recordedFrames_(setup.replay.length()) {
  speaker_.configure(settings_.soundBufferMs, settings_.volume);
  panel_.setDoor(doorStartsOpen(setup));
  standStill();
}

void GameWindow::draw() {
  window_.clear();
  window_.draw(*picture_, window_.layout(settings_).picture, settings_.scanLines != 0);
  window_.present();
}

void GameWindow::handleEvents() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    closed_ = closed_ || event.type == SDL_QUIT;
    if (event.type == SDL_WINDOWEVENT) draw();
    for (const InputEvent& input : devices_.translate(event)) {
      const PlayCommand* command = settings_.bindings.commandOf(input.input);
      if (!input.down) panel_.release(input);
      if (!input.down || input.repeat || command == nullptr) continue;
      panel_.press(input, *command);
      pauseAsked_ = pauseAsked_ || command->hotkey == Hotkey::Pause;
    }
  }
}

bool GameWindow::takePause() {
  handleEvents();
  return std::exchange(pauseAsked_, false);
}

bool GameWindow::play(const Frame& frame) {
  History& history = debugger_.history();
  const int64_t next = frame.number() + 1;
  // Just after a stop, a frame or two come from memory, and have no picture.
  if (history.runner().frames() == next) {
    *picture_ = history.runner().board().picture();
    speaker_.play(history.runner().board().sound());
    window_.setTitle(name_ + " - qixlab debugger");
    if (Pacer::Clock::now() < pacer_.due() || next % 4 == 0) draw();
  }
  std::this_thread::sleep_until(pacer_.due());
  pacer_.takeFrame(Pacer::Clock::now());
  handleEvents();

  const Controls controls = panel_.nextFrame();
  const bool takesOver = !live_ && ((controls & ~control::kDoor) != 0 || next >= recordedFrames_);
  live_ = live_ || takesOver;
  if (takesOver || (live_ && controls != history.runner().controlsAt(next)))
    history.holdControls(next, controls);
  if (live_) recordedFrames_ = next + 1;
  return !pauseAsked_ && !closed_;
}

void GameWindow::standStill() {
  speaker_.fallSilent();
  *picture_ = debugger_.now().picture();
  window_.setTitle(
      fmt::format("{} - stopped in frame {} - qixlab debugger", name_, debugger_.now().frame().number()));
  draw();
}

}  // namespace qixlab::debug
