#include "core/study/fill_routines.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "cpu_model/disassembler.h"

namespace qixlab {

std::vector<FillAccount::Routine> fillRoutinesOf(const Study& study) {
  std::vector<FillAccount::Routine> routines;
  for (const StudiedCapture& capture : study.captures) {
    for (const FillAccount::Routine& routine : capture.account->routines) {
      const auto same = std::ranges::find_if(routines, [&](const FillAccount::Routine& known) {
        return known.cpu == routine.cpu && known.address == routine.address;
      });
      if (same == routines.end()) {
        routines.push_back(routine);
        continue;
      }
      same->shared = same->shared || routine.shared;
      same->calls += routine.calls;
      same->cycles += routine.cycles;
      same->instructions.insert(routine.instructions.begin(), routine.instructions.end());
    }
  }
  std::ranges::stable_sort(routines, std::greater(),
                           [](const auto& routine) { return routine.cycles.total(); });
  return routines;
}

Activity mainPartOf(const FillAccount::Routine& routine) {
  return std::ranges::max(kFillParts, {}, [&](Activity part) { return routine.cycles[part]; });
}

std::string nameOf(const FillAccount::Routine& routine) {
  return fmt::format("{}_{}_{:04X}", cpuName(routine.cpu), activityName(mainPartOf(routine)),
                     routine.address);
}

SymbolFile symbolsOf(const Study& study, const RomSet& roms) {
  using Kind = SymbolEntry::Kind;
  SymbolFile file{.romChecksum = roms.checksum()};
  Per6809<std::map<uint16_t, Activity>> classes;
  for (const FillAccount::Routine& routine : fillRoutinesOf(study)) {
    if (deviceAt(routine.cpu, routine.address) != BusDevice::Rom) continue;
    std::vector<SymbolEntry>& entries = file.of(routine.cpu);
    entries.push_back({Kind::Name, routine.address, nameOf(routine)});
    entries.push_back({Kind::Comment, routine.address,
                       fmt::format("{} cycles of the study's fills{}", routine.cycles.total(),
                                   routine.shared ? "; ordinary play runs it too" : "")});
    for (const uint16_t address : routine.instructions) {
      if (!routine.shared && deviceAt(routine.cpu, address) == BusDevice::Rom)
        classes[routine.cpu].emplace(address, mainPartOf(routine));
    }
  }
  for (const CpuId cpu : k6809s) {
    std::vector<SymbolEntry>& entries = file.of(cpu);
    for (const auto& [address, part] : classes[cpu]) {
      const std::string name =
          fmt::format("{}{}", isPartOfDeciding(part) ? "decide " : "", activityName(part));
      const auto last = static_cast<uint16_t>(
          address + disassemble6809(std::span(roms.of(cpu)).subspan(address), address).length - 1);
      SymbolEntry& before = entries.back();
      if (before.kind == Kind::Class && before.text == name && before.last == address - 1) {
        before.last = last;
      } else {
        entries.push_back({Kind::Class, address, name, last});
      }
    }
  }
  return file;
}

}  // namespace qixlab
