// MAME's input recordings (`-record`, `-playback`): a header, then a zlib stream with a record for each
// frame.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/formats/replay.h"

namespace qixlab {

inline constexpr int64_t kMostInpFrames = 5'000'000;  // a day of play

struct InpRecording {
  std::string set;  // MAME's name for it
  Replay replay;
  bool cutShort = false;  // the stream has no end, as when MAME is killed; the replay is what came before
  int mameVersion = 0;    // after "0.", if the header gives one
  std::vector<Cycles> firstStarts{};  // of its first frames, by which the timing can be told
};

// The number after "0." in text such as "MAME 0.276 (unknown)", or 0.
int mameVersionIn(std::string_view text);

bool isInp(std::string_view bytes);
InpRecording parseInp(std::string_view bytes, const std::string& name);

// People share a recording zipped, often with notes beside it. Gives the bytes of the archive's one .inp, or
// nothing if it has none.
std::optional<std::string> inpInArchive(std::string_view archive, const std::string& name);

// MAME stops a playback at the first record whose time is not its own, so the writer needs the time at which
// each frame starts: BoardState::now before the frame is run. A version marks the file as for that MAME.
std::string formatInp(const std::string& set, const Replay& replay, std::span<const Cycles> frameStarts,
                      int mameVersion = 0);

}  // namespace qixlab
