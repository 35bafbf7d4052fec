#include "core/formats/symbol_file.h"

#include <gmock/gmock.h>

#include "core/io/files.h"

namespace qixlab {
namespace {

using Entry = SymbolEntry::Kind;

TEST(SymbolFile, Version1OpensAndIsWrittenBackTheSame) {
  const std::string text = readFile(QIXLAB_SOURCE_DIR "/tests/fixtures/symbols_v1.symbols", 4096);
  SymbolFile expected{0x0123ABCD};
  expected.of(CpuId::Data) = {{Entry::Name, 0x8400, "Score", 0x8401},
                              {Entry::Name, 0xC000, "reset"},
                              {Entry::Comment, 0xC000, "clears RAM, #1 first"},
                              {Entry::Event, 0xC010, "frame_done"}};
  expected.of(CpuId::Video) = {{Entry::Name, 0xEA24, "fill_area"},
                               {Entry::Class, 0xEA24, "decide recolour"},
                               {Entry::Name, 0xEA30, "next@"},
                               {Entry::Class, 0xEA40, "paint", 0xEA7F},
                               {Entry::Code, 0xEB00},
                               {Entry::Data, 0xF000, "", 0xF0FF}};
  EXPECT_TRUE(isSymbolFile(text));
  EXPECT_EQ(parseSymbolFile(text, "f"), expected);
  EXPECT_EQ(formatSymbolFile(expected), text);
}

TEST(SymbolFile, ItMayBeTypedLoosely) {
  const std::string text = "\xEF\xBB\xBF# mine\r\n\r\n\t$ea24\xC2\xA0NAME\tFill # why\r0xEA24 Class Paint";
  EXPECT_TRUE(isSymbolFile(text));
  EXPECT_THAT(parseSymbolFile(text, "f", CpuId::Sound).of(CpuId::Sound),
              testing::ElementsAre(SymbolEntry{Entry::Name, 0xEA24, "Fill"},
                                   SymbolEntry{Entry::Class, 0xEA24, "paint"}));
}

TEST(SymbolFile, AMistakeIsNamedWithItsLine) {
  const std::pair<const char*, const char*> cases[] = {
      {"qixlab-symbols 2", "f:1: this qixlab reads symbol format 1, not '2'"},
      {"C000 name a", "f:1: which CPU"},
      {"cpu main", "f:1: 'main' is not data"},
      {"cpu data\n1C000 name a", "f:2: '1c000' is not an address"},
      {"cpu data\nC001-C000 data", "f:2: the range ends"},
      {"cpu data\nC000 reset", "f:2: after the address comes"},
      {"cpu data\nC000", "f:2: after the address comes"},
      {"cpu data\nC000 name", "f:2: the name is missing"},
      {"cpu data\nC000 name two words", "f:2: 'two words' is not a name"},
      {"cpu data\nC000 name a\nC001 name a", "f:3: 'a' already names C000"}};
  for (const auto& mistake : cases) {
    EXPECT_THAT([&] { parseSymbolFile(mistake.first, "f"); },
                testing::ThrowsMessage<InputError>(testing::StartsWith(mistake.second)));
  }
}

}  // namespace
}  // namespace qixlab
