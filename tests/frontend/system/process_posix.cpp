#include "frontend/system/process.h"

#include <gmock/gmock.h>

#include "core/io/files.h"
#include "core/io/temporary_folder.h"
#include "frontend/system/ffmpeg.h"
#include "frontend/system/parallel.h"

namespace qixlab {
namespace {

std::vector<std::string> shell(const std::string& script) { return {"sh", "-c", script}; }

TEST(Processes, GiveDataMessagesAndStatusApart) {
  Process process(shell("echo data; echo said >&2; exit 7"));
  EXPECT_EQ(process.readAll(), "data\n");
  EXPECT_EQ(process.wait(), 7);
  EXPECT_FALSE(process.wasKilled());
  EXPECT_EQ(process.messages(), "said\n");
}

TEST(Processes, RunInAFolderWithVariablesAndMayOpenTheirDataByName) {
  const TemporaryFolder folder;
  writeFile(folder / "here", "");
  const SidePipe pipe = SidePipe::fresh();
  Process process(shell("echo $HOME * >" + pipe.name + "; echo ${PATH:+kept}"),
                  {.folder = folder.path(), .dataPipe = pipe, .environment = {"HOME=other"}});
  EXPECT_EQ(process.readAll(), "other here\n");
  process.wait();
  EXPECT_EQ(process.messages(), "kept\n");
}

TEST(Processes, AFloodOfMessagesBlocksNeitherSideAndItsEndIsKept) {
  Process process(shell("head -c 900000 /dev/zero >&2; wc -c; echo end >&2"), {.feed = true});
  EXPECT_TRUE(process.write(std::vector<uint8_t>(3'000'000)));
  EXPECT_EQ(process.wait(), 0);
  EXPECT_EQ(std::stoi(process.readAll()), 3'000'000);
  EXPECT_EQ(process.messages(), std::string(65'532, '\0') + "end\n");
}

TEST(Processes, WritingToOneThatHasGoneFails) {
  Process process({"true"}, {.feed = true});
  EXPECT_FALSE(process.write(std::vector<uint8_t>(3'000'000)));
}

TEST(Processes, AWaitForDataEndsWithTheTimeOrTheData) {
  Process process({"cat"}, {.feed = true});
  EXPECT_FALSE(process.awaitData(std::chrono::milliseconds(20)));
  process.write(asBytes("x"));
  EXPECT_TRUE(process.awaitData(std::chrono::minutes(1)));
  process.wait();
  EXPECT_EQ(process.readAll(), "x");
}

TEST(Processes, WhatAWrapperStartedEndsWithIt) {
  Process wrapper(shell("sleep 600 & echo; wait"));
  std::array<uint8_t, 1> started{};
  wrapper.read(started);
  wrapper.kill();
  ASSERT_TRUE(wrapper.awaitData(std::chrono::minutes(1)));  // the pipe ends when `sleep` lets go of it
  EXPECT_EQ(wrapper.wait(), 128 + 9);
  EXPECT_TRUE(wrapper.wasKilled());
}

TEST(Processes, AMissingProgramIsAnInputError) {
  EXPECT_THAT([] { const Process process({"/no/such"}); },
              testing::ThrowsMessage<InputError>(testing::StartsWith("/no/such: cannot run: ")));
}

TEST(Processes, SeveralThreadsEachGetTheirOwn) {
  forEachInParallel(20,
                    [](size_t job) { EXPECT_EQ(Process(shell("exit " + std::to_string(job))).wait(), job); });
}

TEST(FfmpegComplaint, PassesOverWhatTheSystemSaidFirst) {
  const auto complaintOf = [](const std::string& said) {
    Process process({"sh", "-c", "printf %s \"$0\" >&2", said});
    process.wait();
    return ffmpegComplaint(process);
  };
  EXPECT_EQ(complaintOf("ld.so: ignored\n[mp4 @ 0x1] cause\n[out @ 0x2] effect\nfailed\n"), "cause");
  EXPECT_EQ(complaintOf("ld.so: ignored\ncause\n"), "cause");
  EXPECT_EQ(complaintOf(""), "it gave no reason");
}

}  // namespace
}  // namespace qixlab
