// The program in a window of a real X server, worked by real key events.
#pragma once

#include <sstream>

#include "tests/frontend/play/support.h"

namespace qixlab::play_test {

class KeyedWindow : public testing::Test {
 protected:
  void SetUp() override {
    REQUIRE_PROGRAM("Xvfb");
    REQUIRE_PROGRAM("xdotool");
    display_.emplace();
  }

  // Paused, so that stepping puts each key on a known frame however busy the machine is.
  void launch() { launch({QIXLAB_PROGRAM, "--paused", "--record", recording_}); }

  void launch(const std::vector<std::string>& command) {
    program_.emplace(command, home_.options(display_->name()));
    ASSERT_TRUE(eventually([&] { return !(window_ = xdotool("search --name paused")).empty(); }))
        << program_->messages();
    window_.pop_back();
    xdotool("windowmove " + window_ + " 0 0 windowfocus --sync " + window_ + " mousemove 1279 767");
  }

  std::string xdotool(const std::string& words) const {
    std::vector<std::string> command{"xdotool"};
    std::istringstream stream(words);
    for (std::string word; stream >> word;) command.push_back(word);
    return runProgram(command, home_.options(display_->name())).out;
  }

  // From the title; -1 while the game runs.
  int pausedAt() const {
    const std::string title = xdotool("getwindowname " + window_);
    const size_t at = title.find("frame ");
    return at == std::string::npos ? -1 : std::stoi(title.substr(at + 6));
  }

  void step(int frames) {
    const int target = pausedAt() + frames;
    xdotool("key --delay 1 --repeat " + std::to_string(frames) + " period");
    ASSERT_TRUE(eventually([&] { return pausedAt() == target; })) << pausedAt() << ", not " << target;
  }

  void stepHolding(const std::string& keys, int frames) {
    xdotool("keydown " + keys);
    step(frames);
    xdotool("keyup " + keys);
  }

  // The marker moves a pixel a frame, so the box is 60 by 36 with its walls.
  static constexpr int kInside = 59 * 35;
  void closeABox() {
    step(120);
    stepHolding("5", 6);
    step(54);
    stepHolding("1", 6);
    step(54);
    xdotool("keydown Control_L");
    stepHolding("Up", 36);
    stepHolding("Right", 60);
    stepHolding("Down", 38);
    xdotool("keyup Control_L");
    step(26);
  }

  // Of the picture, as the window shows it.
  int pixelsOfColour(const PixelRect& picture, uint32_t colour) const {
    const Image shown = display_->grab(picture);
    int count = 0;
    for (int y = 0; y < kScreenSize; ++y) {
      for (int x = 0; x < kScreenSize; ++x) {
        count +=
            shown.at((2 * x + 1) * shown.width / 512, (2 * y + 1) * shown.height / 512) == colour ? 1 : 0;
      }
    }
    return count;
  }

  int quit() {
    xdotool("key Escape");
    return program_->wait();
  }

  ScratchHome home_;
  std::string recording_ = home_.folder / "game.replay";
  std::optional<VirtualDisplay> display_;
  std::optional<Process> program_;
  std::string window_;
};

}  // namespace qixlab::play_test
