#include "frontend/footage/read/video_decoder.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>
#include <numbers>
#include <sstream>

#include "core/io/files.h"
#include "frontend/footage/read/geometry.h"
#include "frontend/system/ffmpeg.h"

namespace qixlab {
namespace {

constexpr int kLongestVideoSide = 8192;
constexpr double kHighestVideoRate = 240;

bool mentionsAny(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases,
                             [&](std::string_view phrase) { return text.find(phrase) != text.npos; });
}

// "30000/1001", "3:4", "2.5" or "N/A", which gives 0.
double probedNumber(const std::string& text) {
  char* rest = nullptr;
  const double value = std::strtod(text.c_str(), &rest);
  const double divisor = *rest == '/' || *rest == ':' ? std::strtod(rest + 1, nullptr) : 1;
  return divisor > 0 && value > 0 && value < 1e15 ? value / divisor : 0;
}

[[noreturn]] void blameFfmpeg(const Process& failed, const std::string& program, const std::string& path) {
  throw std::runtime_error(
      fmt::format("{} failed, through no fault of {}: {}", program, path, ffmpegComplaint(failed)));
}

// These keep their index at the end unless they were made for streaming.
bool startsLikeMp4(const std::string& path) {
  std::array<char, 8> start{};
  std::ifstream(path, std::ios::binary).read(start.data(), start.size());
  return std::string_view(start.data(), start.size()).ends_with("ftyp");
}

// The file's own fields, and those of the video stream that a player would show.
nlohmann::json probeFields(const std::string& path) {
  const std::string program = ffmpegProgram("ffprobe", path);
  const std::string entries =
      "stream=index,codec_name,pix_fmt,color_transfer,color_space,color_primaries,width,height,"
      "sample_aspect_ratio,r_frame_rate,avg_frame_rate,nb_frames:stream_disposition=default:"
      "stream_side_data=displaymatrix:format=format_name,duration";
  Process probe({program, "-v", "error", "-protocol_whitelist", "file", "-select_streams", "V", "-show_error",
                 "-show_entries", entries, "-of", "json", ffmpegFile(path)});
  nlohmann::json said = nlohmann::json::parse(probe.readAll(), nullptr, false);
  const bool understood = probe.wait() == 0 && said.is_object();
  if (understood && !said["streams"].empty()) {
    const nlohmann::json& streams = said["streams"];
    const auto isDefault = [](const nlohmann::json& one) {
      return one.value("/disposition/default"_json_pointer, 0) != 0;
    };
    const auto chosen = std::find_if(streams.begin(), streams.end(), isDefault);
    nlohmann::json fields = chosen != streams.end() ? *chosen : streams[0];
    fields.update(said.value("format", nlohmann::json::object()));
    if (fields.value("width", 0) > 0) return fields;
  }
  // It answers with an error for a file that it cannot read, so to fail without one is its own fault.
  if (!understood && !said.contains("error")) blameFfmpeg(probe, program, path);
  if (!understood && startsLikeMp4(path))
    throw InputError(path, "truncated or damaged: it lacks the index of its frames, so none can be read");
  throw InputError(path, understood
                             ? "not a video: it holds no pictures"
                             : "not a video, or truncated before its first frame: FFmpeg cannot read it");
}

// Three rows such as "00000000:  65536  0  0", of which the first two begin with where the axes go.
void readDisplayMatrix(const std::string& text, FootageFormat& format) {
  std::istringstream rows(text);
  std::string label;
  VideoPoint across, down;
  double depth = 0;
  if (!(rows >> label >> across.x >> across.y >> depth >> label >> down.x >> down.y)) return;
  format.displayMirrored = cross(across, down) < 0;
  format.displayTurns = static_cast<int>(std::lround(std::atan2(-down.x, down.y) * 2 / std::numbers::pi) & 3);
}

class DecodedFrames : public FrameSource {
 public:
  // Parts are numbered by the frames that they claim, so that those before the selection need no decoding.
  DecodedFrames(const std::vector<VideoPart>& parts, const FrameSelection& selection)
      : parts_(parts), part_(parts.begin()), rest_(selection) {
    for (; part_ + 1 != parts.end() && rest_.first >= std::max<int64_t>(part_->format.frames, 1); ++part_)
      rest_.first -= part_->format.frames;
  }

  bool next(Image& image) override {
    const Region& region = rest_.region;
    if (image.width != region.width || image.height != region.height)
      image = Image(region.width, region.height);
    for (; part_ != parts_.end() && rest_.count > 0 && damage.empty(); ++part_) {
      if (!ffmpeg_) ffmpeg_ = std::make_unique<Process>(command());
      if (ffmpeg_->read(image.rgb) == image.rgb.size()) {
        passed_ += rest_.stride;
        rest_.count -= rest_.stride;
        return true;
      }
      damage = findDamage();
      if (!damage.empty() && part_ != parts_.begin())
        damage = fmt::format("part {} is {}", part_ - parts_.begin() + 1, damage);
      ffmpeg_.reset();
      rest_.first = passed_ = 0;
    }
    return false;
  }

 private:
  // Only the part that is cropped gets converted, and by the colour standard that the file names.
  std::vector<std::string> command() const {
    const auto& [path, format] = *part_;
    const auto& [left, top, width, height] = rest_.region;
    const std::string filters = fmt::format(
        "setpts=PTS-STARTPTS,fps={:.9f},select=not(mod(n\\,{})),scale={}:{},crop={}:{}:{}:{}:exact=1,{},"
        "format=rgb24",
        format.rate, rest_.stride, format.width, format.height, width, height, left, top, format.conversion);
    std::vector<std::string> words{ffmpegProgram("ffmpeg", path), "-v", "error", "-nostdin", "-noautorotate"};
    if (rest_.first > 0)
      words.insert(words.end(), {"-ss", fmt::format("{:.6f}", (rest_.first - 0.25) / format.rate)});
    words.insert(words.end(), {"-protocol_whitelist", "file", "-i", ffmpegFile(path), "-map",
                               fmt::format("0:{}", format.stream), "-vf", filters, "-fps_mode", "passthrough",
                               "-threads", "1", "-f", "rawvideo", "pipe:1"});
    return words;
  }

  std::string findDamage() {
    const FootageFormat& format = part_->format;
    const bool failed = ffmpeg_->wait() != 0;
    // Its parts sign their messages "[name @ address]", which tells who objects without reading why.
    const std::string said = ffmpeg_->messages();
    if (ffmpeg_->wasKilled() || (failed && passed_ == 0 && !mentionsAny(said, {" @ "})))
      blameFfmpeg(*ffmpeg_, ffmpegProgram("ffmpeg", part_->path), part_->path);
    const int64_t reached = rest_.first + passed_;
    const std::string place = fmt::format("{:.1f} s", reached / format.rate);
    // Only an AVI's count is exact. Another container's length may be that of its sound.
    if ((format.frames == 0 || reached + 1 < format.frames) &&
        (format.exactCount || mentionsAny(said, {format.container + " @ "}))) {
      return "truncated: it ends at " + place +
             (format.frames > 0 ? fmt::format(" of {:.1f} s", format.frames / format.rate) : "");
    }
    return failed ? fmt::format("damaged, or beyond this FFmpeg, at {}: {}", place, ffmpegComplaint(*ffmpeg_))
                  : "";
  }

  const std::vector<VideoPart>& parts_;
  std::vector<VideoPart>::const_iterator part_;
  FrameSelection rest_;  // counted from the start of that part
  std::unique_ptr<Process> ffmpeg_;
  int64_t passed_ = 0;  // of its frames
};

}  // namespace

FootageFormat probeVideo(const std::string& path) {
  const nlohmann::json fields = probeFields(path);
  const auto text = [&](const char* key) { return fields.value(key, ""); };
  FootageFormat format;
  format.codec = text("codec_name");
  format.container = text("format_name");
  format.stream = fields.value("index", 0);
  // FFmpeg will draw text as a video.
  if (mentionsAny(format.codec, {"ansi", "bintext", "xbin", "idf"})) throw InputError(path, "not a video");
  format.width = fields.value("width", 0);
  format.height = fields.value("height", 0);
  if (format.height <= 0 || std::max(format.width, format.height) > kLongestVideoSide) {
    throw InputError(path, fmt::format("{}x{}, but a side must be from 1 to {}", format.width, format.height,
                                       kLongestVideoSide));
  }
  if (const double aspect = probedNumber(text("sample_aspect_ratio")); aspect > 0)
    format.pixelAspect = aspect;
  for (const nlohmann::json& data : fields.value("side_data_list", nlohmann::json::array()))
    readDisplayMatrix(data.value("displaymatrix", ""), format);
  format.hdr = mentionsAny(text("color_transfer"), {"smpte2084", "arib-std-b67"});
  if (format.hdr) {
    // 203 nits is the white of graphics, by ITU-R BT.2408.
    format.conversion = fmt::format("zscale={}{}npl=203:t=709:p=709:m=gbr:r=full,format=gbrp",
                                    fields.contains("color_space") ? "" : "min=2020_ncl:",
                                    fields.contains("color_primaries") ? "" : "pin=2020:");
  }

  // With uneven frames the first of these is the clock's resolution, far above the true rate.
  format.rate = probedNumber(text("r_frame_rate"));
  const double average = probedNumber(text("avg_frame_rate"));
  if (average > 0 && (format.rate == 0 || format.rate > 2.5 * average)) format.rate = average;
  if (format.rate == 0) throw InputError(path, "not a video: it has no frame rate");
  if (format.rate > kHighestVideoRate) format.rate = 60;

  const double counted = probedNumber(text("nb_frames"));
  format.exactCount = format.container == "avi" && counted > 0 && format.rate == average;
  format.frames = std::llround(format.exactCount ? counted : probedNumber(text("duration")) * format.rate);
  format.rgb = mentionsAny(text("pix_fmt"), {"rgb", "bgr", "gbr", "pal8"});
  return format;
}

std::unique_ptr<FrameSource> decodeVideo(const std::vector<VideoPart>& parts,
                                         const FrameSelection& selection) {
  return std::make_unique<DecodedFrames>(parts, selection);
}

}  // namespace qixlab
