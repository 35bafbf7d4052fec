#include "core/formats/inp.h"

#define ZLIB_CONST
#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <memory>

#include "core/formats/archive.h"
#include "core/formats/chip_lists.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"

namespace qixlab {
namespace {

constexpr std::string_view kInpMagic("MAMEINP\0", 8);
constexpr size_t kInpHeaderSize = 64;
constexpr size_t kInpVersionAt = 16;
constexpr int kInpVersion = 3;
constexpr size_t kInpSetAt = 20;
constexpr size_t kInpSetSize = 12;
constexpr size_t kInpWriterAt = 32;

// A record is seconds (4), attoseconds (8), speed (4), then the idle (4) and the pressed bits (4) of each
// port.
constexpr size_t kInpPortsAt = 16;
constexpr size_t kInpPortSize = 8;
constexpr size_t kInpRecordSize = kInpPortsAt + 5 * kInpPortSize;
constexpr uint64_t kAttosecondsPerSecond = 1'000'000'000'000'000'000;
constexpr uint32_t kInpFullSpeed = 1 << 20;
constexpr int64_t kInpStartsKept = 600;
constexpr uint8_t kInpIdlePort = 0xFF;

// Where each port's bits go in Controls. MAME records the ports sorted by name: COIN, IN0, P1, P2, SPARE. Old
// versions have them as the driver declares them: P1, COIN, SPARE, IN0, P2.
using InpPortOrder = std::array<int, 5>;
constexpr int kUnwiredPort = -1;
constexpr InpPortOrder kInpPortShifts{8, kUnwiredPort, 0, 16, kUnwiredPort};
constexpr InpPortOrder kOldInpPortShifts{0, 8, kUnwiredPort, kUnwiredPort, 16};
constexpr int kLastMameWithOldOrder = 174;

using InpRecord = std::array<uint8_t, kInpRecordSize>;

uint64_t inpNumber(const InpRecord& record, size_t at, int size) {
  uint64_t value = 0;
  for (int i = size - 1; i >= 0; --i) value = value << 8 | record[at + i];
  return value;
}

void setInpNumber(InpRecord& record, size_t at, int size, uint64_t value) {
  for (int i = 0; i < size; ++i) record[at + i] = value >> 8 * i;
}

// A recording read with its ports in one order.
struct InpReading {
  InpPortOrder shifts;
  Replay replay{};
  bool possible = true;  // nothing has been pressed on a port that has no switches

  void add(int64_t frame, const InpRecord& record) {
    Controls controls = 0;
    Controls wired = 0;
    for (const NamedControl& named : kControlNames) wired |= named.bit;
    for (size_t port = 0; port < shifts.size(); ++port) {
      const Controls pressed = record[kInpPortsAt + port * kInpPortSize + 4];
      if (shifts[port] != kUnwiredPort) controls |= pressed << shifts[port];
      if (shifts[port] == kUnwiredPort && pressed != 0) possible = false;
    }
    replay.hold(frame, controls & wired);
  }
};

InpRecord inpRecord(Cycles start, Controls controls) {
  InpRecord record{};
  setInpNumber(record, 0, 4, start / kCpuHz);
  setInpNumber(record, 4, 8, start % kCpuHz * (kAttosecondsPerSecond / kCpuHz));
  setInpNumber(record, 12, 4, kInpFullSpeed);
  for (size_t port = 0; port < kInpPortShifts.size(); ++port) {
    const size_t at = kInpPortsAt + port * kInpPortSize;
    record[at] = kInpIdlePort;
    if (kInpPortShifts[port] != kUnwiredPort) record[at + 4] = controls >> kInpPortShifts[port];
  }
  return record;
}

std::string parseInpHeader(std::string_view bytes, const std::string& name) {
  if (!isInp(bytes)) throw InputError(name, "not a MAME input recording");
  if (bytes.size() < kInpHeaderSize) throw InputError(name, "truncated inside its header");
  const int version = asBytes(bytes)[kInpVersionAt];
  if (version != kInpVersion) {
    throw InputError(name, fmt::format("this qixlab reads .inp format {}, not {}", kInpVersion, version));
  }
  std::string_view set = bytes.substr(kInpSetAt, kInpSetSize);
  set = set.substr(0, set.find('\0'));
  if (std::ranges::count(chipLists(), set, &ChipList::mameName) == 0) {
    throw InputError(name, fmt::format("a recording of {}, which is not a Qix set", quotedWord(set)));
  }
  return std::string(set);
}

}  // namespace

int mameVersionIn(std::string_view text) {
  const size_t at = text.starts_with("0.") ? 0 : text.find(" 0.");
  if (at == std::string_view::npos) return 0;
  int version = 0;
  std::from_chars(text.data() + text.find('.', at) + 1, text.data() + text.size(), version);
  return std::max(version, 0);
}

bool isInp(std::string_view bytes) { return bytes.starts_with(kInpMagic); }

InpRecording parseInp(std::string_view bytes, const std::string& name) {
  InpRecording recording;
  recording.set = parseInpHeader(bytes, name);

  recording.mameVersion = mameVersionIn(bytes.substr(kInpWriterAt, kInpHeaderSize - kInpWriterAt));

  z_stream stream{};
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanUp(&stream, inflateEnd);
  stream.next_in = asBytes(bytes).data() + kInpHeaderSize;
  stream.avail_in = bytes.size() - kInpHeaderSize;

  // Any game shows its order, by a coin and a start. The version only decides where the switches do not.
  std::array<InpReading, 2> readings{{{kInpPortShifts}, {kOldInpPortShifts}}};
  if (recording.mameVersion != 0 && recording.mameVersion <= kLastMameWithOldOrder)
    std::swap(readings[0], readings[1]);
  std::pair<uint64_t, uint64_t> before;
  int64_t frame = 0;
  const auto fail = [&](std::string_view cause) {
    throw InputError(name, fmt::format("frame {}: {}", frame, cause));
  };
  for (InpRecord record{};; ++frame) {
    stream.next_out = record.data();
    stream.avail_out = record.size();
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) fail("the data is damaged");
    recording.cutShort = status != Z_STREAM_END;
    if (stream.avail_out != 0) break;

    const std::pair time(inpNumber(record, 0, 4), inpNumber(record, 4, 8));
    if (time.second >= kAttosecondsPerSecond || record[kInpPortsAt] != kInpIdlePort) {
      fail("not a record of the Qix board's five ports");
    }
    if (frame == 0 ? time != before : time <= before) {
      fail("the clock jumps, as when a saved state is loaded; only a recording from power-on can be played");
    }
    if (frame == kMostInpFrames) fail(fmt::format("longer than the limit of {} frames", kMostInpFrames));
    before = time;
    if (frame < kInpStartsKept)
      recording.firstStarts.push_back(time.first * kCpuHz + time.second / (kAttosecondsPerSecond / kCpuHz));
    for (InpReading& reading : readings) reading.add(frame, record);
    if (!readings[0].possible && !readings[1].possible) fail("it presses switches that the Qix board lacks");
  }
  if (frame == 0) throw InputError(name, "truncated before its first frame");

  Replay& replay = recording.replay = std::move(readings[readings[0].possible ? 0 : 1].replay);
  if (replay.length() < frame) replay.changes.push_back({frame - 1, replay.at(frame - 1)});
  return recording;
}

std::optional<std::string> inpInArchive(std::string_view archive, const std::string& name) {
  std::vector<ArchivedFile> files = unpackArchive(archive, name, [](const ArchivedFile&) { return true; });
  std::erase_if(files, [](const ArchivedFile& file) { return !isInp(file.bytes); });
  if (files.size() > 1) {
    throw InputError(
        name, fmt::format("holds several recordings, {} and {} among them; unpack the one that you mean",
                          files[0].path.string(), files[1].path.string()));
  }
  return files.empty() ? std::nullopt : std::optional(std::move(files[0].bytes));
}

std::string formatInp(const std::string& set, const Replay& replay, std::span<const Cycles> frameStarts,
                      int mameVersion) {
  std::string records;
  for (size_t frame = 0; frame < frameStarts.size(); ++frame) {
    records += asText(inpRecord(frameStarts[frame], replay.at(static_cast<int64_t>(frame))));
  }

  uLongf size = compressBound(records.size());
  std::string file(kInpHeaderSize + size, '\0');
  kInpMagic.copy(file.data(), kInpMagic.size());
  file[kInpVersionAt] = kInpVersion;
  set.copy(&file[kInpSetAt], kInpSetSize - 1);
  const std::string writer = mameVersion == 0 ? "qixlab" : fmt::format("qixlab for MAME 0.{}", mameVersion);
  writer.copy(&file[kInpWriterAt], kInpHeaderSize - kInpWriterAt);
  auto* packed = reinterpret_cast<Bytef*>(&file[kInpHeaderSize]);
  if (compress(packed, &size, asBytes(records).data(), records.size()) != Z_OK) throw std::bad_alloc();
  file.resize(kInpHeaderSize + size);
  return file;
}

}  // namespace qixlab
