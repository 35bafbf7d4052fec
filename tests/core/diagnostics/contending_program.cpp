#include "tests/core/diagnostics/contending_program.h"

#include <fmt/format.h>

#include <random>

#include "tests/support/test_roms.h"

namespace qixlab {
namespace {

struct Place {
  unsigned first;
  unsigned size;
};

// A program uses the first three of each list, and a random half of the others.
constexpr size_t kAlwaysUsed = 3;
const std::vector<Place> kPlaces6809{{0x8000, 24}, {0x8000, 24}, {0x8000, 4},  {0x8C00, 2}, {0x8400, 0x400},
                                     {0, 0x8000},  {0x9400, 4},  {0x9000, 4},  {0x9003, 1}, {0x9800, 1},
                                     {0x8800, 1},  {0x7FF8, 16}, {0x83F8, 16}, {0x8BFF, 1}};
const std::vector<Place> kPlaces6802{{0x4002, 1}, {0x4000, 4}, {0, 0x40}, {0x4000, 2}};

// {0} is an address, {1} a byte, and {2} a label.
// clang-format off
const std::vector<std::string_view> kCode6809{
    "std {0}", "addd {0}", "adda #{1}", "sta {0}", "inc {0}", "adda {0}", "mul", "rola", "ldx #{0}",
    "lds #{0}\n pshs d,x,y", "lds #{0}\n puls d,y", "ldu #{0}\n pshu d,dp,x,y,pc", "ldu #{0}\n pulu d,x,y",
    "ldx #{0}\n addd ,x++\n std ,-x", "ldx #{0}\n adda [,x++]", "andcc #$BF", "andcc #$AF", "orcc #$50",
    "bmi {2}\n nop\n{2}", "sta $8C00\n cwai #$AF",
    "ldd #$4C7E\n std $8040\n ldd #{2}\n std $8042\n jmp $8040\n{2}",
    "ldd #$4C7E\n std $8440\n ldd #{2}\n std $8442\n jmp $8440\n{2}"};
const std::vector<std::string_view> kCode6802{
    "staa {0}", "adda {0}", "adda #{1}", "ldaa #{1}\n staa $4001", "cli", "sei", "bmi {2}\n nop\n{2}",
    "ldab #{1}/4+1\n{2} decb\n bne {2}"};
// clang-format on

template <class Item>
std::vector<Item> someOf(const std::vector<Item>& all, std::mt19937& random) {
  std::vector<Item> some;
  for (const Item& item : all) {
    if (some.size() < kAlwaysUsed || random() % 2 == 0) some.push_back(item);
  }
  return some;
}

std::string endlessLoop(const std::vector<std::string_view>& allCode, const std::vector<Place>& allPlaces,
                        std::mt19937& random) {
  const std::vector<std::string_view> code = someOf(allCode, random);
  const std::vector<Place> places = someOf(allPlaces, random);
  std::string text = "top\n";
  for (int left = 10 + random() % 50; left > 0; --left) {
    const Place place = places[random() % places.size()];
    const unsigned address = place.first + random() % place.size;
    const unsigned byte = random() % 256;
    const std::string_view lines = code[random() % code.size()];
    text += " " + fmt::format(fmt::runtime(lines), address, byte, fmt::format("after{}", left)) + "\n";
  }
  return text + " jmp top\n";
}

}  // namespace

RomSet contendingProgram(uint32_t seed) {
  std::mt19937 random(seed);
  // A stack may be anywhere, so the 6809s' handlers do not return.
  const std::string data =
      endlessLoop(kCode6809, kPlaces6809, random) + "irq\nfirq sta $8C01\n adda $9000\n adda $9002\n jmp top";
  const std::string video = " ldx #$9000\npens stb ,x+\n incb\n bne pens\n" +
                            endlessLoop(kCode6809, kPlaces6809, random) + "firq sta $8C01\n jmp top";
  const std::string sound =
      " lds #$7F\n" + endlessLoop(kCode6802, kPlaces6802, random) + "irq adda $4000\n rti";
  return testRoms(data, video, sound);
}

}  // namespace qixlab
