#include "core/debug/locations.h"
#include "core/helix/roms.h"
#include "core/io/files.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace qixlab;
  using namespace qixlab::debug;
  static const Debugger kDebugger({.program = helixProgram()});
  const std::string_view text = asText({data, size});
  const std::function<void()> readings[] = {
      [&] { describeValue(kDebugger.parse(text), kDebugger.now(), kDebugger.symbols()); },
      [&] { bytesNamed(kDebugger, text, CpuId::Video); },
      [&] { breakpointAt(kDebugger, text); },
      [&] { watchpointOn(kDebugger, text, false, true); },
      [&] {
        LogMessage(text, {kDebugger.symbols(), CpuId::Data}).format({kDebugger.now()});
      },
      [&] { HitRule::parse(text); }};
  for (const std::function<void()>& read : readings) {
    try {
      read();
    } catch (const Refusal&) {
      continue;
    }
  }
  return 0;
}
