#include "core/io/destination.h"

#include <fmt/format.h>

#include <atomic>
#include <chrono>

#include "core/io/os.h"

namespace qixlab {

Destination destinationOf(const std::filesystem::path& output) {
  constexpr int kStandardOutput = 1;
  constexpr int kMostLinks = 40;  // opening the last of a loop then fails
  if (output == "-") return {output, kStandardOutput};
  std::filesystem::path path = output;
  for (int links = 0; links < kMostLinks; ++links) {
    if (const std::optional<int> descriptor = os::descriptorNamed(path)) return {path, descriptor};
    const std::optional<std::filesystem::path> target = os::linkTarget(path);
    if (!target) break;
    path = *target;
  }
  return {path, std::nullopt};
}

std::string scratchName() {
  static std::atomic<unsigned> made = 0;
  const auto now = static_cast<uint32_t>(std::chrono::system_clock::now().time_since_epoch().count());
  return fmt::format("qixlab-{}-{}-{:08x}", os::processId(), made++, now);
}

}  // namespace qixlab
