#include "core/io/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/io/file_clashes.h"
#include "core/io/temporary_folder.h"

namespace qixlab {
namespace {

namespace fs = std::filesystem;

auto refusedFor(const std::string& cause) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(cause));
}

size_t entriesOf(const TemporaryFolder& folder) {
  return std::distance(fs::directory_iterator(folder.path()), {});
}

TEST(Outputs, AReadOnlyFileIsKept) {
  const TemporaryFolder folder;
  writeFile(folder / "a", "kept");
  fs::permissions(folder / "a", fs::perms::owner_read);
  fs::create_symlink("a", folder / "link");
  for (const char* name : {"a", "link"})
    EXPECT_THAT([&] { writeFile(folder / name, "new"); }, refusedFor("the file is read-only"));
  EXPECT_EQ(readFile(folder / "a", 9), "kept");
  EXPECT_EQ(entriesOf(folder), 2);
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
