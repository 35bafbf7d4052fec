// Which keys and controller inputs work which commands. An input goes by its name in the settings file:
// "left-ctrl" is a key by its place on a US keyboard, "pad-a" a button, "pad-leftx-" one end of an axis.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "frontend/cabinet/commands.h"

namespace qixlab {

std::string keyInput(int scancode);
std::string padButtonInput(int button);
std::string padAxisInput(int axis, bool positive);

bool isKnownInput(const std::string& input);
bool isPadInput(std::string_view input);

bool controllerIsConnected();

// As the help panel shows it. A letter is the one on that key in the user's keyboard layout.
std::string inputLabel(const std::string& input);

// An input works one command at most.
class Bindings {
 public:
  Bindings();

  const std::vector<std::string>& inputsOf(const PlayCommand& command) const { return inputs_.at(&command); }
  const PlayCommand* commandOf(const std::string& input) const;

  // The label of the command's first key and, with a controller, of its first input there. Empty if none.
  std::string hint(std::string_view commandName, bool controller) const;

  // These take the inputs away from any other command.
  void assign(const PlayCommand& command, const std::vector<std::string>& inputs);
  void restoreDefault(const PlayCommand& command);
  // Replaces the command's keys, or its controller inputs, according to the kind of `input`.
  void rebind(const PlayCommand& command, const std::string& input);

  bool operator==(const Bindings&) const = default;

 private:
  std::map<const PlayCommand*, std::vector<std::string>> inputs_;
};

}  // namespace qixlab
