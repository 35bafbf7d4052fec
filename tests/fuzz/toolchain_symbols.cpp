// Any map or listing is refused, or gives a source that assembles to the ROM's bytes.
#include <algorithm>
#include <cstdlib>

#include "core/io/files.h"
#include "core/run/disassembly_marks.h"
#include "core/run/symbols/listing_notes.h"
#include "core/run/symbols/rom_source.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace qixlab;
  const std::string_view text = asText({data, size});
  RomSet roms;
  RomNotes notes;
  try {
    // The ROM is made to hold what is listed, and every section starts at C000.
    const std::vector<ListedLine> lines = parseToolListing(text, "fuzz");
    for (const ListedLine& line : lines) {
      uint16_t address = line.address.value_or(0);
      for (const uint8_t byte : line.bytes) roms.of(CpuId::Data)[address++ | 0xC000] = byte;
    }
    if (lines.empty()) {
      addLinkMap(notes, parseLinkMap(text, "fuzz"));
    } else {
      addListing(notes, lines, "nowhere/fuzz.lst", {{"code", "fuzz.o", 0xC000}, {"bss", "fuzz.o", 0x8400}},
                 roms, CpuId::Data);
    }
  } catch (const InputError&) {
    return 0;
  }
  const RomCode code(roms, CpuId::Data, {}, notes, Guessing::On);
  const auto read = [&](const std::string& path) {
    return std::ranges::find(notes.sources, path, &RomNotes::Source::path)->text;
  };
  const Assembly assembly = withOriginalLines(assembleText(formatRomSource(code, notes), "<rom>"), read);
  if (!std::ranges::equal(assembly.romImage(code.first), std::span(code.bytes).subspan(code.first)))
    std::abort();
  return 0;
}
