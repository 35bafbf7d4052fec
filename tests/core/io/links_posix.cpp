// Links, permissions and descriptors, as POSIX has them.
#include <fmt/format.h>

#include "tests/core/io/support.h"

namespace qixlab {
namespace {

namespace fs = std::filesystem;

TEST(FileClashes, AFileIsKnownThroughALink) {
  const TemporaryFolder folder;
  writeFile(folder / "input", "kept");
  fs::create_directory_symlink(folder.path(), folder / "again");
  fs::create_symlink("input", folder / "soft");
  for (const char* alias : {"again/input", "soft"})
    EXPECT_THROW(refuseClashes({folder / "input"}, {folder / alias}), InputError) << alias;
  EXPECT_THROW(refuseClashes({}, {folder / "new", folder / "again/new"}), InputError);
  EXPECT_NO_THROW(refuseClashes({"/dev/null"}, {"/dev/null", "/dev/null"}));

  fs::permissions(folder / "input", fs::perms::owner_read);
  EXPECT_THAT([&] { writeFile(folder / "soft", "new"); }, refusedFor("the file is read-only"));
}

TEST(Outputs, AReplacedFileKeepsItsPermissions) {
  const TemporaryFolder folder;
  writeFile(folder / "a", "old");
  fs::permissions(folder / "a", fs::perms::owner_all);
  writeFile(folder / "a", "new");
  EXPECT_EQ(fs::status(folder / "a").permissions(), fs::perms::owner_all);
}

TEST(Outputs, GoThroughLinksThatLeadToNoFileYet) {
  const TemporaryFolder folder;
  makeFolder(folder / "in");
  fs::create_symlink("in/second", folder / "first");
  fs::create_symlink("../target", folder / "in/second");
  EXPECT_THROW(refuseClashes({}, {folder / "first", folder / "target"}), InputError);
  writeFile(folder / "first", "through");
  EXPECT_TRUE(fs::is_symlink(folder / "first") && fs::is_symlink(folder / "in/second"));
  EXPECT_EQ(readFile(folder / "target", 9), "through");

  fs::create_symlink("loop", folder / "loop");
  fs::create_symlink("no/such", folder / "astray");
  for (const std::string name : {"loop", "astray"}) {
    EXPECT_THAT([&] { writeFile(folder / name, ""); }, refusedFor(name + ": cannot write"));
    EXPECT_TRUE(fs::is_symlink(folder / name));
  }
}

TEST(Outputs, TakeTheLongestNameAndRefuseALongerOneAtTheStart) {
  const TemporaryFolder folder;
  writeFile(folder / std::string(255, 'n'), "long");
  EXPECT_EQ(readFile(folder / std::string(255, 'n'), 9), "long");
  EXPECT_THAT([&] { const OutputFile file(folder / std::string(256, 'n')); }, refusedFor("cannot write"));
  EXPECT_EQ(entriesOf(folder), 1);
}

TEST(Outputs, ADescriptorsNameWritesWhereTheDescriptorDoes) {
  const TemporaryFolder folder;
  writeFile(folder / "log", "earlier ");
  std::FILE* log = std::fopen((folder / "log").c_str(), "a");
  const std::string name = fmt::format("/dev/fd/{}", fileno(log));
  fs::create_symlink(name, folder / "link");
  writeFile(name, "one ");
  writeFile(folder / "link", "two");
  EXPECT_THROW(refuseClashes({folder / "log"}, {name}), InputError);
  EXPECT_THROW(refuseClashes({}, {name, folder / "log"}, SharedStreams::Allow), InputError);
  EXPECT_NO_THROW(refuseClashes({}, {name, folder / "link"}, SharedStreams::Allow));
  std::fclose(log);
  EXPECT_EQ(readFile(folder / "log", 99), "earlier one two");
}

}  // namespace
}  // namespace qixlab
