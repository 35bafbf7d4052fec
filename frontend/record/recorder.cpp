#include "frontend/record/recorder.h"

#include <sstream>

#include "core/io/destination.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"
#include "frontend/record/avi_stream.h"
#include "frontend/system/ffmpeg.h"

namespace qixlab {

struct VideoRecorder::Format {
  std::string_view extension;
  bool lossless;
  std::string_view arguments;
};

// The encoders are set to keep up with live play.
const VideoRecorder::Format& VideoRecorder::formatFor(const std::filesystem::path& path) {
  static constexpr Format kFormats[] = {
      {".mp4", false, "-f mp4 -c:v libx264 -preset superfast -crf 18 -c:a aac -movflags +faststart"},
      {".mov", false, "-f mov -c:v libx264 -preset superfast -crf 18 -c:a aac -movflags +faststart"},
      {".webm", false, "-f webm -c:v libvpx-vp9 -deadline realtime -cpu-used 8 -crf 20 -b:v 0 -c:a libopus"},
      {".mkv", true, "-f matroska -c:v ffv1 -c:a flac"},
      {".avi", true, "-f avi -c:v ffv1 -c:a pcm_s16le"}};
  for (const Format& format : kFormats) {
    if (lowerCase(path.extension().string()) == format.extension) return format;
  }
  throw InputError(path, "a video's name must end in .mp4, .mov, .webm, .mkv or .avi");
}

const std::filesystem::path& VideoRecorder::regularFile(const std::filesystem::path& path) {
  if (destinationOf(path).descriptor ||
      (std::filesystem::exists(path) && !std::filesystem::is_regular_file(path)))
    throw InputError(path, "cannot write: not a file");
  return path;
}

VideoRecorder::VideoRecorder(const std::filesystem::path& path, const RecordingOptions& options)
    : name_(path.string()),
      format_(formatFor(path)),
      options_(options),
      program_(ffmpegProgram("ffmpeg", name_)),
      file_(regularFile(path)) {}

void VideoRecorder::start(const Image& first) {
  width_ = first.width;
  height_ = first.height;
  const bool boardPicture = width_ == kScreenSize && height_ == kScreenSize;
  // Without -xerror, FFmpeg 5 exits with 0 after it has failed to finish the file.
  std::string arguments =
      "-v error -xerror -nostdin -y -probesize 32 -f avi -i pipe:0 -fps_mode passthrough ";
  if (format_.lossless) {
    arguments += boardPicture ? "-pix_fmt bgr0 -aspect 3:4 " : "-pix_fmt bgr0 ";
  } else {
    // Whole-number enlargement keeps one-pixel lines sharp through the halving of colour.
    arguments += boardPicture ? "-vf scale=768:1024" : "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=iw:ih";
    arguments +=
        ":flags=neighbor:out_color_matrix=bt709,setsar=1 -pix_fmt yuv420p -colorspace bt709 "
        "-color_primaries bt709 -color_trc bt709 ";
  }
  std::vector<std::string> command{program_};
  std::istringstream words(arguments.append(format_.arguments));
  for (std::string word; words >> word;) command.push_back(word);
  command.push_back(ffmpegFile(file_.temporaryPath()));
  ffmpeg_.emplace(command, ProcessOptions{.feed = true});
  send(aviStreamHeader(width_, height_, options_.rateNumerator, options_.rateDenominator, options_.sound));
}

void VideoRecorder::write(const Image& image, std::span<const StereoSample> sound) {
  if (!ffmpeg_) start(image);
  if (image.width != width_ || image.height != height_) throw InputError(name_, "the picture changed size");
  send(aviPictureChunk(image));
  if (options_.sound && !sound.empty()) send(aviSoundChunk(sound));
}

void VideoRecorder::commit() {
  if (!ffmpeg_) throw InputError(name_, "no frame was recorded");
  if (ffmpeg_->wait() != 0) fail();
  file_.commit();
}

void VideoRecorder::send(std::string_view bytes) {
  if (ffmpeg_ && !ffmpeg_->write(asBytes(bytes))) fail();
}

void VideoRecorder::fail() {
  Process& ffmpeg = ffmpeg_.value();
  ffmpeg.wait();
  throw InputError(name_, "FFmpeg could not write it: " + ffmpegComplaint(ffmpeg));
}

}  // namespace qixlab
