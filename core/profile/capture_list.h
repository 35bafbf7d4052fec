// The same lines, closed in the same order, for comparing fills. docs/capture-lists.md gives the format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/profile/field.h"

namespace qixlab {

struct Capture {
  bool startsScreen = false;  // on an empty field: true of a list's first capture, and of any after a split
  std::string screenName;     // of the screen that it belongs to; may be empty
  bool slow = false;
  std::vector<FieldPoint> qix;   // one or two
  std::vector<FieldPoint> line;  // from wall to wall
  int sourceLine = 0;
};

struct CaptureList {
  static constexpr int kVersion = 1;
  static constexpr size_t kMaxBytes = 4 << 20;
  static constexpr size_t kMaxCaptures = 10'000;
  static constexpr size_t kMaxNameBytes = 80;

  std::string name;  // for messages
  std::vector<Capture> captures;
};

// Checks that a player could draw every line. Throws InputError, "name:line: cause".
CaptureList parseCaptureList(std::string_view text, const std::string& name);

std::string formatCaptureList(const CaptureList& list);

// roms_free/fills/builtin.txt
const CaptureList& builtinCaptures();

}  // namespace qixlab
