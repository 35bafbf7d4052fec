#include "core/formats/replay.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <span>

#include "core/io/word_lines.h"

namespace qixlab {
namespace {

constexpr int kReplayVersion = 1;
constexpr size_t kNvramBytesPerLine = 32;

Controls parseControls(const WordLines& lines) {
  const std::span names = std::span(lines.words()).subspan(1);
  if (names.empty()) lines.fail("no controls after the frame number; write - for none");
  if (names.size() == 1 && names[0] == "-") return 0;
  Controls controls = 0;
  for (const std::string& name : names) {
    const auto known = std::ranges::find(kControlNames, name, &NamedControl::name);
    if (known == kControlNames.end()) lines.fail(quotedWord(name) + " is not a control");
    controls |= known->bit;
  }
  return controls;
}

void parseChange(const WordLines& lines, Replay& replay) {
  const int64_t frame = lines.number(lines.words()[0], kMostFrames - 1, "a frame number");
  if (frame < replay.length()) {
    lines.fail(fmt::format("frame {} does not come after frame {}", frame, replay.changes.back().frame));
  }
  replay.changes.push_back({frame, parseControls(lines)});
}

// "nvram OFFSET BYTE...", in hexadecimal. Bytes that no line gives are zero.
void parseNvramLine(const WordLines& lines, Replay& replay) {
  Nvram& nvram = replay.nvram ? *replay.nvram : replay.nvram.emplace();
  size_t at = lines.number(lines.words()[1], nvram.size() - 1, "an NVRAM offset", 16);
  for (const std::string& word : std::span(lines.words()).subspan(2)) {
    if (at == nvram.size()) lines.fail("the bytes run past the end of NVRAM");
    nvram[at++] = lines.number(word, 0xFF, "a byte", 16);
  }
}

void parseHeaderLine(const WordLines& lines, Replay& replay) {
  const std::vector<std::string>& words = lines.words();
  const std::string& key = words[0];
  if (key == "nvram" && words.size() >= 2) return parseNvramLine(lines, replay);
  if (key != "qixlab-replay" && key != "roms" && key != "timing" && key != "ram") {
    lines.fail(quotedWord(key) + " is neither a frame number nor a header line");
  }
  if (words.size() != 2) lines.fail(quotedWord(key) + " takes one value");
  const std::string& value = words[1];
  if (key == "roms") {
    replay.romChecksum = lines.number(value, 0xFFFFFFFF, "a checksum", 16);
  } else if (key == "timing") {
    replay.timing = findTiming(value);
    if (!replay.timing) lines.fail(quotedWord(value) + " is not a timing: use " + timingChoices());
  } else if (key == "ram") {
    const std::optional<PowerOnRam> ram = findPowerOnRam(value);
    if (!ram)
      lines.fail(fmt::format("{} is not a pattern for RAM: use {}", quotedWord(value), kPowerOnRamChoices));
    replay.ram = *ram;
  } else if (value != std::to_string(kReplayVersion)) {
    lines.fail(fmt::format("this qixlab reads replay format {}, not {}", kReplayVersion, quotedWord(value)));
  }
}

}  // namespace

Controls Replay::at(int64_t frame) const {
  const auto next = std::ranges::upper_bound(changes, frame, {}, &Change::frame);
  return next == changes.begin() ? 0 : std::prev(next)->controls;
}

void Replay::hold(int64_t frame, Controls controls) {
  while (length() > frame) changes.pop_back();
  if (at(frame) != controls) changes.push_back({frame, controls});
}

std::string timingChoices() {
  std::string choices;
  for (const Timing timing : kTimings)
    choices.append(timing == kTimings.front()  ? ""
                   : timing == kTimings.back() ? " or "
                                               : ", ")
        .append(timingName(timing));
  return choices;
}

std::optional<PowerOnRam> findPowerOnRam(std::string_view name) {
  constexpr std::string_view kSeeded = "random:";
  if (name == "zero") return PowerOnRam{};
  if (name == "ff") return PowerOnRam{PowerOnRam::Pattern::Ones};
  PowerOnRam ram{PowerOnRam::Pattern::Random};
  if (name == "random") return ram;
  if (!name.starts_with(kSeeded)) return std::nullopt;
  const char* const end = name.data() + name.size();
  const auto [stop, error] = std::from_chars(name.data() + kSeeded.size(), end, ram.seed);
  return error == std::errc{} && stop == end ? std::optional(ram) : std::nullopt;
}

std::string powerOnRamName(PowerOnRam ram) {
  if (ram.pattern == PowerOnRam::Pattern::Random) return fmt::format("random:{}", ram.seed);
  return ram.pattern == PowerOnRam::Pattern::Ones ? "ff" : "zero";
}

Replay parseReplay(std::string_view text, const std::string& name) {
  Replay replay;
  for (WordLines lines(text, name); lines.next();) {
    const char first = lines.words()[0][0];
    if (first >= 'a' && first <= 'z') {
      parseHeaderLine(lines, replay);
    } else {
      parseChange(lines, replay);
    }
  }
  return replay;
}

std::string formatReplayHeader(const Replay& replay) {
  std::string text = fmt::format("qixlab-replay {}\n", kReplayVersion);
  if (replay.romChecksum) text += fmt::format("roms {:08x}\n", *replay.romChecksum);
  if (replay.timing) text += fmt::format("timing {}\n", timingName(*replay.timing));
  if (replay.ram != PowerOnRam{}) text += fmt::format("ram {}\n", powerOnRamName(replay.ram));
  for (size_t at = 0; replay.nvram && at < replay.nvram->size(); at += kNvramBytesPerLine) {
    const std::span bytes = std::span(*replay.nvram).subspan(at, kNvramBytesPerLine);
    if (at != 0 && std::ranges::count(bytes, 0) == kNvramBytesPerLine) continue;
    text += fmt::format("nvram {:03x} {:02x}\n", at, fmt::join(bytes, " "));
  }
  return text;
}

std::string formatReplayChange(const Replay::Change& change) {
  std::string text = std::to_string(change.frame);
  for (const auto& [name, bit] : kControlNames) {
    if ((change.controls & bit) != 0) text.append(" ").append(name);
  }
  return text + (change.controls == 0 ? " -\n" : "\n");
}

std::string formatReplay(const Replay& replay) {
  std::string text = formatReplayHeader(replay);
  for (const Replay::Change& change : replay.changes) text += formatReplayChange(change);
  return text;
}

}  // namespace qixlab
