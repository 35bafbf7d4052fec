#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/formats/png.h"
#include "frontend/footage/compare/report.h"
#include "tests/frontend/footage/support.h"
#include "tests/support/test_roms.h"

namespace qixlab {
namespace {

using namespace control;
using testing::HasSubstr;

int64_t firstVisibleDifference(const qixlab::Setup& a, const qixlab::Setup& b) {
  Board first = powerOn(a);
  Board second = powerOn(b);
  for (int64_t frame = 0; frame < a.replay.length(); ++frame) {
    first.runFrame(a.replay.at(frame));
    second.runFrame(b.replay.at(frame));
    if (first.picture() != second.picture()) return frame;
  }
  throw std::runtime_error("the two runs look the same");
}

// The same game, with other controls from some frame on.
std::vector<qixlab::Setup> partingGames(const Showcase& game) {
  const std::pair<int64_t, Controls> partings[] = {
      {game.frameOf(kLeft | kSlow) + 70, 0},              // stops while drawing slowly
      {game.frameOf(kLeft) + 6, 0},                       // stops on a wall
      {game.frameOf(kRight | kFast) + 20, kUp | kFast}};  // turns
  std::vector<qixlab::Setup> setups;
  for (const auto& [frame, controls] : partings) {
    setups.push_back(game.setup);
    setups.back().replay.hold(frame, controls);
    setups.back().replay.changes.push_back({game.frames(), controls});
  }
  return setups;
}

TEST(CompareFootage, MamesAviMatchesExactlyAndAnyOtherGameIsCaughtAtOnce) {
  REQUIRE_MAME_AND_FFMPEG();
  const Showcase game = playShowcase();
  const MameRecording avi(game.setup, game.frames());
  const FootageComparison result = compareWithRun(avi.path(), game.setup);
  EXPECT_TRUE(result.same());
  EXPECT_EQ(result.tolerance, 0);
  EXPECT_EQ(result.startFrame, 0);
  EXPECT_EQ(result.matchingFrames, result.frames);
  EXPECT_GE(result.frames, game.frames() - 2);

  const qixlab::Setup other = partingGames(game)[0];
  const FootageComparison parted = compareWithRun(avi.path(), other);
  ASSERT_TRUE(parted.firstDifference);
  EXPECT_EQ(parted.firstDifference.value().footageFrame, firstVisibleDifference(game.setup, other));
}

TEST(CompareFootage, MamesMngMatchesExactlyAndItsTruncationIsReported) {
  REQUIRE_PROGRAM("mame");
  const Showcase game = playShowcase();
  const MameRecording mng(game.setup, fullRun() ? game.frames() : 200, "mng");
  const FootageComparison result = compareWithRun(mng.path(), game.setup);
  EXPECT_TRUE(result.same());
  EXPECT_EQ(result.tolerance, 0);
  EXPECT_EQ(result.matchingFrames, result.frames);
  EXPECT_GE(result.frames, 190);
  EXPECT_EQ(result.damage, "");

  const std::string bytes = readFile(mng.path(), 1 << 28);
  writeFile(mng.folder() / "cut.mng", bytes.substr(0, bytes.size() * 2 / 3));
  EXPECT_THAT(compareWithRun(mng.folder() / "cut.mng", game.setup).damage, HasSubstr("truncated"));
}

class LossyFootage : public testing::TestWithParam<LossyCopy> {};

TEST_P(LossyFootage, IsAlignedAndJudgedTheSameButNotAsOtherGames) {
  REQUIRE_MAME_AND_FFMPEG();
  const LossyCopy& copy = GetParam();
  const Showcase game = playShowcase();
  const MameRecording avi(game.setup, game.frames());
  const int64_t cut = game.frameOf(kLeft | kSlow) + 31;
  const std::string path = copy.make(avi, cut);

  const FootageComparison result = compareWithRun(path, game.setup);
  EXPECT_TRUE(result.same()) << formatFootageText(Footage({path}), result);
  EXPECT_GT(result.tolerance, 0);
  EXPECT_LE(std::abs(result.startFrame - cut), std::max(copy.step(), 1.0));
  EXPECT_NEAR(result.speed.value_or(0), 1, 0.002);
  EXPECT_NEAR(result.view.placement.bounds().width, copy.height * 0.75, 1);
  EXPECT_NEAR(result.view.placement.bounds().height, copy.height, 1);
  std::string figures = fmt::format("{}: start {:+}, noise {}, flagged after", copy.name(),
                                    result.startFrame - cut, result.noisiestMatch.value().mismatch.peak);

  std::vector<qixlab::Setup> others = partingGames(game);
  if (!fullRun()) others.resize(1);
  for (const qixlab::Setup& other : others) {
    const FootageComparison parted = compareWithRun(path, other);
    ASSERT_TRUE(parted.firstDifference);
    const double flagged = cut + parted.firstDifference.value().footageFrame * copy.step();
    const double late = flagged - firstVisibleDifference(game.setup, other);
    EXPECT_GE(late, -copy.step());
    EXPECT_LE(late, 10);
    figures += fmt::format(" {:.1f}", late);
  }
  fmt::print("{}\n", figures);
}

INSTANTIATE_TEST_SUITE_P(Copies, LossyFootage, testing::ValuesIn(lossyCopies({{"vp9", 720, 30}})),
                         testing::PrintToStringParamName());

TEST(CompareFootage, ReportsFastFootageInEveryForm) {
  REQUIRE_MAME_AND_FFMPEG();
  const Showcase game = playShowcase();
  const MameRecording avi(game.setup, game.frames());
  const TemporaryFolder& folder = avi.folder();
  const std::string path = folder / "<b>&fast.mp4";
  std::filesystem::rename(LossyCopy{"h264", 720, 30}.make(avi, game.frames() - 200, "setpts=PTS/1.07,"),
                          path);
  writeFile(folder / "game.replay", formatReplay(game.setup.replay));

  const CommandResult result =
      runQixlab({"compare", "footage", path, "--replay", folder / "game.replay", "--html",
                 folder / "report.html", "--json", folder / "report.json"});
  EXPECT_EQ(result.status, 1) << result.err;
  EXPECT_THAT(result.out, testing::ContainsRegex("pictures match, but the footage runs (6.9|7.0|7.1)% fast"));
  const auto json = nlohmann::json::parse(readFile(folder / "report.json", 1 << 20));
  EXPECT_NEAR(json["speed"]["value"], 1.07, json["speed"]["uncertainty"].get<double>());
  EXPECT_TRUE(json["first_difference"].is_null());
  const std::string html = readFile(folder / "report.html", 1 << 24);
  EXPECT_THAT(html,
              testing::AllOf(HasSubstr("% fast"), HasSubstr("<svg"), HasSubstr("data:image/png;base64,")));
  EXPECT_THAT(html, testing::Not(HasSubstr("<b>")));
  EXPECT_THAT(html, HasSubstr("replay game.replay"));
  EXPECT_EQ(json["replay"], "game.replay");
  EXPECT_THAT(html + json.dump(), testing::Not(HasSubstr(folder.path().string())));

  // Told its true rate, it is the same game; half a second of it is enough for the video.
  const CommandResult timed =
      runQixlab({"compare", "footage", path, "--replay", folder / "game.replay", "--rate", "28.037", "--from",
                 "1", "--to", "1.5", "--video", folder / "both.mp4"});
  EXPECT_EQ(timed.status, 0) << timed.out << timed.err;
  const FootageFormat both = Footage({folder / "both.mp4"}).format();
  EXPECT_EQ(both.frames, 14);
  EXPECT_GT(both.width, 3 * 512);
}

// Our own frames stand in for MAME's below: these tests are of order and timing, not of the emulator.
class SavedFrames : public testing::Test {
 protected:
  // Runs to `frame`, which must not be behind the last, and saves it as the next snapshot.
  void save(int64_t frame, void (*spoil)(Image&) = nullptr) {
    while (board_.state().frame <= frame) board_.runFrame(game_.setup.replay.at(board_.state().frame));
    Image picture = upright(board_.picture());
    if (spoil != nullptr) spoil(picture);
    writeFile(folder_ / fmt::format("{}.png", saved_++), encodePng(picture));
  }
  FootageComparison compare(double rate) const {
    return compareFootage(Footage({.path = folder_.path(), .rate = rate}), game_.setup, game_.frames());
  }

  Showcase game_ = playShowcase();
  int64_t moving_ = game_.frameOf(kLeft | kSlow);
  Board board_ = powerOn(game_.setup);
  TemporaryFolder folder_;
  int saved_ = 0;
};

void spoilOnePixel(Image& picture) { picture.set(100, 7, picture.at(100, 7) ^ 1); }

TEST_F(SavedFrames, SnapshotsAreFoundInOrderAndOneWrongPixelIsNot) {
  for (int i = 0; i < 11; ++i) save(moving_ + 7 * i);
  const FootageComparison found = compare(0);
  EXPECT_TRUE(found.same());
  EXPECT_EQ(found.matchingFrames, 11);
  EXPECT_EQ(found.startFrame, moving_);
  EXPECT_EQ(found.endFrame, moving_ + 70);

  save(moving_ + 80, spoilOnePixel);
  const FramePair wrong = compare(0).firstDifference.value();
  EXPECT_EQ(wrong.footageFrame, 11);
  EXPECT_EQ(wrong.runFrame, moving_ + 80);
  EXPECT_EQ(wrong.mismatch.pixels, 1);
  EXPECT_EQ(std::pair(wrong.mismatch.x, wrong.mismatch.y), std::pair(100, 7));
}

TEST_F(SavedFrames, OneWrongPixelInOneLosslessFrameDiffers) {
  for (int i = 0; i < 60; ++i) save(moving_ + i, i == 40 ? spoilOnePixel : nullptr);
  const FootageComparison result = compare(kFrameRate);
  EXPECT_EQ(result.firstDifference.value().footageFrame, 40);
  EXPECT_EQ(result.matchingFrames, 59);
}

TEST_F(SavedFrames, ALostFrameIsASlipAndNotADifferentPicture) {
  for (int i = 0; i < 85; ++i) save(moving_ + i + (i >= 70 ? 1 : 0));
  const FootageComparison result = compare(kFrameRate);
  EXPECT_FALSE(result.same());
  EXPECT_FALSE(result.firstDifference);
  ASSERT_EQ(result.slips.size(), 1U);
  EXPECT_EQ(result.slips[0].footageFrame, 70);
  EXPECT_EQ(result.slips[0].frames, 1);
}

TEST(CompareFootage, TriesEachTimeThatItsOpeningComesRound) {
  // A bar sweeps on and off every 128 frames, and a coin changes its colour for good.
  qixlab::Setup setup;
  setup.program = Program("test", testRoms(R"(
        lda #4
        sta $9403
poll    lda $9402
        bita #$10
        bne poll
        inc $8000
)",
                                           R"(
        ldu #0
frame   lda $9800
        inca
        bne frame
        lda #$FF
        tst $8000
        beq colour
        lda #$C3
colour  sta $9001
        tfr u,d
        adda #1
        anda #$3F
        tfr d,u
        leax $1000,u
column  lda ,x
        eora #1
        sta ,x+
        decb
        bne column
        bra frame
)"));
  setup.replay.changes = {{1100, kCoin1}, {1110, 0}};
  const TemporaryFolder folder;
  Board board = powerOn(setup);
  for (int frame = 0; frame < 1120; ++frame) {
    board.runFrame(setup.replay.at(frame));
    if (frame >= 700 && frame % 5 == 0) {
      writeFile(folder / fmt::format("{}.png", frame), encodePng(upright(board.picture())));
    }
  }
  const FootageComparison result =
      compareFootage(Footage({.path = folder.path(), .rate = kFrameRate / 5}), setup, 1200);
  EXPECT_TRUE(result.same());
  EXPECT_EQ(result.startFrame, 700);
}

TEST(CompareFootage, FindsWhichMameTheFootageIsFrom) {
  // Paints without a break, so that each picture shows how far it had got when the beam went by.
  qixlab::Setup setup;
  setup.program = Program("painter", testRoms("", R"(
        ldx #$9000
        clra
colour  sta ,x+
        inca
        bne colour
screen  ldx #0
        adda #$47
paint   sta ,x+
        cmpx #$8000
        bne paint
        bra screen
)"));
  qixlab::Setup newer = setup;
  newer.timing = Timing::Mame276;
  const TemporaryFolder folder;
  Runner runner(newer);
  for (int frame = 30; frame < 50; ++frame) {
    runner.runTo(frame);
    writeFile(folder / fmt::format("{}.png", frame), encodePng(upright(runner.board().picture())));
  }
  const Footage footage({.path = folder.path(), .rate = kFrameRate});
  EXPECT_FALSE(compareFootage(footage, setup, 100).same());
  const FootageComparison found = compareFootage(footage, setup, 100, 0, TimingChoice::WhicheverMameFits);
  EXPECT_TRUE(found.same());
  EXPECT_EQ(found.timing, Timing::Mame276);
}

}  // namespace
}  // namespace qixlab
