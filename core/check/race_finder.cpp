#include "core/check/race_finder.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace qixlab::check {
namespace {

constexpr int kFarthestByte = 3;  // of one value from another
constexpr Cycles kLongestChange = kFrameCycles / 2;
constexpr Cycles kLongestReading = 2000;
constexpr Cycles kCyclesToReadAgain = 150;

void forNeighbours(int cell, const auto& visit) {
  for (int other = std::max(cell - kFarthestByte, 0);
       other <= std::min(cell + kFarthestByte, cell::kPerBlock - 1); ++other) {
    if (other != cell) visit(other);
  }
}

}  // namespace

bool RaceFinder::Contact::leadsTo(const Contact& later, Cycles most) const {
  if (order == 0 || spot.cpu != later.spot.cpu) return false;
  const bool onwards = later.spot.pc > spot.pc || (later.spot.pc == spot.pc && later.cell != cell);
  return order == later.order ||
         (onwards && later.spot.time - spot.time <= most && later.waitsBefore == waitsAfter);
}

void RaceFinder::checkShared(const Executed& step, Findings& findings) {
  if (!suspects_.empty()) settle(step.time, findings);
  const size_t self = cpuIndex(step.cpu);
  OfCpu& cpu = cpus_[self];
  const bool isPush = step.verb() == Verb::Push, isPull = step.verb() == Verb::Pull;
  const std::span<const Touch> touches = isPull ? step.pulled() : step.touches();
  const auto isRealRead = [&](const Touch& touch) {
    return cell::isShared(touch.cell) && !touch.write && !isPush && step.verb() != Verb::Clear;
  };
  const auto bringsNews = [&](const Touch& touch) {
    if (!isRealRead(touch)) return false;
    const Byte& byte = bytes_[touch.cell];
    return byte.change.spot.cpu != step.cpu && byte.change.order > byte.reads[self].order;
  };
  const bool news = std::ranges::any_of(touches, bringsNews);
  const bool wide = (isWide(step.operation.target) && !isPush && !isPull) || step.isIndirect();
  const Contact contact{step, ++order_, cpu.waits, cpu.waits + news, touches.front().cell, wide};
  cpu.waits = contact.waitsAfter;

  bool listed = false;
  for (const Touch& touch : touches) {
    if (isRealRead(touch)) {
      if (!std::exchange(listed, true))
        cpu.recent[cpu.readCount++ % cpu.recent.size()] = {step.time, step.pc, touch.address, cpu.stores,
                                                           cpu.branches};
      Byte& byte = bytes_[touch.cell];
      // Within a cycle or two of a write, the order of the steps may not be that of their accesses.
      if (byte.change.order != 0 && byte.value != touch.value) continue;
      if (news) noteRead(touch.cell, contact, findings.facts());
      byte.reads[self] = contact;
      byte.value = touch.value;
    } else if (touch.write && cell::isShared(touch.cell)) {
      Byte& byte = bytes_[touch.cell];
      if (std::exchange(byte.value, touch.value) == touch.value) continue;
      if (byte.reads[1 - self].order > byte.change.order) noteChange(touch.cell, contact, findings.facts());
      byte.change = contact;
    }
  }
}

// This byte is read new. Was a neighbour read just before, and changed with it since?
void RaceFinder::noteRead(int cell, const Contact& read, const ProgramFacts& facts) {
  const Contact& change = bytes_[cell].change;
  if (change.spot.cpu == read.spot.cpu) return;
  forNeighbours(cell, [&](int other) {
    const Contact& earlier = bytes_[other].reads[cpuIndex(read.spot.cpu)];
    const Contact& otherChange = bytes_[other].change;
    if (otherChange.order < earlier.order || earlier.order == read.order) return;
    const bool inOrder = otherChange.order <= change.order;
    suspect(earlier, read, inOrder ? otherChange : change, inOrder ? change : otherChange, cell, other,
            facts);
  });
}

// This byte was read old. Was a neighbour that changed with it read new?
void RaceFinder::noteChange(int cell, const Contact& change, const ProgramFacts& facts) {
  const size_t reader = 1 - cpuIndex(change.spot.cpu);
  const Contact& read = bytes_[cell].reads[reader];
  forNeighbours(cell, [&](int other) {
    const Contact& otherRead = bytes_[other].reads[reader];
    if (otherRead.order < bytes_[other].change.order) return;
    const bool inOrder = otherRead.order <= read.order;
    suspect(inOrder ? otherRead : read, inOrder ? read : otherRead, bytes_[other].change, change, cell, other,
            facts);
  });
}

void RaceFinder::suspect(const Contact& firstRead, const Contact& lastRead, const Contact& firstChange,
                         const Contact& lastChange, int cell, int other, const ProgramFacts& facts) {
  if (!firstRead.leadsTo(lastRead, kLongestReading) || !firstChange.leadsTo(lastChange, kLongestChange))
    return;
  const auto isWord = [&](const Contact& contact) {
    return contact.wide && contact.cell == std::min(cell, other) && contact.cell + 1 == std::max(cell, other);
  };
  const bool readAsWord = isWord(firstRead) || isWord(lastRead),
             writtenAsWord = isWord(firstChange) || isWord(lastChange);
  // A word is whole by itself, and two that go at the same pace cannot pass each other.
  if (readAsWord && (writtenAsWord || firstRead.order != lastRead.order)) return;
  if (writtenAsWord && firstChange.order != lastChange.order) return;
  if (readAsWord || writtenAsWord || facts.isOneValue(cell, other))
    suspects_.push_back({firstRead.spot, lastRead.spot, lastChange.spot, std::min(cell, other)});
}

// A reader may know of the danger. It then reads something twice, as the value itself or a count of changes,
// to compare. Or it is only polling, and comes round again having stored nothing.
bool RaceFinder::isReadAgain(const TornRead& torn) const {
  const auto& recent = cpus_[cpuIndex(torn.last.cpu)].recent;
  for (const Read& before : recent) {
    if (before.time > torn.last.time || before.time < torn.first.time - kCyclesToReadAgain) continue;
    for (const Read& after : recent) {
      if (after.time <= before.time || after.time < torn.last.time ||
          after.time > torn.last.time + kCyclesToReadAgain)
        continue;
      if (after.address != before.address) continue;
      if (after.pc > before.pc && before.time <= torn.first.time) return true;
      if (after.pc == before.pc && before.time == torn.last.time && after.stores == before.stores &&
          after.branches != before.branches)
        return true;
    }
  }
  return false;
}

void RaceFinder::settle(Cycles now, Findings& findings) {
  std::erase_if(suspects_, [&](const TornRead& torn) {
    if (now <= torn.last.time + kCyclesToReadAgain) return false;
    if (isReadAgain(torn)) return true;
    const uint16_t address = rangeOf(CpuId::Data, BusDevice::SharedRam).first + torn.cell;
    findings.report({FaultKind::Race, torn.first, torn.writer, address, false}, [&] {
      const ProgramFacts& facts = findings.facts();
      return fmt::format(
          "This reads {} while the {} CPU is changing it, at {}, and gets part of the old value and part of "
          "the new.",
          facts.nameOf(torn.first.cpu, address), cpuName(torn.writer.cpu), facts.placeOf(torn.writer));
    });
    return true;
  });
}

}  // namespace qixlab::check
