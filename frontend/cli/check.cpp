#include "frontend/check/check_command.h"
#include "frontend/cli/commands.h"

namespace qixlab {

void addCheckCommand(CLI::App& app) {
  const auto options = std::make_shared<CheckOptions>();
  CLI::App& command = *app.add_subcommand("check", "Run a program, and list its mistakes");
  addSetupOptions(command, options->setup);
  addFramesOption(command, options->frames,
                  "How many frames to run (default: the replay's and 300 more, or else 3,000)");
  command.add_option("--json", options->json, "The faults, as JSON; - is standard output")->type_name("FILE");
  command
      .add_option_function<std::vector<std::string>>(
          "--allow",
          [=](const std::vector<std::string>& names) {
            for (const std::string& name : names)
              options->allowed |= bitOf(check::findFaultKind(name).value());
          },
          "Kinds of fault to pass over, everywhere")
      ->delimiter(',')
      ->transform(
          CLI::IsMember(std::vector<std::string>(check::kFaultNames.begin(), check::kFaultNames.end()),
                        CLI::ignore_case)
              .description(""))
      ->type_name("KINDS");
  command.footer(
      "The exit status is 1 if there are faults. In a source, `;@allow KIND` marks a line as meant.\n"
      "Examples:\n"
      "  qixlab check --source mygame --replay mygame/demo.replay\n"
      "  qixlab check --source mygame --timing board --ram random --json faults.json");
  command.callback([=] {
    if (!runCheck(*options)) exitDiffers();
  });
}

}  // namespace qixlab
