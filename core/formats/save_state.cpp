#include "core/formats/save_state.h"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>
#include <type_traits>

#include "core/board/mixer.h"
#include "core/io/files.h"

namespace qixlab {
namespace {

constexpr std::string_view kStateMagic = "qixlab-state";
constexpr char kStateVersion = 3;

// The versions differ only in how they end: with the rest of the IRQ lines, with this, or with nothing.
struct EndOfVersion2 {
  Cycles soundIrqClearsAt = 0;
  bool soundIrqLost = false;
  bool dataIrqStuck = false;
};

// The one list of fields, for saving and loading alike. Changing it needs a new version and a migration.
auto fieldsOf(M6809State& s) { return std::tie(s.pc, s.x, s.y, s.u, s.s, s.a, s.b, s.dp, s.cc, s.sleep); }
auto fieldsOf(M6802State& s) { return std::tie(s.pc, s.x, s.s, s.a, s.b, s.cc, s.waiting, s.interruptsHeld); }
auto fieldsOf(PendingWrite& s) { return std::tie(s.stamp, s.address, s.value); }
auto fieldsOf(ProcessorState& s) {
  return std::tie(s.registers, s.firq, s.now, s.restarting, s.restartAction, s.readsDoneThrough,
                  s.deviceReads, s.pendingWriteCount, s.pendingWrites);
}
auto fieldsOf(PiaSide& s) {
  return std::tie(s.input, s.output, s.direction, s.control, s.c1, s.c2, s.flagged);
}
auto fieldsOf(Pia& s) { return std::tie(s.a, s.b); }
auto fieldsOf(Crtc& s) {
  return std::tie(s.registers, s.selected, s.row, s.rowLine, s.adjustLine, s.vsyncLinesLeft, s.rowAddress,
                  s.adjusting, s.showing);
}
auto fieldsOf(Raster& s) { return std::tie(s.lineCycles, s.lines, s.shownLines, s.shownPixels); }
auto fieldsOf(Monitor& s) {
  return std::tie(s.raster, s.locked, s.blankingStart, s.linesDrawn, s.rowAddress);
}
auto fieldsOf(VideoState& s) {
  return std::tie(s.ram, s.palette, s.paletteBank, s.scanLine, s.flipped, s.crtc, s.nextLine, s.monitor);
}
auto fieldsOf(MixerState& s) { return std::tie(s.time, s.area, s.capacitor, s.dac, s.volume); }
auto fieldsOf(SoundState& s) {
  return std::tie(s.registers, s.now, s.irq, s.dataIrqA.changesAt, s.dataIrqA.before, s.ram, s.dataSidePia,
                  s.soundSidePia, s.speechPia, s.mixer);
}
auto fieldsOf(BoardState& s) {
  return std::tie(s.timing, s.frame, s.now, s.controls, s.dataCpu, s.videoCpu, s.sharedRam, s.dataRam,
                  s.nvram, s.inputPias, s.video, s.sound, s.pixelLatch, s.leds, s.coinSlotLocked,
                  s.coinCounterDriven, s.coinsCounted, s.videoFirqClearedAt, s.paletteAccessesInPicture);
}
auto fieldsOf(SaveState& s) { return std::tie(s.romChecksum, s.board); }
auto fieldsOf(IrqLine& s) { return std::tie(s.driven, s.before, s.after, s.changesAt); }
auto fieldsOf(EndOfVersion2& s) { return std::tie(s.soundIrqClearsAt, s.soundIrqLost, s.dataIrqStuck); }
auto endOfVersion3(SoundState& s) {
  return std::tie(s.dataIrqA.driven, s.dataIrqA.after, s.dataIrqB, s.soundIrq);
}
template <class... Fields>
auto fieldsOf(std::tuple<Fields&...> fields) {
  return fields;
}

template <class Value, class Visit>
void forEachNumber(Value& value, Visit& visit) {
  if constexpr (std::is_scalar_v<Value>) {
    visit(value);
  } else if constexpr (requires { value.size(); }) {
    for (auto& element : value) forEachNumber(element, visit);
  } else {
    std::apply([&](auto&... field) { (forEachNumber(field, visit), ...); }, fieldsOf(value));
  }
}

std::string packNumbers(SaveState saved) {
  std::string bytes;
  const auto put = [&](auto number) {
    for (size_t i = 0; i < sizeof number; ++i)
      bytes += static_cast<char>(static_cast<uint64_t>(number) >> (8 * i));
  };
  auto end = endOfVersion3(saved.board.sound);
  forEachNumber(saved, put);
  forEachNumber(end, put);
  return bytes;
}

void migrateIrqLines(SoundState& sound, const EndOfVersion2& old) {
  const bool link = sound.dataSidePia.a.irq(), vsync = sound.dataSidePia.b.irq(),
             own = sound.soundSidePia.irq();
  sound.dataIrqA = {link, sound.dataIrqA.before, link || old.dataIrqStuck, sound.dataIrqA.changesAt};
  sound.dataIrqB = {vsync, false, vsync, sound.dataIrqA.changesAt};
  sound.soundIrq = {own, old.soundIrqClearsAt != 0, own && !old.soundIrqLost, old.soundIrqClearsAt};
}

// Nothing unless the bytes are exactly as many as that version has.
std::optional<SaveState> unpackNumbers(std::span<const uint8_t> bytes, int version) {
  size_t at = 0;
  const auto get = [&]<class Number>(Number& number) {
    uint64_t bits = 0;
    for (size_t i = 0; i < sizeof number; ++i, ++at)
      bits |= uint64_t{at < bytes.size() ? bytes[at] : 0U} << (8 * i);
    number = static_cast<Number>(bits);
  };
  SaveState saved;
  forEachNumber(saved, get);
  if (version == kStateVersion) {
    auto end = endOfVersion3(saved.board.sound);
    forEachNumber(end, get);
  } else {
    EndOfVersion2 end;
    if (version == 2) forEachNumber(end, get);
    migrateIrqLines(saved.board.sound, end);
  }
  return at == bytes.size() ? std::optional(saved) : std::nullopt;
}

bool within(int64_t value, int64_t least, int64_t most) { return value >= least && value <= most; }

// More than any CPU can be ahead of the frame's end or behind it.
constexpr Cycles kClockSlack = 1024;

bool plausible(const ProcessorState& cpu, Cycles now) {
  const auto nearNow = [&](Cycles time) { return within(time, now - kClockSlack, now + kClockSlack); };
  if (cpu.pendingWriteCount > cpu.pendingWrites.size()) return false;
  const auto pending = cpu.lateWrites();
  return nearNow(cpu.now) && within(cpu.readsDoneThrough, 0, now + kClockSlack) &&
         cpu.registers.sleep <= M6809State::Sleep::Halted && cpu.restartAction <= M6809Action::FreeRun &&
         cpu.restartAction != M6809Action::Nmi && (pending.empty() || !cpu.restarting) &&
         std::ranges::all_of(pending,
                             [&](const PendingWrite& write) { return within(write.stamp, now, cpu.now); });
}

bool plausible(const VideoState& video, Cycles now) {
  constexpr int kLongestLine = 512;
  constexpr int kMostLines = 128 * 32 + 31;
  constexpr int kLongestRaster = kLongestLine * kMostLines;
  const Monitor& monitor = video.monitor;
  const Raster& raster = monitor.raster;
  return video.paletteBank < 4 &&
         (within(video.nextLine, now + 1, now + kLongestLine) || video.nextLine == VideoState::kNever) &&
         within(raster.lineCycles, 2, kLongestLine) && within(raster.lines, 1, kMostLines) &&
         within(raster.shownLines, 1, raster.lines) && within(raster.shownPixels, 1, 2048) &&
         monitor.linesDrawn == 0 && within(monitor.blankingStart, now - kLongestRaster, now);
}

bool plausible(const SoundState& sound, Cycles now) {
  const int64_t soundNow = soundCycles(now);
  const auto charged = [](int64_t charge) { return within(charge, -(int64_t{1} << 31), int64_t{1} << 31); };
  const auto arrives = [&](const IrqLine& line) { return within(line.changesAt, 0, now + kClockSlack); };
  return within(sound.now, soundNow, soundNow + kClockSlack) && arrives(sound.dataIrqA) &&
         arrives(sound.dataIrqB) && arrives(sound.soundIrq) &&
         within(sound.mixer.area, -(1 << 14), 1 << 14) &&
         within(sound.mixer.time / Mixer::kTicksPerSoundCycle, soundNow - kClockSlack,
                soundNow + kClockSlack) &&
         sound.mixer.time >= 0 && std::ranges::all_of(sound.mixer.capacitor, charged);
}

bool plausible(const BoardState& board) {
  constexpr Cycles kTenYears = Cycles{kCpuHz} * 3600 * 24 * 3653;
  return static_cast<size_t>(board.timing) < kTimings.size() && within(board.now, 0, kTenYears) &&
         within(board.frame, 0, board.now) && plausible(board.dataCpu, board.now) &&
         plausible(board.videoCpu, board.now) && plausible(board.video, board.now) &&
         plausible(board.sound, board.now);
}

}  // namespace

std::string encodeSaveState(const SaveState& saved) {
  if (saved.board.inFrame()) throw std::invalid_argument("a save state is of a board between frames");
  const std::string numbers = packNumbers(saved);
  uLongf size = compressBound(numbers.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, asBytes(numbers).data(), numbers.size(),
                Z_BEST_SPEED) != Z_OK) {
    throw std::bad_alloc();
  }
  return std::string(kStateMagic) + kStateVersion + packed.substr(0, size);
}

SaveState decodeSaveState(std::string_view bytes, const std::string& name) {
  if (!bytes.starts_with(kStateMagic) || bytes == kStateMagic)
    throw InputError(name, "not a qixlab save state");
  const int version = static_cast<uint8_t>(bytes[kStateMagic.size()]);
  if (version < 1 || version > kStateVersion) {
    throw InputError(
        name, fmt::format("this qixlab reads save state formats 1 to {:d}, not {}", kStateVersion, version));
  }
  const std::span packed = asBytes(bytes.substr(kStateMagic.size() + 1));
  std::vector<uint8_t> numbers(sizeof(SaveState));
  uLongf size = numbers.size();
  std::optional<SaveState> saved;
  if (uncompress(numbers.data(), &size, packed.data(), packed.size()) == Z_OK)
    saved = unpackNumbers(std::span(numbers).first(size), version);
  if (!saved) throw InputError(name, "the save state is cut short or damaged");
  if (!plausible(saved->board))
    throw InputError(name, "the save state holds values that no board could have");
  return *saved;
}

}  // namespace qixlab
