// Child processes and Ctrl-C on Windows. The child is cmd.exe, or this very program in a disabled test.
#include <gmock/gmock.h>
#include <windows.h>

#include <fstream>

#include "core/io/files.h"
#include "core/io/temporary_folder.h"
#include "frontend/system/process.h"
#include "frontend/system/signals.h"

namespace qixlab {
namespace {

Process child(const std::string& role, const std::string& argument, ProcessOptions options = {}) {
  options.environment = {"QIXLAB_CHILD=" + argument};
  return Process(
      {ownProgram().string(), "--gtest_also_run_disabled_tests", "--gtest_filter=Child.DISABLED_" + role},
      options);
}

std::string childsArgument() {
  const char* argument = std::getenv("QIXLAB_CHILD");
  return argument != nullptr ? argument : "";
}

TEST(Child, DISABLED_Writes) {
  std::ofstream(childsArgument(), std::ios::binary) << std::string(200'000, '\n');
}

// It tells of its own child by a file that only a living one holds.
TEST(Child, DISABLED_IsInterrupted) {
  AllocConsole();
  SetConsoleCtrlHandler(nullptr, FALSE);
  removeLeftoversOnSignals();
  const std::filesystem::path folder = childsArgument();
  const OutputFile halfWritten(folder / "video.mp4");
  const Process grandchild = child("Holds", (folder / "held").string());
  while (!std::filesystem::exists(folder / "held")) Sleep(10);
  GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
  Sleep(60'000);
}

TEST(Child, DISABLED_Holds) {
  const std::ofstream held(childsArgument());
  Sleep(60'000);
}

TEST(Processes, GiveDataMessagesAndStatusApart) {
  Process process({"cmd", "/c", "echo data& echo said>&2& exit 7"});
  EXPECT_EQ(process.readAll(), "data\r\n");
  EXPECT_EQ(process.wait(), 7);
  EXPECT_THAT(process.messages(), testing::StartsWith("said"));
}

TEST(Processes, MayOpenTheirDataByNameOrNeverDo) {
  const SidePipe pipe = SidePipe::fresh();
  EXPECT_EQ(child("Writes", pipe.name, {.dataPipe = pipe}).readAll(), std::string(200'000, '\n'));
  EXPECT_EQ(child("Writes", "NUL", {.dataPipe = SidePipe::fresh()}).readAll(), "");
}

TEST(Processes, CtrlCLeavesNoPartOfAFileAndNoChild) {
  const TemporaryFolder folder;
  EXPECT_EQ(child("IsInterrupted", folder.path().string()).wait(), static_cast<int>(STATUS_CONTROL_C_EXIT));
  EXPECT_TRUE(std::filesystem::remove(folder / "held"));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace qixlab
