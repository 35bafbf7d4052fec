#include "core/helix/settings.h"

#include <algorithm>
#include <span>

namespace qixlab {
namespace {

// As in roms_free/helix/data/storage.asm: the version, ten values and a CRC, stored twice.
using SettingsBlock = std::array<uint8_t, 13>;
constexpr std::array<int, 2> kSettingsCopies{0x300, 0x320};
constexpr uint8_t kSettingsVersion = 1;
constexpr uint8_t kFactoryFill = 0xFF;

// CRC-16/CCITT-FALSE, which gives 0 for a block that ends with its own.
uint16_t settingsCrc(std::span<const uint8_t> bytes) {
  uint16_t crc = 0xFFFF;
  for (const uint8_t byte : bytes) {
    crc ^= byte << 8;
    for (int bit = 0; bit < 8; ++bit) crc = static_cast<uint16_t>(crc << 1 ^ (crc >> 15) * 0x1021);
  }
  return crc;
}

}  // namespace

HelixSettings readHelixSettings(const Nvram& nvram) {
  for (const int offset : kSettingsCopies) {
    const auto block = std::span(nvram).subspan(offset, SettingsBlock().size());
    if (block[0] != kSettingsVersion || settingsCrc(block) != 0) continue;
    HelixSettings settings{block[1],      block[2],      block[3],      block[4],      block[5] != 0,
                           block[6] != 0, block[7] != 0, block[8] != 0, block[9] != 0, std::nullopt};
    if (block[10] < kFillNames.size()) settings.fill = static_cast<FillStrategy>(block[10]);
    return settings;
  }
  return {};
}

void writeHelixSettings(Nvram& nvram, const HelixSettings& settings) {
  const auto byte = [](auto value) { return static_cast<uint8_t>(value); };
  SettingsBlock block{kSettingsVersion,
                      byte(settings.threshold),
                      byte(settings.timeLine),
                      byte(settings.lives),
                      byte(settings.difficulty),
                      byte(settings.mixRules),
                      byte(settings.freePlay),
                      byte(settings.attractSound),
                      byte(settings.cocktail),
                      byte(settings.fillPaced),
                      settings.fill ? byte(*settings.fill) : kFactoryFill};
  const uint16_t crc = settingsCrc(std::span(block).first(block.size() - 2));
  block[block.size() - 2] = byte(crc >> 8);
  block[block.size() - 1] = byte(crc);
  for (const int offset : kSettingsCopies) std::ranges::copy(block, nvram.begin() + offset);
}

void chooseHelixFill(Nvram& nvram, FillStrategy fill) {
  HelixSettings settings = readHelixSettings(nvram);
  settings.fill = fill;
  writeHelixSettings(nvram, settings);
}

}  // namespace qixlab
