#include "frontend/play/settings.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/io/files.h"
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
    if (const auto owner = owners.find(input); owner != owners.end() && owner->second != command)
      lines.fail(fmt::format("{} is already bound to {}", quotedWord(input), owner->second->name));
  }
  for (const std::string& input : inputs) owners[input] = command;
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
  if (option == playOptions().end()) lines.fail(quotedWord(words[0]) + " is not a setting");
  if (words.size() != 2) lines.fail(quotedWord(words[0]) + " takes one value");
  settings.*option->value = parseOptionValue(lines, *option);
}

std::string optionLine(const PlayOption& option, const PlaySettings& settings) {
  return fmt::format("{} {}", option.name, option.valueText(settings));
}

std::string bindLine(const PlayCommand& command, const PlaySettings& settings) {
  std::string line = fmt::format("bind {}", command.name);
  for (const std::string& input : settings.bindings.inputsOf(command)) line.append(" ").append(input);
  return line;
}

// What a line sets, such as "volume" or "bind up".
std::string subjectOfSetting(std::string_view line) {
  WordLines lines(line, {});
  if (!lines.next()) return {};
  const std::vector<std::string>& words = lines.words();
  return words[0] == "bind" && words.size() > 1 ? "bind " + words[1] : words[0];
}

// Puts `setting` in place of the words of each line with its subject, or else at the end.
void putSetting(std::string& text, const std::string& setting) {
  const std::string subject = subjectOfSetting(setting);
  bool found = false;
  for (size_t start = text.starts_with("\xEF\xBB\xBF") ? 3 : 0; start < text.size();) {
    const std::string line = text.substr(start, text.find_first_of("#\r\n", start) - start);
    if (subjectOfSetting(line) == subject) {
      text.replace(start, line.find_last_not_of(" \t") + 1, setting);
      found = true;
    }
    start = std::min(text.find_first_of("\r\n", start), text.size()) + 1;
  }
  if (found) return;
  const char* ending = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
  text.append(text.empty() || text.ends_with('\n') ? "" : ending).append(setting).append(ending);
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

PlaySettings parseSettings(std::string_view text, const std::string& name,
                           const std::function<void(const std::string&)>& onMistake) {
  PlaySettings settings;
  std::map<std::string, const PlayCommand*> owners;
  for (WordLines lines(text, name); lines.next();) {
    const std::vector<std::string>& words = lines.words();
    if (words[0] == kSettingsHeader) {
      if (words.size() == 1 || words[1] == kSettingsVersion) continue;
      lines.fail(fmt::format("this qixlab reads settings format {}, not {}", kSettingsVersion,
                             quotedWord(words[1])));
    }
    try {
      words[0] == "bind" ? parseBindLine(lines, settings.bindings, owners) : parseOptionLine(lines, settings);
    } catch (const InputError& mistake) {
      if (onMistake) onMistake(std::string(mistake.what()) + "; that line is ignored");
    }
  }
  return settings;
}

std::string formatSettings(const PlaySettings& settings) {
  std::string text = fmt::format("{} {}\n", kSettingsHeader, kSettingsVersion);
  for (const PlayOption& option : playOptions()) text += optionLine(option, settings) + '\n';
  for (const PlayCommand& command : playCommands()) text += bindLine(command, settings) + '\n';
  return text;
}

std::string editSettings(std::string text, const std::string& name, const PlaySettings& before,
                         const PlaySettings& after) {
  const PlaySettings stored = parseSettings(text, name);
  for (const PlayOption& option : playOptions()) {
    if (after.*option.value != before.*option.value) putSetting(text, optionLine(option, after));
  }
  PlaySettings wanted = stored;
  for (const PlayCommand& command : playCommands()) {
    const std::vector<std::string>& inputs = after.bindings.inputsOf(command);
    if (inputs != before.bindings.inputsOf(command)) wanted.bindings.assign(command, inputs);
  }
  for (const PlayCommand& command : playCommands()) {
    if (bindLine(command, wanted) != bindLine(command, stored)) putSetting(text, bindLine(command, wanted));
  }
  // A line that was ignored, or overruled by a later one, may now claim one of those inputs.
  if (parseSettings(text, name).bindings != wanted.bindings) {
    for (const PlayCommand& command : playCommands()) putSetting(text, bindLine(command, wanted));
  }
  return text;
}

}  // namespace qixlab
