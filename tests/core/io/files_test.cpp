#include "tests/core/io/support.h"

namespace qixlab {
namespace {

namespace fs = std::filesystem;

TEST(Outputs, AppearWholeOrNotAtAll) {
  const TemporaryFolder folder;
  const std::string name = folder / "r\u00E9sum\u00E9 \u96EA\U0001F47E.txt";
  const std::string bytes("line\r\n\n\x1A\0end", 12);
  writeFile(name, bytes);
  OutputFile(name).write("dropped");
  EXPECT_EQ(readFile(name, 99), bytes);
  EXPECT_EQ(entriesOf(folder), 1);
  EXPECT_EQ(fs::directory_iterator(folder.path())->path().string(), name);
  EXPECT_TRUE(fs::path(name).filename() == u8"r\u00E9sum\u00E9 \u96EA\U0001F47E.txt");
}

TEST(Outputs, AReadOnlyFileIsKept) {
  const TemporaryFolder folder;
  writeFile(folder / "a", "kept");
  fs::permissions(folder / "a", fs::perms::owner_read);
  EXPECT_THAT([&] { writeFile(folder / "a", "new"); }, refusedFor("the file is read-only"));
  EXPECT_EQ(readFile(folder / "a", 9), "kept");
  EXPECT_EQ(entriesOf(folder), 1);
  fs::permissions(folder / "a", fs::perms::owner_all);
}

TEST(Outputs, AFinishedOneThatCannotTakeItsPlaceIsKeptBesideIt) {
  const TemporaryFolder folder;
  OutputFile file(folder / "take");
  file.write("finished");
  const std::string kept = file.temporaryPath();
  makeFolder(folder / "take");
  EXPECT_THAT([&] { file.commit(); }, refusedFor("the new file is kept as " + kept));
  EXPECT_EQ(readFile(kept, 9), "finished");
}

TEST(FileClashes, AFileIsKnownHoweverItIsSpelled) {
  const TemporaryFolder folder;
  writeFile(folder / "input", "kept");
  makeFolder(folder / "in");
  fs::create_hard_link(folder / "input", folder / "hard");
  for (const char* alias : {"input", "./input", "in/../input", "hard"})
    EXPECT_THROW(refuseClashes({folder / "input"}, {folder / alias}), InputError) << alias;
  EXPECT_THROW(refuseClashes({}, {folder / "new", folder / "in/../new"}), InputError);
  EXPECT_NO_THROW(refuseClashes({folder / "input", ""}, {folder / "new", folder / "newer", "", ""}));
}

TEST(FileClashes, StandardOutputIsSharedOnlyIfAllowed) {
  EXPECT_THROW(refuseClashes({}, {"-", "-"}), InputError);
  EXPECT_NO_THROW(refuseClashes({}, {"-", "-"}, SharedStreams::Allow));
}

TEST(Errors, AFilesystemErrorNamesItsFileAndCause) {
  const fs::filesystem_error error("status", "roms/qix", std::make_error_code(std::errc::permission_denied));
  EXPECT_EQ(describeError(error), "roms/qix: " + error.code().message());
}

}  // namespace
}  // namespace qixlab
