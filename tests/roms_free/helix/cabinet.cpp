#include "tests/roms_free/helix/cabinet.h"

#include <fmt/format.h>

#include <map>
#include <ostream>
#include <stdexcept>

#include "core/helix/roms.h"
#include "roms_free/free_roms.h"

namespace qixlab {

std::ostream& operator<<(std::ostream& out, FieldPoint point) { return out << point.x << ',' << point.y; }

namespace helix {
namespace {

constexpr int kActorBytes = 16;
constexpr int kBootFrames = 40;

struct Font {
  int address;
  int size;
  int glyphs;
};

Font romFont(bool large) {
  static const Font kLarge{helixVideoAssembly().symbol("large_font"), 7, 60};
  static const Font kSmall{helixVideoAssembly().symbol("small_font"), 5, 59};
  return large ? kLarge : kSmall;
}

bool glyphIsAt(const Cabinet& cabinet, const Font& font, char character, int x, int y) {
  const uint8_t* pixels = &cabinet.board.state().video.ram[pixelAddress(x, y)];
  const uint8_t* columns = &helixVideoAssembly().memory[font.address + (character - ' ') * font.size];
  for (int column = 0; column < font.size; ++column, pixels += kScreenSize) {
    for (int row = 0; row < font.size; ++row)
      if ((pixels[row] >> 6 & 1) != (columns[column] >> row & 1)) return false;
  }
  return true;
}

std::string readGlyphs(const Cabinet& cabinet, const Font& font, int x, int y, int length) {
  std::string text;
  for (int i = 0; i < length; ++i) {
    char found = '?';
    for (int glyph = font.glyphs - 1; glyph >= 0; --glyph) {
      const auto character = static_cast<char>(' ' + glyph);
      if (glyphIsAt(cabinet, font, character, x + i * (font.size + 1), y)) found = character;
    }
    text += found;
  }
  text.erase(text.find_last_not_of(' ') + 1);
  return text.erase(0, text.find_first_not_of(' '));
}

int qixAddress(int qix) {
  static const std::array<int, 2> kAddresses{symbol("first_qix"), symbol("second_qix")};
  return kAddresses.at(qix);
}

}  // namespace

int symbol(const std::string& name) {
  static const Assembly kData = assembleFree(kHelixData.source, InstructionSet::M6809);
  static std::map<std::string, int> known;
  const auto found = known.find(name);
  return found != known.end() ? found->second : known[name] = kData.symbol(name);
}

Nvram nvramWith(const HelixSettings& settings) {
  Nvram nvram{};
  if (settings != HelixSettings{}) writeHelixSettings(nvram, settings);
  return nvram;
}

Controls stickTowards(FieldPoint from, FieldPoint to) {
  if (to.x != from.x) return to.x > from.x ? control::kRight : control::kLeft;
  return to.y > from.y ? control::kDown : control::kUp;
}

int gapBetween(FieldPoint a, FieldPoint b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

std::vector<FieldPoint> bresenham(FieldPoint from, FieldPoint to) {
  const FieldPoint sign = stepTowards(from, to);
  const int width = std::abs(to.x - from.x);
  const int height = std::abs(to.y - from.y);
  const int major = std::max(width, height);
  const int minor = std::min(width, height);
  const FieldPoint straight = width >= height ? FieldPoint{sign.x, 0} : FieldPoint{0, sign.y};
  std::vector<FieldPoint> pixels{from};
  for (int decision = 2 * minor - major; from != to; decision += 2 * minor) {
    from = from + (decision > 0 ? sign : straight);
    if (decision > 0) decision -= 2 * major;
    pixels.push_back(from);
  }
  return pixels;
}

Cabinet::Cabinet(const HelixSettings& settings, Timing timing) : Cabinet(nvramWith(settings), timing) {}

Cabinet::Cabinet(const Nvram& nvram, Timing timing) : board(helixRoms(), timing, nvram) {
  hold(0, kBootFrames);
}

Cabinet Cabinet::fork() const {
  Cabinet copy = *this;
  copy.watcher = nullptr;
  copy.log = nullptr;
  return copy;
}

void Cabinet::follow(const Cabinet& ahead) {
  while (played.size() < ahead.played.size()) frame(ahead.played[played.size()]);
}

void Cabinet::frame(Controls controls, FrameLog* onceInto) {
  if (qixPinned && played.size() % 128 == 0) delayQix(255);
  board.runFrame(controls, onceInto != nullptr ? onceInto : log);
  played.push_back(controls);
  if (watcher) watcher(*this);
}

void Cabinet::hold(Controls controls, int frames) {
  for (int i = 0; i < frames; ++i) frame(controls);
}

void Cabinet::press(Controls controls, Controls alsoHeld) {
  hold(controls | alsoHeld, 3);
  hold(alsoHeld, 9);
}

int Cabinet::holdUntil(Controls controls, const std::function<bool()>& done, int patience) {
  for (int frames = 0; frames <= patience; ++frames) {
    if (done()) return frames;
    frame(controls);
  }
  throw std::runtime_error(
      fmt::format("still waiting after {} frames, at frame {}", patience, played.size()));
}

void Cabinet::start(int players, int luck) {
  for (int coin = 0; coin < players; ++coin) press(control::kCoin1);
  hold(0, 2 * luck);
  press(players == 1 ? control::kStart1 : control::kStart2);
  holdUntil(0, [this] { return mode() == Mode::Game && phase() == Phase::Play; });
}

bool Cabinet::steer(const Path& path, Controls button) {
  for (const FieldPoint corner : path) {
    for (int stalled = 0; marker() != corner;) {
      const FieldPoint before = marker();
      const Controls controls = stickTowards(before, corner) | button;
      frame(player() == 0 ? controls : control::player2(controls));
      stalled = marker() == before ? stalled + 1 : 0;
      if (phase() != Phase::Play || stalled > 2) return false;
    }
  }
  return true;
}

bool Cabinet::stand(int frames) {
  for (int i = 0; i < frames && phase() == Phase::Play; ++i) frame();
  return phase() == Phase::Play;
}

bool Cabinet::claim(const Path& path, Controls button) {
  if (!steer(path, button)) return false;
  frame();
  if (phase() != Phase::Fill) return false;
  holdUntil(0, [this] { return phase() != Phase::Fill; });
  return true;
}

void Cabinet::poke(int address, const std::vector<uint8_t>& bytes) {
  BoardState state = board.state();
  std::ranges::copy(bytes, state.dataRam.begin() + (address - symbol("OWN_RAM")));
  board.restore(state);
}

void Cabinet::delayQix(uint8_t frames) {
  for (const int qix : {0, 1}) poke(qixAddress(qix) + symbol("QIX_WAIT"), {frames});
}

void Cabinet::wipeQixLines() {
  BoardState state = board.state();
  for (const QixLine& line : qixLines()) {
    for (const FieldPoint pixel : bresenham(line.from, line.to))
      if (pen(pixel) < helix_pen::kSolidBit)
        state.video.ram[Field::videoAddress(pixel)] &= ~helix_pen::kQixBits;
  }
  board.restore(state);
}

std::array<uint8_t, 0x10000> Cabinet::settledPens() const {
  static const int kTop = helixVideoAssembly().symbol("log_top");
  static const int kEnd = helixVideoAssembly().symbol("line_log_end");
  const auto byteAt = [&](int address) { return board.peek(CpuId::Video, address); };
  const auto wordAt = [&](int address) { return byteAt(address) << 8 | byteAt(address + 1); };
  std::array<uint8_t, 0x10000> pens = board.state().video.ram;
  for (int entry = wordAt(kTop); entry < kEnd; entry += 3) pens[wordAt(entry + 1)] = byteAt(entry);
  return pens;
}

std::string Cabinet::readLarge(int x, int y, int length) const {
  return readGlyphs(*this, romFont(true), x, y, length);
}

std::string Cabinet::readSmall(int x, int y, int length) const {
  return readGlyphs(*this, romFont(false), x, y, length);
}

bool Cabinet::shows(const std::string& text) const {
  const auto length = static_cast<int>(text.size());
  for (const Font& font : {romFont(true), romFont(false)}) {
    for (int y = font.size; y < kScreenSize; ++y) {
      for (int x = 0; x + length * (font.size + 1) < kScreenSize; ++x) {
        int matched = 0;
        while (matched < length && glyphIsAt(*this, font, text[matched], x + matched * (font.size + 1), y))
          ++matched;
        if (matched == length) return true;
      }
    }
  }
  return false;
}

Mode Cabinet::mode() const {
  static const int kAddress = symbol("mode");
  return static_cast<Mode>(peek(kAddress));
}

Phase Cabinet::phase() const {
  static const int kAddress = symbol("phase");
  return static_cast<Phase>(peek(kAddress));
}

bool Cabinet::drawing() const {
  static const int kAddress = symbol("drawing");
  return peek(kAddress) != 0;
}

bool Cabinet::videoBusy() const {
  static const int kAddress = symbol("video_busy");
  return peek(kAddress) != 0;
}

int Cabinet::player() const {
  static const int kAddress = symbol("player_number");
  return peek(kAddress);
}

int Cabinet::score() const {
  return std::stoi(fmt::format("{:04x}{:04x}", peekWord(symbol("score")), peekWord(symbol("score") + 2)));
}

FillStrategy Cabinet::fill() const {
  return static_cast<FillStrategy>(board.peek(CpuId::Video, symbol("fill_strategy")));
}

Sprite Cabinet::actor(int index) const {
  static const int kActors = symbol("actors");
  const int address = kActors + index * kActorBytes;
  return {Field::pointAt(peekWord(address)), peek(address + 2)};
}

std::vector<Sprite> Cabinet::sparx() const {
  std::vector<Sprite> shown;
  for (int index = 0; index < 4; ++index)
    if (actor(index).shape != 0) shown.push_back(actor(index));
  return shown;
}

int Cabinet::qixCount() const { return byte("qix_total"); }

std::vector<QixLine> Cabinet::qixLines(int qix) const {
  constexpr int kLineBytes = 5;
  const int ring = qixAddress(qix) + symbol("QIX_RING");
  const int ringBytes = symbol("QIX_LINES") * kLineBytes;
  const int oldest = peek(qixAddress(qix) + symbol("QIX_OLDEST"));
  std::vector<QixLine> lines;
  for (int offset = 0; offset < ringBytes; offset += kLineBytes) {
    const int line = ring + (oldest + offset) % ringBytes;
    const auto pen = static_cast<uint8_t>(peek(line + 4));
    if (pen != 0) lines.push_back({Field::pointAt(peekWord(line)), Field::pointAt(peekWord(line + 2)), pen});
  }
  return lines;
}

QixLine Cabinet::qixEnds(int qix) const {
  return {Field::pointAt(peekWord(qixAddress(qix))), Field::pointAt(peekWord(qixAddress(qix) + 4))};
}

std::optional<QixLine> Cabinet::qixStep() const {
  const int qix = peekWord(symbol("qix_stepping"));
  if (qix == 0 || byte("step_result") == symbol("STEP_BLOCKED")) return std::nullopt;
  const int ends = symbol("step_ends");
  return QixLine{Field::pointAt(peekWord(ends)), Field::pointAt(peekWord(ends + 3)),
                 static_cast<uint8_t>(peek(qix + symbol("QIX_COLOUR")))};
}

Cabinet luckyGame(const HelixSettings& settings, const std::function<bool(Cabinet&)>& scenario, int players) {
  constexpr int kMostGames = 400;
  Cabinet idle(settings);
  for (int luck = 0; luck < kMostGames; ++luck, idle.hold(0, 2)) {
    Cabinet game = idle;
    game.start(players);
    if (scenario(game)) return game;
  }
  throw std::runtime_error("no game got through the scenario");
}

}  // namespace helix
}  // namespace qixlab
