#include "core/run/copied_code.h"

#include <algorithm>

namespace qixlab {
namespace {

// A match scores 1 for each byte that is the same, and -1 for each that is not. A few bytes can match by
// chance, so a short template counts only if the program loads its address somewhere.
constexpr int kLeastMatchScore = 10;
constexpr int kScoreForBeingLoaded = 7;
constexpr int kLongestPatch = 8;
constexpr int kSeedReach = 16;  // from the instruction, to three bytes that are not patched

uint64_t tripleKey(uint64_t first, uint64_t second, uint64_t third) {
  return first << 32 | second << 24 | third << 16;
}

}  // namespace

CopiedCode::CopiedCode(CpuId cpu)
    : cpu_(cpu),
      base_(cpu == CpuId::Sound ? 0 : rangeOf(CpuId::Data, BusDevice::SharedRam).first),
      size_(cpu == CpuId::Sound ? rangeOf(CpuId::Sound, BusDevice::OwnRam).size() : kMostRam),
      firstRomAddress_(cpu == CpuId::Sound ? RomSet::kFirst6802Address : RomSet::kFirst6809Address) {
  origins_.fill(kUnknown);
}

void CopiedCode::resume(const BoardState& state) {
  if (cpu_ == CpuId::Sound) {
    std::ranges::copy(state.sound.ram, ram_.begin());
  } else {
    std::ranges::copy(cpu_ == CpuId::Data ? state.dataRam : state.nvram,
                      std::ranges::copy(state.sharedRam, ram_.begin()).out);
  }
  origins_.fill(kUnknown);
}

// Patching an operand leaves the instruction's origin alone, since only its first byte is asked about.
void CopiedCode::catchUp(std::span<const Access>& accesses, Cycles time) {
  const auto end = std::ranges::upper_bound(accesses, time, {}, &Access::stamp);
  const uint16_t base = base_, size = size_;
  for (const Access& access : std::span(accesses.begin(), end)) {
    const uint16_t offset = access.address - base;
    if (offset >= size || !access.write) continue;
    ram_[offset] = access.value;
    origins_[offset] = kUnknown;
  }
  accesses = {end, accesses.end()};
}

std::span<const uint64_t> CopiedCode::placesOf(uint8_t first, uint8_t second, uint8_t third) const {
  const uint64_t key = tripleKey(first, second, third);
  return {std::ranges::lower_bound(*triples_, key), std::ranges::upper_bound(*triples_, key | 0xFFFF)};
}

CopiedCode::Match CopiedCode::matchAround(const RomSet::Space& rom, int pc, int shift) const {
  // The best score from `start` in one direction, and the address at which it is reached.
  const auto extend = [&](int start, int direction) {
    std::pair best(0, start - direction);
    for (int at = start, score = 0; score >= best.first - kLongestPatch; at += direction) {
      if (!follows(at) || at + shift < firstRomAddress_ || at + shift >= kUnknown) break;
      score += byte(at) == rom[at + shift] ? 1 : -1;
      if (score > best.first) best = {score, at};
    }
    return best;
  };
  const auto [before, first] = extend(pc - 1, -1);
  const auto [after, last] = extend(pc, 1);
  if (after == 0) return {};
  constexpr std::array<uint8_t, 3> kLoadsOfPointers{0x8E, 0xCE,
                                                    0xCC};  // the last byte of each immediate opcode
  const int start = first + shift;
  const bool loaded = std::ranges::any_of(
      kLoadsOfPointers, [&](uint8_t opcode) { return !placesOf(opcode, start >> 8, start).empty(); });
  return {shift, first, last, before + after + (loaded ? kScoreForBeingLoaded : 0)};
}

void CopiedCode::findTemplate(const RomSet::Space& rom, uint16_t pc) {
  if (triples_->empty()) {
    for (size_t at = firstRomAddress_; at + 2 < rom.size(); ++at) {
      const bool blank =
          rom[at] == rom[at + 1] && rom[at] == rom[at + 2] && (rom[at] == 0 || rom[at] == 0xFF);
      if (!blank) triples_->push_back(tripleKey(rom[at], rom[at + 1], rom[at + 2]) | at);
    }
    std::ranges::sort(*triples_);
  }
  std::vector<int> shifts;
  for (int at = pc - kSeedReach; at <= pc + kSeedReach; ++at) {
    if (!follows(at) || !follows(at + 2)) continue;
    for (const uint64_t place : placesOf(byte(at), byte(at + 1), byte(at + 2)))
      shifts.push_back(static_cast<uint16_t>(place) - at);
  }
  std::ranges::sort(shifts);
  shifts.erase(std::unique(shifts.begin(), shifts.end()), shifts.end());

  Match best;
  int runnerUp = 0;
  for (const int shift : shifts) {
    const Match match = matchAround(rom, pc, shift);
    runnerUp = std::max(runnerUp, std::min(match.score, best.score));
    if (match.score > best.score) best = match;
  }
  origins_[offsetOf(pc)] = pc;
  if (best.score < kLeastMatchScore || best.score == runnerUp) return;
  for (int at = pc; at <= best.last; ++at) origins_[offsetOf(at)] = at + best.shift;
}

}  // namespace qixlab
