#include <gmock/gmock.h>

#include "core/formats/rom_export.h"
#include "core/helix/settings.h"
#include "core/helix/setup.h"
#include "core/io/files.h"
#include "roms_free/free_roms.h"
#include "tests/frontend/libretro/front_end.h"
#include "tests/support/counting_roms.h"
#include "tests/support/environment.h"

namespace qixlab {
namespace {

using testing::HasSubstr;

BoardState boardOfCore() { return decodeSaveState(FrontEnd::state(), "state").board; }

std::set<unsigned> buttonsFor(Controls controls) {
  const std::map<Controls, unsigned> ids{
      {control::kUp, RETRO_DEVICE_ID_JOYPAD_UP},        {control::kDown, RETRO_DEVICE_ID_JOYPAD_DOWN},
      {control::kLeft, RETRO_DEVICE_ID_JOYPAD_LEFT},    {control::kRight, RETRO_DEVICE_ID_JOYPAD_RIGHT},
      {control::kFast, RETRO_DEVICE_ID_JOYPAD_B},       {control::kSlow, RETRO_DEVICE_ID_JOYPAD_A},
      {control::kCoin1, RETRO_DEVICE_ID_JOYPAD_SELECT}, {control::kStart1, RETRO_DEVICE_ID_JOYPAD_START}};
  std::set<unsigned> buttons;
  for (const auto& [bit, id] : ids) {
    if ((controls & bit) != 0) buttons.insert(id);
  }
  return buttons;
}

TEST(LibretroCore, PlaysAsARunnerDoesThoughEveryFrameIsRunAheadAndTakenBack) {
  const Replay replay = parseReplay(freeSource("helix/demos/first_capture.replay").value_or(""), "demo");
  Runner expected({.program = helixProgram(), .replay = replay});
  FrontEnd host;
  ASSERT_TRUE(CORE(retro_load_game)(nullptr));
  EXPECT_EQ(host.rotation, 1U);
  ASSERT_GT(replay.length(), 500);
  for (int frame = 0; frame < replay.length(); ++frame) {
    const std::string before = FrontEnd::state();
    host.buttons = {RETRO_DEVICE_ID_JOYPAD_LEFT, RETRO_DEVICE_ID_JOYPAD_SELECT};
    host.run(1);
    ASSERT_TRUE(FrontEnd::restore(before));
    ASSERT_TRUE(FrontEnd::state() == before);
    host.buttons = buttonsFor(replay.at(frame));
    host.run(1);
    expected.step();
    ASSERT_TRUE(host.shown == expected.board().picture()) << "frame " << frame;
    ASSERT_TRUE(std::ranges::equal(host.sound, expected.board().sound())) << "frame " << frame;
  }
  EXPECT_EQ(FrontEnd::saveRam(), expected.board().state().nvram);
}

TEST(LibretroCore, TurnsThePictureItselfWhereTheFrontEndCannot) {
  Runner expected({.program = helixProgram()});
  expected.runTo(100);
  const Image image = upright(expected.board().picture());
  FrontEnd host;
  host.canRotate = false;
  ASSERT_TRUE(CORE(retro_load_game)(nullptr));
  host.run(100);
  for (int i = 0; i < kScreenSize * kScreenSize; ++i)
    ASSERT_EQ(host.shown.raster[i], image.at(i % kScreenSize, i / kScreenSize));
}

TEST(LibretroCore, DescribesItsRateButtonsAndOptions) {
  FrontEnd host;
  ASSERT_TRUE(CORE(retro_load_game)(nullptr));
  retro_system_av_info info{};
  CORE(retro_get_system_av_info)(&info);
  EXPECT_NEAR(info.timing.fps, 55.8385, 0.0001);
  EXPECT_EQ(info.geometry.aspect_ratio, 0.75F);
  EXPECT_EQ(host.buttonLabels[RETRO_DEVICE_ID_JOYPAD_B], "Fast draw");
  EXPECT_THAT(host.declaredOptions["qixlab_timing"], HasSubstr("; mame|board"));
  EXPECT_THAT(host.declaredOptions["qixlab_fill"], HasSubstr("|quadtree|trace"));
}

TEST(LibretroCore, TheNewerOfTwoDirectionsWinsAcrossASavedState) {
  FrontEnd host;
  ASSERT_TRUE(CORE(retro_load_game)(nullptr));
  host.buttons = {RETRO_DEVICE_ID_JOYPAD_UP};
  host.run(1);
  host.buttons.insert(RETRO_DEVICE_ID_JOYPAD_RIGHT);
  host.run(1);
  const std::string turned = FrontEnd::state();
  host.buttons = {RETRO_DEVICE_ID_JOYPAD_LEFT, RETRO_DEVICE_ID_JOYPAD_RIGHT};
  host.run(1);
  EXPECT_EQ(boardOfCore().controls, 0U);

  ASSERT_TRUE(FrontEnd::restore(turned));
  host.buttons = {RETRO_DEVICE_ID_JOYPAD_UP, RETRO_DEVICE_ID_JOYPAD_RIGHT};
  host.run(2);
  EXPECT_EQ(boardOfCore().controls, control::kRight);
}

TEST(LibretroCore, SaveRamReachesTheGameAndKeepsItsOwnFill) {
  FrontEnd host;
  host.options = {{"qixlab_fill", "flood"}, {"qixlab_timing", "board"}};
  ASSERT_TRUE(CORE(retro_load_game)(nullptr));
  const HelixSettings stored{.lives = 5, .fill = FillStrategy::Parity};
  writeHelixSettings(FrontEnd::saveRam(), stored);
  host.run(100);
  EXPECT_EQ(boardOfCore().timing, Timing::Board);
  EXPECT_EQ(readHelixSettings(boardOfCore().nvram), (HelixSettings{.lives = 5, .fill = FillStrategy::Flood}));
  EXPECT_EQ(readHelixSettings(FrontEnd::saveRam()), stored);

  writeHelixSettings(FrontEnd::saveRam(), {.lives = 2});
  host.run(1);
  EXPECT_EQ(readHelixSettings(boardOfCore().nvram).lives, 2);

  host.options.clear();
  CORE(retro_reset)();
  host.run(1);
  EXPECT_EQ(boardOfCore().frame, 1);
  EXPECT_EQ(boardOfCore().timing, Timing::Mame);
  EXPECT_EQ(readHelixSettings(boardOfCore().nvram), HelixSettings{.lives = 2});
}

TEST(LibretroCore, TheDoorStartsOpenAndAnOlderStateLeavesLaterSettingsInSaveRam) {
  FrontEnd host;
  host.options = {{"qixlab_timing", "board"}};
  ASSERT_TRUE(CORE(retro_load_game)(nullptr));
  const auto tap = [&](unsigned button) {
    host.buttons = {button};
    host.run(6);
    host.buttons = {};
    host.run(60);
  };
  host.run(60);
  const std::string older = FrontEnd::state();
  for (const unsigned button :
       {RETRO_DEVICE_ID_JOYPAD_R2, RETRO_DEVICE_ID_JOYPAD_R, RETRO_DEVICE_ID_JOYPAD_R2})
    tap(button);
  ASSERT_TRUE(FrontEnd::restore(older));
  tap(RETRO_DEVICE_ID_JOYPAD_L3);
  EXPECT_EQ(boardOfCore().controls, 0U);
  EXPECT_EQ(readHelixSettings(boardOfCore().nvram).threshold, 75);
  EXPECT_EQ(readHelixSettings(FrontEnd::saveRam()).threshold, 76);
}

TEST(LibretroCore, SystemRamFollowsTheBoardAndACheatReachesTheGame) {
  FrontEnd host;
  ASSERT_TRUE(CORE(retro_load_game)(nullptr));
  const std::span ram(static_cast<uint8_t*>(CORE(retro_get_memory_data)(RETRO_MEMORY_SYSTEM_RAM)),
                      CORE(retro_get_memory_size)(RETRO_MEMORY_SYSTEM_RAM));
  ASSERT_EQ(ram.size(), 0xC00U);
  host.run(60);
  const std::string before = FrontEnd::state();
  const BoardState board = boardOfCore();
  EXPECT_TRUE(std::ranges::equal(host.memoryMap.at(0x8000), board.sharedRam));
  EXPECT_TRUE(std::ranges::equal(host.memoryMap.at(0x8400), board.dataRam));
  EXPECT_TRUE(std::ranges::equal(host.memoryMap.at(0x18400), board.nvram));

  uint8_t& credits = ram[helixProgram().symbols(CpuId::Data)->symbol("credits") - 0x8000];
  credits = 7;
  host.buttons = {RETRO_DEVICE_ID_JOYPAD_START};
  host.run(60);
  EXPECT_EQ(credits, 6);
  ASSERT_TRUE(FrontEnd::restore(before));
  EXPECT_EQ(credits, 0);
}

TEST(LibretroCore, AFillThatAnOlderHelixLacksLeavesItsSettingsAlone) {
  const TemporaryFolder folder;
  const std::string set = exportRoms(findHelixNamed("helix-1.0")->roms(), folder.path()).string();
  FrontEnd host;
  host.options = {{"qixlab_fill", "trace"}};
  const retro_game_info content{set.c_str(), nullptr, 0, nullptr};
  ASSERT_TRUE(CORE(retro_load_game)(&content)) << host.message;
  const HelixSettings stored{.lives = 5, .fill = FillStrategy::Parity};
  writeHelixSettings(FrontEnd::saveRam(), stored);
  host.run(100);
  EXPECT_EQ(readHelixSettings(boardOfCore().nvram), stored);
}

TEST(LibretroCore, RefusesAStateThatIsDamagedShortOrOfOtherRoms) {
  const TemporaryFolder folder;
  const std::string set = exportRoms(countingRoms(), folder.path()).string();
  FrontEnd host;
  const retro_game_info content{set.c_str(), nullptr, 0, nullptr};
  ASSERT_TRUE(CORE(retro_load_game)(&content)) << host.message;
  const std::string foreign = FrontEnd::state();
  CORE(retro_unload_game)();

  ASSERT_TRUE(CORE(retro_load_game)(nullptr));
  host.run(50);
  const std::string good = FrontEnd::state();
  std::string damaged = good;
  damaged[200] ^= 1;
  for (const auto& [state, cause] :
       {std::pair{foreign, "other ROMs"}, {damaged, "damaged"}, {good.substr(0, 1000), "cut short"}}) {
    EXPECT_FALSE(FrontEnd::restore(state));
    EXPECT_THAT(host.message, HasSubstr(cause));
    EXPECT_TRUE(FrontEnd::state() == good);
  }
}

TEST(LibretroCore, SaysWhyItCannotOpenAFile) {
  const TemporaryFolder folder;
  const std::string path = folder / "qix.zip";
  writeFile(path, "not an archive");
  FrontEnd host;
  const retro_game_info content{path.c_str(), nullptr, 0, nullptr};
  EXPECT_FALSE(CORE(retro_load_game)(&content));
  EXPECT_THAT(host.message, HasSubstr("qix.zip: cannot read as a zip"));
}

}  // namespace
}  // namespace qixlab
