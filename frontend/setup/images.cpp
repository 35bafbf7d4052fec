#include "frontend/setup/images.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/formats/rom_image.h"
#include "core/formats/text_lines.h"
#include "core/io/files.h"
#include "core/io/word_lines.h"
#include "frontend/setup/source_folder.h"

namespace qixlab {
namespace {

// All the images of one CPU.
class ImagedRom {
 public:
  explicit ImagedRom(CpuId cpu) : cpu_(cpu) {}

  void add(const RomImage& image, const std::string& path) {
    const uint16_t lowest = lowestAssembledAddress(cpu_);
    for (size_t address = 0; address < image.bytes.size(); ++address) {
      const std::optional<uint8_t> byte = image.bytes[address];
      // A raw image may be padded out to the size of a larger chip.
      if (!byte || (image.isRaw && address < lowest && (*byte == 0 || *byte == Assembly::kBlankByte)))
        continue;
      if (address < lowest) {
        throw InputError(path, fmt::format("it has a byte at {:04X}, outside the {} CPU's ROM at {:04X}-FFFF",
                                           address, cpuName(cpu_), lowest));
      }
      if (all_.bytes[address].value_or(*byte) != *byte)
        throw InputError(path, fmt::format("an earlier image has another byte at {:04X}", address));
      all_.bytes[address] = byte;
    }
    all_.isRaw = image.isRaw;
    path_ = path;
  }

  void installIn(RomSet& roms) const {
    const std::optional<uint8_t> high = all_.bytes[0xFFFE];
    const std::optional<uint8_t> low = all_.bytes[0xFFFF];
    if (!high || !low)
      throw InputError(path_, "it has no reset vector: put the address of its first instruction at $FFFE");
    if (const int start = *high << 8 | *low; !all_.bytes[start]) {
      throw InputError(path_,
                       fmt::format("its reset vector is {:04X}, where it has no code{}", start,
                                   all_.isRaw ? "; a raw image must keep the gaps between its ORGs" : ""));
    }
    const auto usual = all_.bytes.begin() + firstAssembledAddress(cpu_);
    const bool needsRoom = std::any_of(all_.bytes.begin(), usual, [](std::optional<uint8_t> byte) {
      return byte && *byte != 0 && *byte != Assembly::kBlankByte;
    });
    std::vector<uint8_t> rom;
    for (auto byte = needsRoom ? all_.bytes.begin() + lowestAssembledAddress(cpu_) : usual;
         byte != all_.bytes.end(); ++byte)
      rom.push_back(byte->value_or(Assembly::kBlankByte));
    installRom(roms, cpu_, rom);
  }

 private:
  CpuId cpu_;
  RomImage all_;
  std::string path_;
};

// Removes it from `path`, unless that is a file's name as it stands.
std::optional<uint16_t> takeImageAddress(std::string& path) {
  const size_t at = path.rfind('@');
  if (at == std::string::npos || std::filesystem::exists(path)) return std::nullopt;
  const std::optional<uint16_t> address = hexAddress(std::string_view(path).substr(at + 1));
  if (!address) throw InputError(path, "no such file, and what follows @ is not an address in hexadecimal");
  path.erase(at);
  return address;
}

}  // namespace

FileForCpu::FileForCpu(const std::string& value) : path(value) {
  for (const CpuId candidate : kCpus) {
    const std::string prefix = fmt::format("{}=", cpuName(candidate));
    if (!lowerCase(value).starts_with(prefix)) continue;
    cpu = candidate;
    path.erase(0, prefix.size());
  }
}

Program loadImages(const std::vector<std::string>& images, Paths& inputs) {
  std::map<CpuId, ImagedRom> imaged;
  std::string name;
  for (const std::string& value : images) {
    FileForCpu file(value);
    if (!file.cpu || file.path.empty())
      throw InputError("--image " + value, "write data=FILE, video=FILE or sound=FILE");
    const std::optional<uint16_t> address = takeImageAddress(file.path);
    inputs.emplace_back(file.path);
    imaged.try_emplace(*file.cpu, *file.cpu)
        .first->second.add(parseRomImage(readFile(file.path, kRomImageFileLimit), file.path, address),
                           file.path);
    if (name.empty()) name = std::filesystem::path(file.path).stem().string();
  }
  RomSet roms;
  for (const auto& [cpu, rom] : imaged) rom.installIn(roms);
  Program program(name, roms);
  const auto sources = std::make_shared<ProgramSources>();
  for (const CpuId cpu : kCpus) {
    if (!imaged.contains(cpu)) putToSleep(program, cpu, sources);
  }
  return program;
}

}  // namespace qixlab
