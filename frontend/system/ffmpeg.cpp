#include "frontend/system/ffmpeg.h"

#include "core/io/files.h"

namespace qixlab {
namespace {

std::filesystem::path chosenFolder;

}  // namespace

void chooseFfmpeg(const std::filesystem::path& path) {
  const std::filesystem::path whole = std::filesystem::absolute(path);
  chosenFolder = std::filesystem::is_regular_file(whole) ? whole.parent_path() : whole;
}

std::string ffmpegProgram(const std::string& program, const std::string& file) {
  const auto found = findProgram((chosenFolder / program).string());
  if (found) return found->string();
  if (!chosenFolder.empty()) throw InputError(chosenFolder, "there is no " + program + " here");
  throw InputError(file, "video needs " + program + ": " + howToInstall("ffmpeg", "https://ffmpeg.org") +
                             ", or give --ffmpeg PATH");
}

std::string ffmpegFile(const std::filesystem::path& path) {
  return "file:" + std::filesystem::absolute(path).string();
}

std::string ffmpegComplaint(const Process& process) {
  if (process.wasKilled()) return "a signal ended it";
  // Its own parts name themselves, and the first of them to speak is nearest to the cause. Otherwise the last
  // line is its own, whatever the system said as it started.
  const std::string all = "\n" + process.messages();
  const size_t part = all.find("\n[");
  std::string line = all.substr((part != std::string::npos ? part : all.rfind('\n', all.size() - 2)) + 1);
  line = line.substr(0, line.find('\n'));
  if (const size_t end = line.find("] "); line.starts_with('[') && end != std::string::npos) {
    line.erase(0, end + 2);
  }
  return line.empty() ? "it gave no reason" : line;
}

}  // namespace qixlab
