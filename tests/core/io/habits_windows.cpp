// Names and open files, as Windows has them.
#include <fstream>

#include "tests/core/io/support.h"

namespace qixlab {
namespace {

TEST(FileClashes, LetterCaseAndTheKindOfSlashDoNotTellFilesApart) {
  const TemporaryFolder folder;
  writeFile(folder / "input", "kept");
  EXPECT_THROW(refuseClashes({folder / "input"}, {folder.path().generic_string() + "/INPUT"}), InputError);
  EXPECT_THROW(refuseClashes({}, {folder / "\u00E9.json", folder / "\u00C9.JSON"}), InputError);
  EXPECT_NO_THROW(refuseClashes({"NUL"}, {"NUL", "nul"}));
  EXPECT_NO_THROW(writeFile("NUL", "gone"));
}

TEST(Outputs, AFileThatAnotherProgramHoldsOpenIsKept) {
  const TemporaryFolder folder;
  writeFile(folder / "table.csv", "kept");
  OutputFile begunEarlier(folder / "table.csv");
  const std::ifstream held(folder / "table.csv");
  EXPECT_THAT([&] { writeFile(folder / "table.csv", "new"); }, refusedFor("another program has it open"));
  EXPECT_THAT([&] { begunEarlier.commit(); },
              refusedFor("another program has it open; the new file is kept"));
  EXPECT_EQ(readFile(folder / "table.csv", 9), "kept");
}

}  // namespace
}  // namespace qixlab
