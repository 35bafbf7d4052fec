#include "frontend/footage/measure/measure.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "frontend/footage/measure/tuning.h"
#include "roms_free/free_roms.h"
#include "tests/frontend/footage/support.h"

namespace qixlab {
namespace {

// The true speeds are the constants in the ROM's source.
struct TunedSpeeds {
  explicit TunedSpeeds(const Assembly& rom, int timeLineSeconds = HelixSettings{}.timeLine)
      : fast(rom.symbol("FAST_SPEED") / 16.0),
        slow(rom.symbol("SLOW_SPEED") / 16.0),
        sparx(rom.symbol("SPARX_SPEED") / 16.0),
        qixPeriod(rom.symbol("QIX_PERIOD")),
        timeLine(timeLineSeconds) {}

  double fast, slow, sparx, qixPeriod, timeLine;
};

TunedSpeeds helixSpeeds() { return TunedSpeeds(assembleFree(kHelixData.source, kHelixData.cpu)); }

// Within 3%, and within the uncertainty that each states. Returns the errors, in percent.
std::string expectSpeeds(const GameFigures& figures, const TunedSpeeds& truth) {
  std::string errors;
  const auto check = [&](const char* name, const Figure& figure, double expected) {
    const Estimate seen = figure.estimate.value_or(Estimate{});
    EXPECT_NEAR(seen.value, expected, std::min(0.03 * expected, seen.uncertainty)) << name;
    errors += fmt::format(" {} {:+.1f}%", name, (seen.value / expected - 1) * 100);
  };
  check("fast", figures.fastSpeed, truth.fast);
  check("slow", figures.slowSpeed, truth.slow);
  check("sparx", figures.sparxSpeed, truth.sparx);
  check("qix", figures.qixPeriod, truth.qixPeriod);
  check("time", figures.timeLine, truth.timeLine);
  return errors;
}

int framesOfPaint(const CaptureRecord& capture) {
  std::vector<uint16_t> frames = capture.pictures->paintedIn;
  std::erase(frames, CapturePictures::kUnpainted);
  return std::ranges::max(frames) - std::ranges::min(frames) + 1;
}

// Areas within a point, and times within two video frames of `step` board frames each. Returns the
// errors, in those units.
std::string expectCaptures(const GameFigures& figures, const std::vector<CaptureRecord>& truth, double step) {
  std::string errors;
  const auto checkTime = [&](const char* name, const Figure& figure, double expected) {
    ASSERT_TRUE(figure.estimate) << name;
    const Estimate seen = figure.estimate.value();
    EXPECT_NEAR(seen.value, expected, 2 * step) << name;
    EXPECT_LE(expected, std::ceil(seen.atMost())) << name;
    errors += fmt::format(" {} {:+.1f}", name, (seen.value - expected) / step);
  };
  EXPECT_EQ(figures.captures.size(), truth.size());
  for (size_t i = 0; i < std::min(truth.size(), figures.captures.size()); ++i) {
    const MeasuredCapture& seen = figures.captures[i];
    EXPECT_EQ(seen.capture.slow, truth[i].capture.value().slow);
    EXPECT_EQ(seen.pixels.estimate.value().value, truth[i].pixels);
    checkTime("still", seen.still, truth[i].frames());
    checkTime("paint", seen.paint, framesOfPaint(truth[i]));
  }
  return errors;
}

void expectTruthFromMame(const HelixSettings& settings, const std::vector<LossyCopy>& copies) {
  const Showcase game = playShowcase(settings);
  const TunedSpeeds speeds = helixSpeeds();
  const MameRecording avi(game.setup, game.frames());
  const auto check = [&](const std::string& name, const std::string& path, double step) {
    SCOPED_TRACE(name);
    const GameFigures figures = measureFootage(Footage({path})).figures;
    fmt::print("{}:{}{}\n", name, expectSpeeds(figures, speeds),
               expectCaptures(figures, game.captures, step));
  };
  check("avi", avi.path(), 1);
  for (const LossyCopy& copy : lossyCopies(copies)) {
    check(copy.name(), copy.make(avi, game.frameOf(control::kUp | control::kSlow) + 3), copy.step());
  }
}

TEST(Measure, AgreesWithTheProfilerOnPacedFills) {
  REQUIRE_MAME_AND_FFMPEG();
  expectTruthFromMame({}, {});
}

TEST(Measure, AgreesWithTheProfilerOnFloodFills) {
  REQUIRE_MAME_AND_FFMPEG();
  expectTruthFromMame({.fillPaced = false, .fill = FillStrategy::Flood}, {{"h264", 720, 30}});
}

TEST(Measure, HelixsOwnFiguresAreThoseOfItsSource) {
  const GameFigures figures = measureHelix();
  expectSpeeds(figures, helixSpeeds());
  const Estimate delay = figures.fuseDelay.estimate.value();
  EXPECT_NEAR(delay.value, helixProgram().symbols(CpuId::Data)->symbol("FUSE_DELAY"), delay.uncertainty);
  EXPECT_EQ(figures.captures.size(), 2U);
}

TEST(Measure, FollowsAGameWithOtherSpeeds) {
  const std::string path = "helix/tuning.inc";
  std::string tuning(freeSource(path).value());
  for (const auto& [name, value] : {std::pair("SLOW_SPEED", 6), {"SPARX_SPEED", 12}, {"QIX_PERIOD", 4}}) {
    tuning = std::regex_replace(tuning, std::regex(fmt::format("\n{} +equ +\\d+", name)),
                                fmt::format("\n{} equ {}", name, value));
  }
  const Assembly rom = assembleFree(kHelixData.source, kHelixData.cpu, {{path, tuning}});
  ASSERT_EQ(rom.symbol("QIX_PERIOD"), 4);
  qixlab::Setup setup = loadSetup({});
  setup.program.replace(CpuId::Data, std::make_shared<const Assembly>(rom), nullptr);
  writeHelixSettings(setup.nvram, {.timeLine = 20});

  GameFigures figures;
  for (int attempt = 0; attempt < kShowcaseAttempts && figures.captures.size() != 2; ++attempt) {
    setup.replay = showcaseReplay(attempt, 10);
    // The time line loses a pixel every 10.06 frames, which only 16 pixels on end tell from 10.
    figures = measureRun(setup, setup.replay.length() + 170);
  }
  expectSpeeds(figures, TunedSpeeds(rom, 20));
  const std::string lines = formatTuning(figures, measureHelix());
  for (const char* line : {"FAST_SPEED +equ +16 ", "SLOW_SPEED +equ +6 ", "SPARX_SPEED +equ +12 ",
                           "QIX_PERIOD +equ +4 ", "DEFAULT_TIME_LINE +equ +20 "}) {
    EXPECT_THAT(lines, testing::ContainsRegex(line));
  }
}

TEST(Measure, SaysNotSeenOfWhatTheFootageDoesNotShow) {
  REQUIRE_PROGRAM("ffmpeg");
  const TemporaryFolder folder;
  writeFile(folder / "idle.replay", "30 coin1\n36 -\n50 start1\n56 -\n");
  ASSERT_EQ(runQixlab({"run", "--frames", "300", "--replay", folder / "idle.replay", "--video",
                       folder / "idle.mkv"})
                .status,
            0);

  const CommandResult result = runQixlab({"measure", folder / "idle.mkv", "--json", folder / "idle.json"});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, testing::ContainsRegex("marker, fast +not seen +[0-9.]+ ± "));
  const auto json = nlohmann::json::parse(readFile(folder / "idle.json", 1 << 20));
  EXPECT_TRUE(json["footage"]["marker_fast"].is_null());
  EXPECT_TRUE(json["footage"]["marker_slow"].is_null());
  EXPECT_TRUE(json["footage"]["captures"].empty());
  EXPECT_NEAR(json["footage"]["qix_line_period"]["value"], helixSpeeds().qixPeriod, 0.1);
  EXPECT_EQ(json["helix"]["captures"].size(), 2U);
}

}  // namespace
}  // namespace qixlab
