// The same lines, closed in the same order, for comparing fills. docs/capture-lists.md gives the format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/helix/field.h"

namespace qixlab {

struct CaptureList {
  static constexpr int kVersion = 2;
  static constexpr size_t kMaxBytes = 32 << 20;
  static constexpr size_t kMaxCaptures = 10'000;
  static constexpr size_t kMaxNameBytes = 80;
  static constexpr size_t kMaxOverlayPixels = 3500;  // 14 lines across the field, and the sprites

  std::string name;  // for messages
  std::vector<Capture> captures;
};

// Checks that a player could draw every line. Throws InputError, "name:line: cause".
CaptureList parseCaptureList(std::string_view text, const std::string& name);

std::string formatCaptureList(const CaptureList& list);

// For each capture, whether it is in a maze: its line, or an earlier one on its screen, has more corners than
// this.
inline constexpr int kMostOrdinaryCorners = 200;
std::vector<bool> capturesInMazes(const CaptureList& list);

// roms_free/fills/builtin.txt
const CaptureList& builtinCaptures();

}  // namespace qixlab
