// Which keys to try next, in words. Whatever has no key is left out.
#pragma once

#include <functional>
#include <string>

#include "frontend/cabinet/game_stage.h"

namespace qixlab {

class Hints {
 public:
  // Gives the key that works one of playCommands(), as the host labels it, or nothing.
  using KeyOf = std::function<std::string(std::string_view command)>;

  explicit Hints(KeyOf keyOf) : keyOf_(std::move(keyOf)) {}

  // The heading, then each command's key with the words that follow it.
  std::string list(const std::string& heading,
                   std::initializer_list<std::pair<const char*, const char*>> uses) const;

  // Empty unless the game is waiting for the switches inside the coin door.
  std::string forOperator(GameStage stage) const;
  std::string forPlayer(GameStage stage) const;
  std::string howToChooseAFill(GameStage stage) const;

 private:
  std::string firstKey(std::initializer_list<const char*> commands) const;
  std::string howToStart(bool needsCoin) const;
  std::string howToDraw(const char* fast, const char* slow) const;

  KeyOf keyOf_;
};

}  // namespace qixlab
