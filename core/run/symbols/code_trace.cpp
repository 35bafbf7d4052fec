#include "core/run/symbols/code_trace.h"

namespace qixlab {

std::vector<CodeTrace> traceCode(const RunSetup& setup, int64_t frames, bool withSound) {
  constexpr uint8_t kJsrIndexed = 0xAD;  // on both kinds of CPU
  constexpr uint8_t kJsrDirect = 0x9D;
  std::vector<CodeTrace> traces(kCpus.size());
  std::array<bool, kCpus.size()> calling{};
  Runner runner(setup);
  runner.setLogDetail(withSound ? LogDetail::Bus : LogDetail::Steps);
  while (runner.frames() < frames) {
    runner.step();
    for (const CpuId cpu : kCpus) {
      CodeTrace& trace = traces[cpuIndex(cpu)];
      const uint8_t* rom = setup.program.roms().of(cpu).data();
      bool& afterCall = calling[cpuIndex(cpu)];
      for (const Step& step : runner.log().of(cpu).steps) {
        const bool executes = step.action == M6809Action::Execute;
        if (executes) trace.ran[step.pc] = true;
        if (executes && afterCall) trace.called[step.pc] = true;
        afterCall = executes && (rom[step.pc] == kJsrIndexed || rom[step.pc] == kJsrDirect);
      }
    }
  }
  return traces;
}

}  // namespace qixlab
