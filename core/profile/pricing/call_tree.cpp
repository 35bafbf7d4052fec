#include "core/profile/pricing/call_tree.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "cpu_model/opcodes/meanings.h"

namespace qixlab {
namespace {

CpuId partnerOf(CpuId cpu) { return cpu == CpuId::Data ? CpuId::Video : CpuId::Data; }

// A push reads the byte above its stack and CLR the byte that it clears, and neither looks at it.
bool readsIdly(uint8_t opcode) {
  const OpcodeMeaning& meaning = opcodeMeaning6809(opcode);
  return meaning.effects.role == OpcodeRole::Pushes || (meaning.mnemonic && meaning.mnemonic->name == "clr");
}

}  // namespace

CallTree::CallTree(const BoardState& start, const CaptureOutlook& outlook, const OrdinaryPlay& ordinary)
    : ordinary_(ordinary), judge_(start, outlook, ordinary.pens) {}

void CallTree::addFrame(const Board& board, const FrameLog& log) {
  Per6809<std::span<const Step>> steps;
  Per6809<std::span<const Access>> accesses;
  for (const CpuId id : k6809s) {
    learnWaiting(board, log, id);
    steps[id] = log.of(id).steps;
    accesses[id] = log.of(id).accesses;
  }
  const auto finishStep = [&](CpuId id, Cycles end, Cycles lastStamp) {
    std::span<const Access>& rest = accesses[id];
    for (; !rest.empty() && rest.front().stamp <= lastStamp; rest = rest.subspan(1)) access(id, rest.front());
    charge(id, end);
  };
  while (!steps.data.empty() || !steps.video.empty()) {
    const bool dataFirst =
        steps.video.empty() || (!steps.data.empty() && steps.data.front().start <= steps.video.front().start);
    const CpuId id = dataFirst ? CpuId::Data : CpuId::Video;
    const Step& step = steps[id].front();
    finishStep(id, step.start, step.start);
    beginStep(board, id, step);
    steps[id] = steps[id].subspan(1);
  }
  for (const CpuId id : k6809s) finishStep(id, log.end, std::numeric_limits<Cycles>::max());
}

// A poll that ends at its first turn shows no loop, so waiting is remembered by address.
void CallTree::learnWaiting(const Board& board, const FrameLog& log, CpuId id) {
  Cpu& cpu = cpus_[id];
  cpu.waitFinder.read(board, log, id, cpu.timeline);
  auto span = cpu.timeline.spans.begin();
  for (const Step& step : log.of(id).steps) {
    while (span->end <= step.start && std::next(span) != cpu.timeline.spans.end()) ++span;
    if (span->activity == Activity::Waiting && step.action == M6809Action::Execute)
      cpu.waitingCode[step.pc] = true;
  }
}

void CallTree::charge(CpuId id, Cycles until) {
  Cpu& cpu = cpus_[id];
  if (until <= cpu.step.start) return;
  const Cycles start = std::exchange(cpu.step.start, until);
  if (cpu.waiting || cpu.step.action != M6809Action::Execute) return;
  nodes_[cpu.node()].cycles += until - start;
  if (!cpu.runs.empty() && cpu.runs.back().end == start && cpu.runs.back().node == cpu.node()) {
    cpu.runs.back().end = until;
  } else {
    cpu.runs.push_back({start, until, cpu.node()});
  }
}

void CallTree::access(CpuId id, const Access& access) {
  Cpu& cpu = cpus_[id];
  const BusDevice device = deviceAt(id, access.address);
  if (device == BusDevice::Rom) return;
  if (!access.write && cpu.step.action == M6809Action::Execute && readsIdly(cpu.opcode)) return;
  if (device == BusDevice::SharedRam || device == BusDevice::OwnRam)
    return accessRam(id, access, device == BusDevice::SharedRam);
  if (device == BusDevice::Firq && access.address % 2 == 0) cpus_[partnerOf(id)].waker = cpu.node();
  if (access.pixel == Access::kNoPixel) return;

  const PixelEffect effect = judge_.judge(access);
  if (effect == PixelEffect::None) return;
  Node& node = nodes_[cpu.node()];
  ++node.effects[static_cast<size_t>(effect)];
  if (effect == PixelEffect::Draw || effect == PixelEffect::Rewrite) return;
  (effect == PixelEffect::Read ? node.lastRead : node.lastChange) = access.stamp;
  touches_.push_back({access.stamp, cpu.node(), judge_.shownAt(access.pixel), effect});
}

void CallTree::accessRam(CpuId id, const Access& access, bool shared) {
  Cpu& cpu = cpus_[id];
  const NodeId here = cpu.node();
  Byte& byte = (shared ? sharedRam_ : ownRam_[id])[access.address & block::kOffsetMask];
  if (access.write) {
    if (byte.writer == kRoot && byte.firstReader != kRoot)
      nodes_[here].replaced[access.address] = byte.firstReader;
    byte.source = nodes_[here].underNovel ? Source{here, access.stamp} : cpu.lastLoaded;
    byte.writer = here;
    byte.noticed = false;
    return;
  }
  if (byte.writer == kRoot && byte.firstReader == kRoot) byte.firstReader = here;
  const bool fromPartner = byte.writer != kRoot && nodes_[byte.writer].cpu != id;
  cpu.lastLoaded = byte.source;
  if (cpu.waiting) {
    if (fromPartner && !std::exchange(byte.noticed, true)) cpu.waker = byte.writer;
  } else if (byte.source.node != kRoot && nodes_[byte.source.node].cpu != id) {
    Cycles& latest = nodes_[byte.source.node].readers[here];
    latest = std::max(latest, byte.source.written);
  }
}

void CallTree::beginStep(const Board& board, CpuId id, const Step& step) {
  Cpu& cpu = cpus_[id];
  const bool executes = step.action == M6809Action::Execute;
  const bool waits = executes ? cpu.waitingCode[step.pc] : !entersInterrupt(step.action);
  followStack(id, step);
  if (executes && !waits) {
    if (cpu.waiting || cpu.stack.empty()) wake(id, step);
    const Node& top = nodes_[cpu.node()];
    if (top.novel != isNovel(id, step.pc)) {
      top.entry == Entry::Jump ? cpu.stack.pop_back() : enter(id, cpu.node(), Entry::Jump, 0, step);
    }
    if (std::exchange(cpu.lastOwner[step.pc], cpu.node()) != cpu.node())
      nodes_[cpu.node()].instructions.insert(step.pc);
  }
  // What was jumped to has ended, once the CPU is back in an ordinary wait.
  if (waits && !cpu.waiting && !isNovel(id, executes ? step.pc : cpu.step.pc)) {
    while (!cpu.stack.empty() && !cpu.stack.back().returns) cpu.stack.pop_back();
  }
  cpu.waiting = waits;
  cpu.step = step;
  cpu.opcode = board.peek(id, step.pc);
}

// A call ends when an instruction pulls its return address or steps S over it. Loading S ends nothing, since
// a painter may borrow it.
void CallTree::followStack(CpuId id, const Step& next) {
  constexpr size_t kDeepest = 1024;
  Cpu& cpu = cpus_[id];
  const Step& last = cpu.step;
  if (entersInterrupt(last.action)) {
    const NodeId waker = last.action == M6809Action::Firq ? std::exchange(cpu.waker, kRoot) : kRoot;
    const bool asked = waker != kRoot && !nodes_[waker].requested;
    enter(id, asked ? waker : kRoot, asked ? Entry::Request : Entry::Interrupt, 0, next);
    cpu.stack.back().returns = true;
  }
  if (last.action != M6809Action::Execute) return;

  const OpcodeRole role = opcodeMeaning6809(cpu.opcode).effects.role;
  if ((role == OpcodeRole::Calls || role == OpcodeRole::Interrupts) && cpu.stack.size() < kDeepest) {
    enter(id, cpu.node(), Entry::Call, last.pc, next);
  } else if (role == OpcodeRole::Returns || role == OpcodeRole::Pulls || role == OpcodeRole::MovesS) {
    if (next.s <= last.s) return;
    cpu.stack.erase(
        std::ranges::find_if(
            cpu.stack,
            [&](const Frame& frame) { return frame.returns && frame.slot >= last.s && frame.slot < next.s; }),
        cpu.stack.end());
  }
}

// A CPU with nothing of the capture's in hand starts afresh, for whoever woke it. An answer to its own
// request is no request.
void CallTree::wake(CpuId id, const Step& step) {
  Cpu& cpu = cpus_[id];
  const NodeId waker = std::exchange(cpu.waker, kRoot);
  if (std::ranges::any_of(cpu.stack, [&](const Frame& frame) { return nodes_[frame.node].novel; })) return;
  const bool asked = waker != kRoot && !nodes_[waker].requested;
  cpu.stack.clear();
  enter(id, asked ? waker : kRoot, asked ? Entry::Request : Entry::Interrupt, 0, step);
}

void CallTree::enter(CpuId id, NodeId parent, Entry entry, uint16_t site, const Step& first) {
  Cpu& cpu = cpus_[id];
  // Recursion stays in one node, or a recursive flood would make one for each pixel.
  const auto open = std::ranges::find_if(cpu.stack, [&](const Frame& frame) {
    return entry == Entry::Call && nodes_[frame.node].entry == entry &&
           nodes_[frame.node].address == first.pc;
  });
  NodeId entered = open != cpu.stack.end() ? open->node : kRoot;
  if (entered == kRoot) {
    const auto [child, isNew] = children_.try_emplace({parent, id, entry, site, first.pc}, nodes_.size());
    entered = child->second;
    if (isNew) {
      const Node& above = nodes_[parent];
      const bool novel = isNovel(id, first.pc);
      nodes_.push_back({.parent = parent,
                        .cpu = id,
                        .entry = entry,
                        .address = first.pc,
                        .novel = novel,
                        .underNovel = novel || above.underNovel,
                        .requested = entry == Entry::Request || above.requested,
                        .firstEntry = first.start});
    }
  }
  ++nodes_[entered].entries;
  nodes_[entered].lastEntry = first.start;
  cpu.stack.push_back({entered, first.s, entry == Entry::Call});
}

}  // namespace qixlab
