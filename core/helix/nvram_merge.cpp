#include "core/helix/nvram_merge.h"

#include <algorithm>
#include <span>

#include "core/helix/settings.h"
#include "core/helix/stored_block.h"

namespace qixlab {
namespace {

constexpr size_t kScoreCount = 10;
constexpr size_t kScoreDigitBytes = 4;
constexpr StoredBlock kScoresBlock{{0x100, 0x180}, 1, kScoreCount * sizeof(HelixScore)};

// A score that is entered again after a rewind is listed once.
std::vector<HelixScore> withOurEntries(const std::vector<HelixScore>& base,
                                       const std::vector<HelixScore>& ours, std::vector<HelixScore> all) {
  for (const HelixScore& score : ours) {
    const auto count = [&](const std::vector<HelixScore>& scores) {
      return std::ranges::count(scores, score);
    };
    if (count(ours) > std::max(count(base), count(all))) all.push_back(score);
  }
  std::ranges::stable_sort(all, [](const HelixScore& one, const HelixScore& other) {
    return std::ranges::lexicographical_compare(std::span(other).first(kScoreDigitBytes),
                                                std::span(one).first(kScoreDigitBytes));
  });
  all.resize(kScoreCount);
  return all;
}

HelixSettings withOurChanges(const HelixSettings& base, const HelixSettings& ours, HelixSettings theirs) {
  const auto take = [&](auto... fields) {
    ((ours.*fields != base.*fields ? void(theirs.*fields = ours.*fields) : void()), ...);
  };
  using S = HelixSettings;
  take(&S::threshold, &S::timeLine, &S::lives, &S::difficulty, &S::mixRules, &S::freePlay, &S::attractSound,
       &S::cocktail, &S::fillPaced, &S::fill);
  return theirs;
}

}  // namespace

std::vector<HelixScore> readHelixScores(const Nvram& nvram) {
  const std::vector<uint8_t> bytes = kScoresBlock.read(nvram).value_or(std::vector<uint8_t>());
  std::vector<HelixScore> scores(bytes.size() / sizeof(HelixScore));
  for (size_t i = 0; i < bytes.size(); ++i) scores[i / sizeof(HelixScore)][i % sizeof(HelixScore)] = bytes[i];
  return scores;
}

void writeHelixScores(Nvram& nvram, const std::vector<HelixScore>& scores) {
  std::vector<uint8_t> bytes;
  for (const HelixScore& score : scores) bytes.insert(bytes.end(), score.begin(), score.end());
  bytes.resize(kScoresBlock.size);
  kScoresBlock.write(nvram, bytes);
}

Nvram mergeHelixNvram(const Nvram& base, Nvram ours, const Nvram& theirs) {
  const HelixSettings ourSettings = readHelixSettings(ours);
  const HelixSettings settings =
      withOurChanges(readHelixSettings(base), ourSettings, readHelixSettings(theirs));
  if (settings != ourSettings) writeHelixSettings(ours, settings);

  const std::vector<HelixScore> before = readHelixScores(base);
  const std::vector<HelixScore> ourScores = readHelixScores(ours);
  const std::vector<HelixScore> theirScores = readHelixScores(theirs);
  if (theirScores.empty()) {
    if (!before.empty() && ourScores == before) {
      for (const int copy : kScoresBlock.copies) ours[copy] = 0;  // no version, so no table
    }
  } else if (theirScores != before) {
    writeHelixScores(ours, withOurEntries(before, ourScores, theirScores));
  }
  return ours;
}

}  // namespace qixlab
