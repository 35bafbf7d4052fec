// How a CPU came to be where it is.
#include <utility>

#include "core/debug/debugger.h"
#include "cpu_model/disassembler.h"

namespace qixlab::debug {
namespace {

constexpr int kMostInstructionBytes = 5;

// Whether that is the instruction that lies after the one at `pc`.
bool followsInMemory(const CodeMemory& code, CpuId cpu, uint16_t pc, uint16_t next) {
  const uint16_t distance = next - pc;
  if (distance == 0 || distance > kMostInstructionBytes) return false;
  std::array<uint8_t, kMostInstructionBytes> bytes{};
  for (size_t i = 0; i < bytes.size(); ++i) bytes[i] = code.byte(cpu, pc + i);
  const Disassembled decoded = cpu == CpuId::Sound ? disassemble6800(bytes, pc) : disassemble6809(bytes, pc);
  return distance == decoded.length || !decoded.documented;
}

// Keeps at least the last `count`.
void appendBranch(std::deque<Branch>& list, const Branch& branch, size_t count) {
  if (!list.empty() && list.back().from == branch.from && list.back().to == branch.to &&
      list.back().interrupt == branch.interrupt) {
    list.back().times += branch.times;
    list.back().at = branch.at;
    return;
  }
  list.push_back(branch);
  if (list.size() > count) list.pop_front();
}

}  // namespace

std::deque<Branch> Debugger::lastBranches(CpuId cpu, size_t count) {
  const Position here = now_.position();
  const size_t kept = count + 1;  // by the one before, the oldest is known to be counted in full
  std::deque<Branch> all;
  std::deque<Branch> ofStretch;
  const Visit look = [&](const std::shared_ptr<const Frame>& frame, Position first, Position end) {
    std::vector<int32_t> plainlyNext(Assembly::kAddressSpace, -1);
    for (int i = frame->firstStep(cpu); i + 1 < frame->stepCount(cpu); ++i) {
      const Step& step = frame->step(cpu, i);
      const uint16_t next = frame->step(cpu, i + 1).pc;
      const bool interrupt = entersInterrupt(step.action);
      if (!interrupt && (isAsleep(step.action) || plainlyNext[step.pc] == next)) continue;
      if (!interrupt && followsInMemory(frame->code, cpu, step.pc, next)) {
        plainlyNext[step.pc] = next;
      } else if (const Position at = frame->position(cpu, i);
                 at >= first && at < end && frame->position(cpu, i + 1) <= here) {
        appendBranch(ofStretch, {step.pc, next, interrupt, at}, kept);
      }
    }
  };
  const auto enough = [&] {
    for (const Branch& later : all) appendBranch(ofStretch, later, kept);
    all = std::exchange(ofStretch, {});
    return all.size() == kept;
  };
  if (searchBack({}, here, {cpu == CpuId::Sound ? LogDetail::Bus : LogDetail::Steps}, look, enough))
    throw Refusal("the search was interrupted");
  if (all.size() == kept) all.pop_front();
  return all;
}

}  // namespace qixlab::debug
