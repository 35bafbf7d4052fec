#include "core/helix/capture_list.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "core/helix/field_overlay.h"
#include "core/helix/reference_fill.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"
#include "roms_free/free_roms.h"

namespace qixlab {
namespace {

// A stroke's steps are digits, laid out as on a numeric keypad: 8 is up and 3 is down and right.
FieldPoint stepOfDigit(char digit) { return {(digit - '1') % 3 - 1, 1 - (digit - '1') / 3}; }
char digitOfStep(FieldPoint step) { return static_cast<char>('5' + step.x - 3 * step.y); }

std::string formatOverlay(const FieldOverlay& overlay) {
  if (overlay.empty()) return "overlay none\n";
  std::string text;
  for (const OverlayLayer& layer : kOverlayLayers) {
    const std::vector<std::vector<FieldPoint>> strokes = overlayStrokes(overlay, layer, 1);
    if (strokes.empty()) continue;
    text += fmt::format("overlay {} {}", layer.kind, layer.colour);
    for (const std::vector<FieldPoint>& stroke : strokes) {
      text += fmt::format(" {},{}{}", stroke.front().x, stroke.front().y, stroke.size() > 1 ? "/" : "");
      for (size_t i = 1; i < stroke.size(); ++i) text += digitOfStep(stroke[i] - stroke[i - 1]);
    }
    text += '\n';
  }
  return text;
}

class CaptureListReader {
 public:
  CaptureListReader(std::string_view text, const std::string& name) : lines_(text, name) {}

  std::vector<Capture> readAll() {
    while (lines_.next()) {
      rest_ = lines_.words();
      if (accept("version")) {
        readVersion();
      } else if (accept("screen")) {
        readScreen();
      } else if (accept("overlay")) {
        readOverlayLine();
      } else {
        add(readCapture());
      }
    }
    finishOverlay();
    return std::move(captures_);
  }

 private:
  bool accept(std::string_view keyword) {
    if (rest_.empty() || rest_.front() != keyword) return false;
    take();
    return true;
  }

  const std::string& take() {
    const std::string& word = rest_.front();
    rest_ = rest_.subspan(1);
    return word;
  }

  [[noreturn]] void expected(std::string_view what) const {
    lines_.fail(rest_.empty() ? fmt::format("expected {} before the end of the line", what)
                              : fmt::format("expected {}, not {}", what, quotedWord(rest_.front())));
  }

  // Blanks may stand either side of the comma.
  std::pair<std::string, std::string> readPair() {
    if (rest_.empty()) expected("a point such as 112,200");
    std::string text = take();
    if (!rest_.empty() && rest_.front().starts_with(',')) text += take();
    if (!rest_.empty() && text.ends_with(',')) text += take();
    const size_t comma = text.find(',');
    if (comma == std::string::npos) lines_.fail(quotedWord(text) + " is not a point such as 112,200");
    return {text.substr(0, comma), text.substr(comma + 1)};
  }

  FieldPoint readPoint() {
    const auto [x, y] = readPair();
    return {static_cast<int>(lines_.number(x, Field::kWidth - 1, "an x")),
            static_cast<int>(lines_.number(y, Field::kHeight - 1, "a y"))};
  }

  void readOverlayLine() {
    if (!takesOverlay_) lines_.fail("an overlay must follow the capture that it belongs to");
    if (!overlay_) overlay_.emplace();
    if (accept("none")) {
      if (!rest_.empty()) expected("the end of the line");
      return;
    }
    if (rest_.empty() || (rest_.front() != "qix" && rest_.front() != "sprite"))
      expected("'qix', 'sprite' or 'none'");
    const std::string& kind = take();
    for (const OverlayLayer& layer : kOverlayLayers) {
      if (layer.kind != kind || !accept(layer.colour)) continue;
      do readStroke(*overlay_, layer);
      while (!rest_.empty());
      return;
    }
    expected(kind == "qix" ? "'red', 'green' or 'blue'" : "'red', 'white' or 'blue'");
  }

  void readStroke(FieldOverlay& overlay, const OverlayLayer& layer) {
    const auto coordinate = [&](std::string_view word, int size, std::string_view what) {
      const int sign = word.starts_with('-') ? -1 : 1;
      return sign * static_cast<int>(lines_.number(word.substr(sign < 0), size + kSpriteReach - 1, what));
    };
    const auto [x, rest] = readPair();
    const size_t slash = std::min(rest.find('/'), rest.size());
    FieldPoint at{coordinate(x, Field::kWidth, "an x"),
                  coordinate(rest.substr(0, slash), Field::kHeight, "a y")};
    addOverlayPixel(overlay, at, layer);
    for (const char digit : rest.substr(std::min(slash + 1, rest.size()))) {
      if (digit < '1' || digit > '9' || digit == '5') {
        lines_.fail(fmt::format("a stroke's steps are 1-4 and 6-9, not {}", quotedWord({&digit, 1})));
      }
      at = at + stepOfDigit(digit);
      addOverlayPixel(overlay, at, layer);
    }
  }

  void addOverlayPixel(FieldOverlay& overlay, FieldPoint at, const OverlayLayer& layer) const {
    const FieldPoint nearest{std::clamp(at.x, 0, Field::kWidth - 1), std::clamp(at.y, 0, Field::kHeight - 1)};
    if (std::max(std::abs(at.x - nearest.x), std::abs(at.y - nearest.y)) > kSpriteReach) {
      lines_.fail(fmt::format("{},{} is over {} pixels outside the field", at.x, at.y, kSpriteReach));
    }
    if (layer.mask == helix_pen::kQixBits && !wasOpen(at)) {
      lines_.fail(fmt::format("the Qix's line at {},{} is not in open space", at.x, at.y));
    }
    addToOverlay(overlay, at, layer);
    if (overlay.size() > CaptureList::kMaxOverlayPixels) {
      lines_.fail(fmt::format("an overlay can have at most {} pixels", CaptureList::kMaxOverlayPixels));
    }
  }

  // As the last capture's line closed.
  [[nodiscard]] bool wasOpen(FieldPoint at) const {
    return Field::contains(at) && fieldBefore_[at] == FieldPixel::Open && field_[at] != FieldPixel::Wall;
  }

  void finishOverlay() {
    if (overlay_) captures_.back().overlay = std::make_shared<const FieldOverlay>(std::move(*overlay_));
    overlay_.reset();
    takesOverlay_ = false;
  }

  Capture readCapture() {
    Capture capture;
    capture.slow = accept("slow");
    if (!capture.slow && !accept("fast")) expected("'fast', 'slow' or 'screen'");
    if (accept("frame")) {
      if (rest_.empty()) expected("a frame's number");
      capture.frame = lines_.number(take(), std::numeric_limits<int32_t>::max(), "a frame");
    }
    while (accept("qix")) capture.qix.push_back(readPoint());
    if (capture.qix.empty()) expected("'qix'");
    if (!accept("line")) expected("'line' or another 'qix'");
    while (!rest_.empty()) capture.line.push_back(readPoint());
    capture.line.erase(std::unique(capture.line.begin(), capture.line.end()), capture.line.end());
    return capture;
  }

  void readVersion() {
    if (rest_.empty()) expected("a version number");
    if (const std::string& version = take(); version != "1" && version != "2") {
      lines_.fail(fmt::format("the list is version {}; qixlab reads up to version {}", quotedWord(version),
                              CaptureList::kVersion));
    }
    if (!rest_.empty()) expected("the end of the line");
  }

  void readScreen() {
    // Otherwise a capture typed on the same line would silently become the name.
    if (std::ranges::count(rest_, "qix") > 0 && std::ranges::count(rest_, "line") > 0) {
      lines_.fail("a capture needs a line of its own, after 'screen'");
    }
    screenName_ = fmt::format("{}", fmt::join(rest_, " "));
    if (screenName_.size() > CaptureList::kMaxNameBytes) {
      lines_.fail(fmt::format("a screen's name can have at most {} bytes", CaptureList::kMaxNameBytes));
    }
    screenEnded_ = true;
    finishOverlay();
  }

  void add(Capture capture) {
    if (captures_.size() == CaptureList::kMaxCaptures) {
      lines_.fail(fmt::format("a list can have at most {} captures", CaptureList::kMaxCaptures));
    }
    finishOverlay();
    fieldBefore_ = screenEnded_ ? Field() : field_;
    capture.startsScreen = screenEnded_;
    capture.screenName = screenName_;
    capture.sourceLine = static_cast<int>(lines_.lineNumber());
    try {
      screenEnded_ = referenceFill(field_, capture).split;
    } catch (const std::invalid_argument& error) {
      lines_.fail(error.what());
    }
    captures_.push_back(std::move(capture));
    takesOverlay_ = true;
  }

  WordLines lines_;
  std::span<const std::string> rest_;  // of the line's words
  std::vector<Capture> captures_;
  Field field_;
  Field fieldBefore_;  // the last capture
  bool takesOverlay_ = false;
  std::optional<FieldOverlay> overlay_;  // of the last capture, so far
  std::string screenName_;
  bool screenEnded_ = true;
};

}  // namespace

CaptureList parseCaptureList(std::string_view text, const std::string& name) {
  if (text.size() > CaptureList::kMaxBytes) {
    throw InputError(name,
                     fmt::format("a capture list can have at most {} MiB", CaptureList::kMaxBytes >> 20));
  }
  CaptureList list{name, CaptureListReader(text, name).readAll()};
  if (list.captures.empty()) throw InputError(name, "the list has no captures");
  return list;
}

std::string formatCaptureList(const CaptureList& list) {
  std::string text = fmt::format("version {}\n", CaptureList::kVersion);
  for (const Capture& capture : list.captures) {
    if (capture.startsScreen) {
      text += capture.screenName.empty() ? "screen\n" : fmt::format("screen {}\n", capture.screenName);
    }
    text += capture.slow ? "slow" : "fast";
    if (capture.frame) text += fmt::format(" frame {}", *capture.frame);
    for (const FieldPoint qix : capture.qix) text += fmt::format(" qix {},{}", qix.x, qix.y);
    text += " line";
    for (const FieldPoint corner : capture.line) text += fmt::format(" {},{}", corner.x, corner.y);
    text += '\n';
    if (capture.overlay) text += formatOverlay(*capture.overlay);
  }
  return text;
}

std::vector<bool> capturesInMazes(const CaptureList& list) {
  std::vector<bool> inMazes;
  bool maze = false;
  for (const Capture& capture : list.captures) {
    maze = (maze && !capture.startsScreen) || capture.corners() > kMostOrdinaryCorners;
    inMazes.push_back(maze);
  }
  return inMazes;
}

const CaptureList& builtinCaptures() {
  static const CaptureList kBuiltin =
      parseCaptureList(freeSource("fills/builtin.txt").value_or(""), "built-in set");
  return kBuiltin;
}

}  // namespace qixlab
