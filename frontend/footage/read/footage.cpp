#include "frontend/footage/read/footage.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <fstream>

#include "core/formats/png.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"
#include "frontend/footage/read/mng.h"

namespace qixlab {
namespace {

constexpr int64_t kEndlessFootage = INT64_MAX / 2;

// Frames that are each a PNG. Those that the selection passes over are never decoded.
class PngFrames : public FrameSource {
 public:
  PngFrames(const Footage& footage, const FrameSelection& selection)
      : footage_(footage), selection_(selection) {
    if (!footage.snapshots().empty()) return;
    file_.open(footage.name(), std::ios::binary);
    mng_.emplace(file_, footage.name());
  }

  bool next(Image& image) override {
    for (std::string png; index_ < selection_.first + selection_.count; ++index_) {
      if (mng_ ? !mng_->next(png) : index_ == std::ssize(footage_.snapshots())) {
        if (mng_ && !mng_->complete()) damage = fmt::format("truncated: it ends inside frame {}", index_);
        return false;
      }
      if (index_ < selection_.first || (index_ - selection_.first) % selection_.stride != 0) continue;
      const std::string place =
          mng_ ? fmt::format("{}: frame {}", footage_.name(), index_) : footage_.snapshots()[index_];
      image = decodePng(mng_ ? png : readFile(place, kLargestPngFrame), place);
      const FootageFormat& first = footage_.format();
      if (image.width != first.width || image.height != first.height) {
        throw InputError(place, fmt::format("{}x{}, but the first picture is {}x{}", image.width,
                                            image.height, first.width, first.height));
      }
      ++index_;
      return true;
    }
    return false;
  }

 private:
  const Footage& footage_;
  FrameSelection selection_;
  std::ifstream file_;
  std::optional<MngReader> mng_;
  int64_t index_ = 0;
};

std::string fileSignature(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError(path, fmt::format("cannot read: {}", std::strerror(errno)));
  std::string signature(kMngSignature.size(), '\0');
  file.read(signature.data(), std::ssize(signature));
  if (file.gcount() == 0) throw InputError(path, "not a video: the file is empty");
  return signature;
}

}  // namespace

Footage::Footage(const FootageOptions& options) : options_(options) {
  if (std::filesystem::is_directory(name())) {
    listSnapshots();
  } else if (std::filesystem::exists(name()) && !std::filesystem::is_regular_file(name())) {
    throw InputError(name(), "footage is read more than once, so it must be a file or a folder");
  } else if (const std::string signature = fileSignature(name()); signature == kPngSignature) {
    snapshots_ = {name()};
  } else if (signature == kMngSignature) {
    std::ifstream file(name(), std::ios::binary);
    format_ = MngReader(file, name()).format();
  } else {
    format_ = probeVideo(name());
    parts_ = {{name(), format_}};
  }
  for (const std::string& path : options.laterParts) addPart(path);
  if (!snapshots_.empty()) {
    const Image first = decodePng(readFile(snapshots_[0], kLargestPngFrame), snapshots_[0]);
    format_ = {"png", first.width, first.height, 0, std::ssize(snapshots_), true};
  }

  if (rate() == 0 && (options.from > 0 || options.to > 0)) {
    throw InputError(name(), "snapshots have no times, so --from and --to need --rate");
  }
  if (mostFrames() <= 0) throw InputError(name(), "--to must come after --from");
  if (format_.frames > 0 && firstFrame() >= format_.frames) {
    throw InputError(name(), fmt::format("--from is past its end, at {:.1f} s", format_.frames / rate()));
  }
}

void Footage::addPart(const std::string& path) {
  const std::string signature =
      std::filesystem::is_regular_file(path) || !std::filesystem::exists(path) ? fileSignature(path) : "";
  if (!snapshots_.empty() && signature == kPngSignature) return snapshots_.push_back(path);
  if (parts_.empty() || signature.empty() || signature == kPngSignature || signature == kMngSignature)
    throw InputError(path, "several files must be all videos or all PNG snapshots");
  const FootageFormat& part = parts_.emplace_back(VideoPart{path, probeVideo(path)}).format;
  if (part.width != format_.width || part.height != format_.height ||
      std::abs(part.rate / format_.rate - 1) > 0.01) {
    throw InputError(path, fmt::format("{}x{} at {:.5g} frames a second, so it is no part of {}", part.width,
                                       part.height, part.rate, name()));
  }
  format_.frames += part.frames;
  format_.rgb = format_.rgb && part.rgb;
}

void Footage::listSnapshots() {
  for (const auto& entry : std::filesystem::directory_iterator(name())) {
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (!hidden && lowerCase(entry.path().extension().string()) == ".png")
      snapshots_.push_back(entry.path().string());
  }
  if (snapshots_.empty()) throw InputError(name(), "the folder holds no PNG snapshots");
  // Shorter names first, so that 9999.png comes before 10000.png.
  std::ranges::sort(snapshots_, {}, [](const std::string& path) { return std::pair(path.size(), path); });
}

int64_t Footage::firstFrame() const { return std::llround(options_.from * rate()); }

int64_t Footage::mostFrames() const {
  return options_.to > 0 ? std::llround(options_.to * rate()) - firstFrame() : kEndlessFootage;
}

int64_t Footage::expectedFrames() const {
  return format_.frames > 0 ? std::min(format_.frames - firstFrame(), mostFrames()) : 0;
}

std::unique_ptr<FrameSource> Footage::open(const Region& region, int stride) const {
  const FrameSelection selection{region, firstFrame(), mostFrames(), stride};
  if (isVideo()) return decodeVideo(parts_, selection);
  return std::make_unique<PngFrames>(*this, selection);
}

void Footage::refuseToOverwrite(const Paths& outputs, Paths otherInputs) const {
  otherInputs.emplace_back(name());
  otherInputs.insert(otherInputs.end(), options_.laterParts.begin(), options_.laterParts.end());
  otherInputs.insert(otherInputs.end(), snapshots_.begin(), snapshots_.end());
  refuseClashes(otherInputs, outputs);
}

std::string describeFootage(const Footage& footage) {
  const FootageFormat& format = footage.format();
  const std::string pace = footage.rate() > 0 ? fmt::format("{:.5g} frames a second", footage.rate())
                                              : fmt::format("{} without times", format.frames);
  const size_t parts = footage.snapshots().empty() ? footage.options().laterParts.size() + 1 : 1;
  return fmt::format("{}, {}x{}, {}{}", format.codec, format.width, format.height, pace,
                     parts > 1 ? fmt::format(", in {} parts", parts) : "");
}

}  // namespace qixlab
