// We have no original ROMs, so these use MAME's names and addresses with made-up contents and their CRCs.
#include "core/formats/rom_loader.h"

#include <gmock/gmock.h>
#include <zlib.h>

#include <algorithm>
#include <fstream>

#include "core/formats/rom_export.h"
#include "core/io/files.h"
#include "tests/support/environment.h"
#include "tests/support/stored_files.h"

namespace qixlab {
namespace {

// The sound chip is the same in every set, as in the originals.
std::string madeUpChip(std::string_view set, const Chip& chip) {
  std::string bytes = chip.cpu == CpuId::Sound ? "sound" : std::string(set).append(chip.name);
  bytes.resize(chip.size, '.');
  return bytes;
}

std::vector<ChipList> madeUpLists() {
  std::vector<ChipList> lists = chipLists();
  for (ChipList& list : lists) {
    for (Chip& chip : list.chips)
      chip.crc = crc32(0, asBytes(madeUpChip(list.mameName, chip)).data(), chip.size);
  }
  return lists;
}

const ChipList& listOf(std::string_view set) {
  return *std::ranges::find(chipLists(), set, &ChipList::mameName);
}

FilesByPath filesOfSet(std::string_view set, const std::string& folder = "") {
  FilesByPath files;
  for (const Chip& chip : listOf(set).chips) files[folder + std::string(chip.name)] = madeUpChip(set, chip);
  return files;
}

void expectWholeSet(const std::filesystem::path& path, std::string_view set) {
  const InspectedRoms found = inspectRoms(path, madeUpLists());
  ASSERT_EQ(found.roms.mameName, set) << path;
  for (const FoundChip& chip : found.chips) {
    EXPECT_EQ(chip.condition, ChipCondition::Original) << chip.describe();
    EXPECT_EQ(asText(std::span(found.roms.of(chip.chip.cpu)).subspan(chip.chip.address, chip.chip.size)),
              madeUpChip(set, chip.chip));
  }
}

TEST(RomLoader, EachSetLoadsFromAFolderZipOr7zUnderAnyName) {
  const TemporaryFolder folder;
  for (const ChipList& list : chipLists()) {
    for (const std::string ending : {"", ".zip", ".7z"}) {
      const std::string name = "my " + std::string(list.mameName) + ending;
      expectWholeSet(storeFiles(folder / name, filesOfSet(list.mameName, "deep/er/")), list.mameName);
    }
  }
}

TEST(RomLoader, AnArchiveMayHaveAFolderWithAnyLetters) {
  const TemporaryFolder folder;
  for (const char* name : {"set.zip", "set.7z"})
    expectWholeSet(storeFiles(folder / name, filesOfSet("qixb", "Téléchargements/ロム/")), "qixb");
}

TEST(RomLoader, MamesFolderOfSetsGivesTheFirstWholeOneOrTheOneNamed) {
  const TemporaryFolder folder;
  FilesByPath clone = filesOfSet("qix2");
  clone.erase("u27");
  storeFiles(folder / "qix2.7z", clone);
  storeFiles(folder / "qix.zip", filesOfSet("qix"));
  writeFile(folder / "other.zip", "not even an archive");
  expectWholeSet(folder.path(), "qix");
  expectWholeSet(folder / "qix2", "qix2");
  for (size_t i = 0; i < rom_limits::kEntries; ++i) std::ofstream(folder / (std::to_string(i) + ".zip"));
  expectWholeSet(folder.path(), "qix");
}

TEST(RomLoader, RenamedChipsAreFoundByCrc) {
  FilesByPath renamed;
  for (const auto& [name, bytes] : filesOfSet("qixa"))
    renamed[std::to_string(renamed.size()) + ".BIN"] = bytes;
  const TemporaryFolder folder;
  expectWholeSet(storeFiles(folder / "dump.zip", renamed), "qixa");
}

TEST(RomLoader, ASplitSetBorrowsFromItsParent) {
  const TemporaryFolder folder;
  FilesByPath clone = filesOfSet("qix2");
  clone.erase("u27");
  storeFiles(folder / "QIX.7z", filesOfSet("qix"));
  expectWholeSet(storeFiles(folder / "qix2.zip", clone), "qix2");
}

TEST(RomLoader, AMergedSetGivesTheParentOrTheCloneNamed) {
  const TemporaryFolder folder;
  FilesByPath merged = filesOfSet("qix");
  merged.merge(filesOfSet("qixo", "qixo/"));
  merged.erase("qixo/qu27.u27");
  expectWholeSet(storeFiles(folder / "qix.zip", merged), "qix");
  expectWholeSet(folder / "qix.zip/qixo", "qixo");
  expectWholeSet(storeFiles(folder / "qix", merged) + "/qixo", "qixo");
  EXPECT_THROW(inspectRoms(folder / "qix.zip/qixb", madeUpLists()), InputError);
}

TEST(RomLoader, EachFaultyChipIsExplained) {
  FilesByPath files = filesOfSet("qixb");
  files.erase("lk10.bin");
  files["lk11.bin"].resize(2048);
  files.erase("lk12.bin");
  files["LK12.BIN"] = std::string(4096, 'x');
  const TemporaryFolder folder;
  const InspectedRoms found = inspectRoms(storeFiles(folder / "set", files), madeUpLists());
  EXPECT_THAT(found.chips.at(4).describe(), testing::StartsWith("lk10.bin: missing"));
  EXPECT_EQ(found.chips.at(5).describe(), "lk11.bin: wrong size: lk11.bin has 2048 bytes, not 4096");
  EXPECT_THAT(found.chips.at(6).describe(), testing::StartsWith("lk12.bin: changed: LK12.BIN has CRC"));
  EXPECT_EQ(found.roms.of(CpuId::Video)[0xE000], 'x');
  EXPECT_THAT([&] { loadRoms(folder / "set"); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("lk10.bin")));
}

TEST(RomLoader, CrowdsAndJunkAreRefused) {
  const TemporaryFolder folder;
  FilesByPath many;
  for (int i = 0; i <= 10'000; ++i) many[std::to_string(i)] = "";
  writeFile(folder / "junk.zip", "not an archive");
  const std::pair<std::string, std::string> cases[] = {
      {storeFiles(folder / "many.zip", many), "more than 10000 entries"},
      {folder / "junk.zip", "cannot read as a zip or 7z"},
      {storeFiles(folder / "other", {{"notes.txt", "hello"}}), "holds no chip"},
      {folder / "nowhere", "no such file"},
  };
  for (const auto& refused : cases) {
    EXPECT_THAT([&] { inspectRoms(refused.first); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr(refused.second)));
  }
}

}  // namespace
}  // namespace qixlab
