#include "frontend/cabinet/hints.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

namespace qixlab {

std::string Hints::list(const std::string& heading,
                        std::initializer_list<std::pair<const char*, const char*>> uses) const {
  std::vector<std::string> parts;
  for (const auto& [command, words] : uses)
    if (const std::string key = keyOf_(command); !key.empty()) parts.push_back(key + ' ' + words);
  return parts.empty() ? heading : fmt::format("{}:  {}", heading, fmt::join(parts, ",  "));
}

std::string Hints::forOperator(GameStage stage) const {
  switch (stage) {
    case GameStage::Menu: return list("Operator menu", {{"test-advance", "saves and leaves"}});
    case GameStage::LockedMenu:
      return list("Operator menu", {{"door", "opens the door to allow saving"}, {"test-advance", "leaves"}});
    case GameStage::AskingToEnd:
      return list("Operator menu", {{"test-advance", "again ends this game and opens it"}});
    case GameStage::FirstBoot:
      return list("First boot",
                  {{"test-next", "picks the language"}, {"test-advance", "five times goes on"}});
    case GameStage::LockedFirstBoot:
      return list("First boot", {{"door", "opens the coin door"}, {"reset", "then resets"}});
    default: return {};
  }
}

std::string Hints::forPlayer(GameStage stage) const {
  const std::string words = stage == GameStage::SecondPanel ? howToDraw("p2-fast", "p2-slow")
                            : isInGame(stage)               ? howToDraw("fast", "slow")
                                                            : howToStart(stage != GameStage::WantsStart);
  return keyOf_("help").empty() ? words : fmt::format("{}.  {}: help", words, keyOf_("help"));
}

std::string Hints::howToChooseAFill(GameStage stage) const {
  const std::string key = firstKey({"test-up", "test-down"});
  if (key.empty()) return "Choose it in the operator menu.";
  return fmt::format("{} {} until it is chosen.", isInGame(stage) ? "Press" : "During a game, press", key);
}

std::string Hints::firstKey(std::initializer_list<const char*> commands) const {
  for (const char* command : commands)
    if (std::string key = keyOf_(command); !key.empty()) return key;
  return {};
}

std::string Hints::howToStart(bool needsCoin) const {
  const std::string start = firstKey({"start1", "start2"});
  const std::string coin = firstKey({"coin1", "coin2", "coin3"});
  if (needsCoin && coin.empty()) return "No key inserts a coin";
  if (start.empty()) return "No key starts a game";
  return needsCoin ? fmt::format("Press {} for a coin, then {} to start", coin, start)
                   : fmt::format("Press {} to start", start);
}

std::string Hints::howToDraw(const char* fast, const char* slow) const {
  return firstKey({fast, slow}).empty() ? "No key draws" : list("Draw", {{fast, "fast"}, {slow, "slow"}});
}

}  // namespace qixlab
