// How CPUs, stack frames, memory and sources are named to the client.
#pragma once

#include "core/debug/machine.h"
#include "core/debug/symbols.h"
#include "frontend/debug/dap/wire.h"

namespace qixlab::debug {

// Those that read the client's names throw Refusal.
constexpr int threadOf(CpuId cpu) { return static_cast<int>(cpuIndex(cpu)) + 1; }
CpuId cpuOfThread(int64_t thread);

inline constexpr int kFrameIdsPerThread = 10'000;
constexpr int frameIdOf(CpuId cpu, int depth) { return threadOf(cpu) * kFrameIdsPerThread + depth; }
inline CpuId cpuOfFrame(int64_t id) { return cpuOfThread(id / kFrameIdsPerThread); }

// Clients want one address space. The data CPU's comes first, then the video CPU's, the sound CPU's and video
// RAM.
int64_t flatAddress(const Bytes& bytes);
std::string memoryReference(int64_t flat);
inline std::string memoryReference(const Bytes& bytes) { return memoryReference(flatAddress(bytes)); }
Bytes bytesReferredTo(const std::string& reference);

// The member, or `otherwise` if it is absent or null.
template <class Value>
Value argument(const Json& arguments, const std::string& name,
               std::optional<Value> otherwise = std::nullopt) {
  const auto found = arguments.find(name);
  if (found == arguments.end() || found->is_null()) {
    if (otherwise) return *otherwise;
    throw Refusal(name + " is missing");
  }
  if constexpr (std::is_same_v<Value, int32_t>) {
    if (!found->is_number_integer() || *found < INT32_MIN || *found > INT32_MAX)
      throw Refusal(name + " must be a whole number that fits in 32 bits");
  } else if (found->type() != Json(Value{}).type()) {
    throw Refusal(name + " must be of the type " + Json(Value{}).type_name());
  }
  return found->get<Value>();
}

class SourceNames {
 public:
  explicit SourceNames(const Symbols& symbols);

  // A source goes by a path only if that file held its very text. Otherwise it goes by a number, for which
  // the client asks: a set's or qixlab's own data/main.asm is not the user's.
  Json describe(std::string_view file) const;
  std::string_view fileOf(const Json& source);

 private:
  const Symbols& symbols_;
  std::map<std::string_view, std::string> paths_;
};

}  // namespace qixlab::debug
