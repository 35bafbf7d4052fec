#include "frontend/cli/commands.h"
#include "frontend/headless/headless.h"

namespace qixlab {

void addRunCommand(CLI::App& app) {
  const auto setup = std::make_shared<SetupOptions>();
  const auto options = std::make_shared<HeadlessOptions>();
  CLI::App& command = *app.add_subcommand("run", "Run without a display");
  const auto addOutput = [&](const std::string& name, std::string& path, const std::string& description) {
    command.add_option(name, path, description)->type_name("FILE");
  };
  addFramesOption(command, options->frames, "How many frames to run")->required();
  addSetupOptions(command, *setup);
  addOutput("--raw-video", options->rawVideo, "Every frame as upright 256x256 RGB24; - is standard output");
  addOutput("--screenshot", options->screenshot, "The last frame, as a PNG");
  addOutput("--video", options->video, "Picture and sound: .mp4, .mov, .webm, or lossless .mkv or .avi");
  addOutput("--wav", options->wav, "The sound, 48 kHz stereo");
  addOutput("--trace", options->trace, "Every instruction of the three CPUs, with its time and its writes");
  debug::TraceOptions& traced = options->traceOptions;
  command.add_flag("--trace-registers", traced.registers, "Add the registers as each instruction starts")
      ->needs("--trace");
  command.add_flag("--trace-labels", traced.labels, "Name addresses by the program's labels")
      ->needs("--trace");
  command
      .add_option_function<std::string>(
          "--trace-cpu", [=](const std::string& name) { options->traceOptions.cpu = debug::findCpu(name); },
          "Trace one CPU only")
      ->transform(CLI::IsMember({"data", "video", "sound"}, CLI::ignore_case))
      ->needs("--trace");
  const auto frameNumber = CLI::Range(int64_t{0}, kMostFrames);
  command.add_option("--trace-from", traced.firstFrame, "The first frame to trace, counting from 0")
      ->check(frameNumber)
      ->needs("--trace");
  command.add_option("--trace-to", traced.lastFrame, "The last frame to trace")
      ->check(frameNumber)
      ->needs("--trace");
  addOutput("--save-nvram", options->saveNvram, "The NVRAM at the end");
  addOutput("--save-inp", options->saveInp, "The controls, as a .inp that MAME plays back");
  command
      .add_option("--mame", options->mame, "The MAME that is to play the .inp (default: the installed one)")
      ->type_name("PATH")
      ->needs("--save-inp");
  command.add_flag_callback(
      "--overlay", [=] { options->overlay = options->overlay.value_or(OverlayView::Budget); },
      "Put the cycle overlay beside the picture, in the screenshot and the video");
  const std::map<std::string, OverlayView> views{{"budget", OverlayView::Budget},
                                                 {"beam", OverlayView::Beam},
                                                 {"planes", OverlayView::Planes},
                                                 {"quadtree", OverlayView::Quadtree},
                                                 {"grid", OverlayView::Grid}};
  command
      .add_option_function<std::string>(
          "--view", [=](const std::string& name) { options->overlay = views.at(name); },
          "The overlay's view; implies --overlay")
      ->transform(CLI::IsMember(views, CLI::ignore_case));
  command.add_flag("--no-check", options->noCheck,
                   "Do not look for a fault in your own program, which is quicker");
  command.footer(
      "Examples:\n"
      "  qixlab run --frames 600 --screenshot attract.png\n"
      "  qixlab run --replay game.replay --frames 540 --overlay --screenshot capture.png\n"
      "  qixlab run --replay game.replay --frames 3000 --wav game.wav");
  command.callback([=] { runHeadless(*setup, *options); });
}

}  // namespace qixlab
