#include "frontend/cli/commands.h"
#include "frontend/debug/dap/serve.h"
#include "frontend/debug/terminal.h"
#include "frontend/debug/vscode/extension.h"

namespace qixlab {

void addDebugCommand(CLI::App& app) {
  const auto options = std::make_shared<debug::SessionOptions>();
  CLI::App& command = *app.add_subcommand("debug", "Step through a program, forwards and backwards");
  addSetupOptions(command, options->setup);
  const auto captureCount = CLI::Range(int64_t{1}, static_cast<int64_t>(CaptureList::kMaxCaptures));
  command.add_option("--captures", options->list.file, "Run this capture list in place of a game")
      ->type_name("FILE")
      ->excludes("--replay", "--nvram");
  command.add_option("--random", options->list.random, "Run that many generated captures, as `profile` does")
      ->check(captureCount)
      ->excludes("--replay", "--nvram", "--captures");
  command.add_option("--seed", options->list.seed, "Which generated captures")->needs("--random");
  addFramesOption(command, options->list.frames, "Run the captures of a game this long, as a list")
      ->excludes("--captures", "--random");
  command
      .add_option(
          "--capture", options->capture,
          "Open at this capture of the list (default list: the replay's captures, or the built-in set)")
      ->check(captureCount);
  command.add_option("--frame", options->frame, "Open at this frame")
      ->check(CLI::Range(int64_t{0}, kMostFrames))
      ->excludes("--capture");
  command.add_option("--slot", options->slot, "Open where this save slot was saved, with the game before it")
      ->type_name("FILE")
      ->excludes("--replay", "--nvram", "--timing", "--captures", "--random", "--frames", "--capture",
                 "--frame");
  command.add_option("--cycle", options->cycle, "Open after this cycle, as `check` gives it")
      ->check(CLI::Range(int64_t{0}, kMostFrames * kFrameCycles))
      ->excludes("--capture", "--frame", "--slot");
  command
      .add_option_function<std::string>(
          "--cpu", [=](const std::string& name) { options->cpu = debug::findCpu(name); }, "Open on this CPU")
      ->transform(CLI::IsMember({"data", "video", "sound"}, CLI::ignore_case));
  command.add_flag("--blame", options->blame,
                   "Go on to the next wrong fill, and open where its wrong pixel was written");
  command.footer(
      "Commands are read from a prompt, or from standard input. `help` lists them.\n"
      "Examples:\n"
      "  qixlab debug --source mygame\n"
      "  qixlab debug --fill mine.asm --capture 1 --blame\n"
      "  printf 'break reset\\nrun\\ninfo registers\\n' | qixlab debug");
  command.callback([=] {
    if (!debug::runTerminal(*options)) throw CLI::RuntimeError(kExitBadInput);
  });
}

void addDapCommand(CLI::App& app) {
  const auto extension = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("dap", "Be an editor's debugger, on standard input and output");
  command
      .add_option("--vscode", *extension, "Only write the VS Code extension, which starts this very program")
      ->type_name("FILE");
  command.footer("Example:\n  qixlab dap --vscode qixlab.vsix && code --install-extension qixlab.vsix");
  command.callback([=] {
    if (extension->empty()) return debug::serveDebugAdapter();
    debug::writeExtension(*extension);
  });
}

}  // namespace qixlab
