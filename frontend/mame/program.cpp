#include "frontend/mame/program.h"

#include <fmt/format.h>

#include <sstream>

#include "core/formats/inp.h"
#include "core/formats/nvram.h"
#include "core/formats/rom_export.h"
#include "core/io/files.h"
#include "frontend/setup/inp_timing.h"

namespace qixlab {
namespace {

// Plays controls.txt. The Nth call of frame_done comes as frame N-1 ends, and sets the controls of frame N.
constexpr std::string_view kDriverScript = R"(
local next_change = io.lines("controls.txt", "n", "n")
local change_frame, change_controls = next_change()
local frames_ended = 0

local function hold(controls)
  for tag, shift in pairs({[":P1"] = 0, [":COIN"] = 8, [":P2"] = 16}) do
    for bit = 0, 7 do
      local field = machine.ioport.ports[tag]:field(1 << bit)
      if field then field:set_value((controls >> shift) & field.mask ~= 0 and 1 or 0) end
    end
  end
end

emu.register_frame_done(function()
  if frames_ended == frames then return end
  frames_ended = frames_ended + 1
  while change_frame and change_frame <= frames_ended do
    hold(change_controls)
    change_frame, change_controls = next_change()
  end
  if on_frame then on_frame() end
  if frames_ended == frames then
    out:flush()
    machine:exit()
  end
end)
)";

void writeScript(const TemporaryFolder& folder, const Replay& replay, const MameOptions& options,
                 const SidePipe& pipe) {
  std::string controls;
  for (const auto& [frame, held] : replay.changes) controls += fmt::format("{} {}\n", frame, held);
  writeFile(folder / "controls.txt", controls);
  writeFile(folder / "probe.lua",
            fmt::format("machine = manager.machine\nframes = {}\nout = io.open([[{}]], 'wb')\n{}\n{}",
                        options.frames, pipe.name, options.probe, kDriverScript));
}

std::string lastLineOf(const std::string& text) {
  std::istringstream lines(text);
  std::string last = "it gave no reason";
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty()) last = line;
  }
  return last;
}

}  // namespace

std::filesystem::path findMame(const std::string& chosen) {
  if (!chosen.empty() && std::filesystem::is_regular_file(chosen)) return std::filesystem::absolute(chosen);
  if (const auto found = findProgram(chosen.empty() ? "mame" : chosen)) return *found;
  if (!chosen.empty()) throw InputError(chosen, "there is no MAME program here");
  throw std::runtime_error("MAME is not installed: " + howToInstall("mame", "https://www.mamedev.org") +
                           ", or give --mame PATH");
}

std::string mameVersion(const std::filesystem::path& mame) {
  std::string version;
  std::istringstream(Process({mame.string(), "-version"}).readAll()) >> version;
  if (!version.starts_with("0.")) throw InputError(mame, "does not report a MAME version");
  return version;
}

Timing timingToFollow(const std::filesystem::path& mame) {
  const int version = mameVersionIn(mameVersion(mame));
  const Timing timing = nearestMeasuredMame(version).timing;
  warnIfUnmeasured(mame.string(), version, timing);
  return timing;
}

MameRun::MameRun(const std::filesystem::path& mame, const Setup& setup, const MameOptions& options)
    : mame_(mame), longestSilence_(options.longestSilence) {
  exportRoms(setup.program.roms(), folder_ / "roms");
  const std::filesystem::path nvramFolder = folder_.path() / "nvram" / setup.program.roms().mameName;
  std::filesystem::create_directories(nvramFolder);
  saveNvram(nvramFolder / "nvram", setup.nvram);

  std::vector<std::string> command{mame.string(), setup.program.roms().mameName};
  const auto add = [&](const std::vector<std::string>& words) {
    command.insert(command.end(), words.begin(), words.end());
  };
  add({"-noreadconfig", "-skip_gameinfo", "-nothrottle", "-video", "none", "-sound", "none"});
  add({"-rompath", "roms", "-nvram_directory", "nvram", "-cfg_directory", "cfg"});
  add({"-snapshot_directory", ".", "-input_directory", "."});
  const SidePipe pipe = SidePipe::fresh();
  if (options.frames > 0) {
    writeScript(folder_, setup.replay, options, pipe);
    // A short time limit also skips the checksum warning. MAME ends the run there even if the script fails.
    const int64_t seconds = 2 + options.frames * kLongestFrame / kCpuHz;
    add({"-autoboot_delay", "0", "-autoboot_script", "probe.lua", "-seconds_to_run",
         std::to_string(seconds)});
  }
  add(options.arguments);
  process_ = std::make_unique<Process>(
      command, ProcessOptions{.folder = folder_.path(),
                              .dataPipe = pipe,
                              .environment = {"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"}});
}

bool MameRun::read(std::span<uint8_t> bytes) {
  while (!bytes.empty()) {
    if (!process_->awaitData(longestSilence_)) {
      process_.reset();
      throw InputError(mame_,
                       "stalled without ending a frame, and was stopped; MAME spins on some CRTC values, "
                       "such as R0 = 0, or R4 = R9 = 0");
    }
    const size_t count = process_->readSome(bytes);
    if (count == 0) return false;
    bytes = bytes.subspan(count);
  }
  return true;
}

// With a script, MAME 0.251 often crashes after its files are complete, so its exit status means nothing.
std::string MameRun::finish() {
  process_->readAll();
  process_->wait();
  std::string messages = process_->messages();
  if (messages.find("Average speed") == std::string::npos) failEarly();
  return messages;
}

void MameRun::failEarly() {
  process_->wait();
  throw InputError(mame_, "stopped early: " + lastLineOf(process_->messages()));
}

}  // namespace qixlab
