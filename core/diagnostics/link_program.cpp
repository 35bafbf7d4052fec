#include "core/diagnostics/link_program.h"

#include <fmt/format.h>

#include <random>
#include <span>

namespace qixlab {
namespace {

using Snippets = std::span<const std::string_view>;

// {0} is a value for a control register.
// clang-format off
constexpr std::string_view kDataAccesses[] = {
    " adda $9000\n", " ldd $9000\n", " sta $9000\n", " inc $9000\n", " ldx $9001\n", " adda $9001\n",
    " ldb #{0}\n stb $9001\n", " ldb #{0}\n std $9000\n", " ldb #{0}&7|UPRIGHT\n stb $9003\n"};
constexpr std::string_view kDataOthers[] = {
    " andcc #$EF\n", " andcc #$EF\n", " orcc #$10\n", " nop\n", " brn *\n", " jsr report\n", " jsr jitter\n"};
constexpr std::string_view kSoundAccesses[] = {
    " adda PORT\n", " ldx PORT\n", " staa PORT\n", " rol PORT\n", " clr PORT\n", " stx PORT\n",
    " adda PORT_CONTROL\n", " stab PORT_CONTROL\n ldab #{0}\n", " ldab #{0}\n stab PORT_CONTROL\n"};
constexpr std::string_view kSoundOthers[] = {
    " cli\n", " cli\n", " sei\n", " tpa\n eora #$10\n tap\n", " nop\n", " inc hash\n", " jsr report\n"};
// clang-format on

class LinkWriter {
 public:
  explicit LinkWriter(uint32_t seed) : random_(seed) {}

  // Mostly with the IRQ enabled, the pins selected and C2 strobing.
  unsigned control() {
    constexpr unsigned kC2Modes[] = {0x20, 0x20, 0x28, 0x28, 0x28, 0x30, 0x38, 0x00};
    const unsigned bits = random_();
    return kC2Modes[bits & 7] | ((bits & 0x38) != 0 ? 0x04 : 0) | ((bits & 0xC0) != 0 ? 0x01 : 0) |
           (bits >> 8 & 0x02);
  }

  std::string one(Snippets snippets) {
    const std::string_view snippet = snippets[random_() % snippets.size()];
    return fmt::format(fmt::runtime(snippet), control());
  }

  std::string mix(Snippets accesses, Snippets others, int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += one(oneIn(2) ? accesses : others);
    return text;
  }

  bool oneIn(unsigned count) { return random_() % count == 0; }

 private:
  std::mt19937 random_;
};

}  // namespace

// A handler returns masked, since its line may be stuck on. A CPU that sleeps may never wake, so few do.
std::string randomLinkProgram(uint32_t seed) {
  LinkWriter writer(seed);
  std::string text = " include \"kit/begin.inc\"\n ifdef DATA_CPU\nmain\n";
  text += writer.mix(kDataAccesses, kDataOthers, 60);
  if (writer.oneIn(6)) text += " ldd #$2D35\n sta $9001\n stb $9003\n ldx $9000\n cwai #$EF\n";
  text += " jmp main\nirq\n" + writer.one(kDataAccesses);
  text += " lda 11,s\n jsr report\n lda ,s\n ora #$10\n sta ,s\n rti\n endc\n ifdef SOUND_CPU\nmain\n";
  text += writer.mix(kSoundAccesses, kSoundOthers, 30);
  if (writer.oneIn(4)) text += " ldab #$2D\n stab PORT_CONTROL\n ldaa PORT\n cli\n wai\n";
  text += " jmp main\nirq\n" + writer.one(kSoundAccesses);
  text += " tsx\n ldaa 6,x\n jsr report\n ldaa 0,x\n oraa #$10\n staa 0,x\n rti\n endc\n";
  return text + " include \"kit/end.inc\"\n";
}

}  // namespace qixlab
