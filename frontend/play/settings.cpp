#include "frontend/play/settings.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/io/word_lines.h"

namespace qixlab {
namespace {

constexpr std::string_view kSettingsHeader = "qixlab-settings";
constexpr std::string_view kSettingsVersion = "1";

// "bind COMMAND INPUT...". `owners` has the inputs that earlier lines gave away.
void parseBindLine(const WordLines& lines, Bindings& bindings,
                   std::map<std::string, const PlayCommand*>& owners) {
  const std::vector<std::string>& words = lines.words();
  if (words.size() < 2) lines.fail("bind takes a command and then its keys");
  const PlayCommand* command = findPlayCommand(words[1]);
  if (command == nullptr) lines.fail(quotedWord(words[1]) + " is not a command");
  const std::vector<std::string> inputs(words.begin() + 2, words.end());
  for (const std::string& input : inputs) {
    if (!isKnownInput(input)) lines.fail(quotedWord(input) + " is not a key or a controller input");
    const PlayCommand* owner = owners.emplace(input, command).first->second;
    if (owner != command)
      lines.fail(fmt::format("{} is already bound to {}", quotedWord(input), owner->name));
  }
  bindings.assign(*command, inputs);
}

int parseOptionValue(const WordLines& lines, const PlayOption& option) {
  const std::string& word = lines.words()[1];
  if (option.isSwitch()) {
    if (word != "on" && word != "off")
      lines.fail(fmt::format("{} is on or off, not {}", option.name, quotedWord(word)));
    return word == "on" ? 1 : 0;
  }
  const int value = static_cast<int>(lines.number(word, option.most, "a number"));
  if (value < option.least) lines.fail(fmt::format("{} is at least {}", option.name, option.least));
  return value;
}

void parseOptionLine(const WordLines& lines, PlaySettings& settings) {
  const std::vector<std::string>& words = lines.words();
  const auto option = std::ranges::find(playOptions(), words[0], &PlayOption::name);
  const bool isHeader = words[0] == kSettingsHeader;
  if (!isHeader && option == playOptions().end()) lines.fail(quotedWord(words[0]) + " is not a setting");
  if (words.size() != 2) lines.fail(quotedWord(words[0]) + " takes one value");
  if (!isHeader) {
    settings.*option->value = parseOptionValue(lines, *option);
  } else if (words[1] != kSettingsVersion) {
    lines.fail(
        fmt::format("this qixlab reads settings format {}, not {}", kSettingsVersion, quotedWord(words[1])));
  }
}

}  // namespace

std::string PlayOption::valueText(const PlaySettings& settings) const {
  if (isSwitch()) return settings.*value != 0 ? "on" : "off";
  return std::to_string(settings.*value);
}

std::span<const PlayOption> playOptions() {
  static constexpr PlayOption kOptions[] = {
      {"overlay", "Overlay", &PlaySettings::overlay},
      {"full-screen", "Full screen", &PlaySettings::fullScreen},
      {"square-pixels", "Square pixels, not 3:4", &PlaySettings::squarePixels},
      {"scan-lines", "Scan lines", &PlaySettings::scanLines},
      {"vsync", "Wait for the display (vsync)", &PlaySettings::vsync},
      {"pause-on-capture", "Pause on each capture", &PlaySettings::pauseOnCapture},
      {"run-ahead", "Run-ahead, frames", &PlaySettings::runAhead, 0, 2},
      {"volume", "Volume, %", &PlaySettings::volume, 0, 100, 10},
      {"sound-buffer", "Sound buffer, ms", &PlaySettings::soundBufferMs, 40, 250, 10},
  };
  return kOptions;
}

PlaySettings parseSettings(std::string_view text, const std::string& name) {
  PlaySettings settings;
  std::map<std::string, const PlayCommand*> owners;
  for (WordLines lines(text, name); lines.next();) {
    if (lines.words()[0] == "bind") {
      parseBindLine(lines, settings.bindings, owners);
    } else {
      parseOptionLine(lines, settings);
    }
  }
  return settings;
}

std::string formatSettings(const PlaySettings& settings) {
  std::string text = fmt::format("{} {}\n", kSettingsHeader, kSettingsVersion);
  for (const PlayOption& option : playOptions()) {
    text += fmt::format("{} {}\n", option.name, option.valueText(settings));
  }
  for (const PlayCommand& command : playCommands()) {
    text += fmt::format("bind {}", command.name);
    for (const std::string& input : settings.bindings.inputsOf(command)) text.append(" ").append(input);
    text += '\n';
  }
  return text;
}

}  // namespace qixlab
