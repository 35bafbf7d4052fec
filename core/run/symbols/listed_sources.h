// Works out which source files a listing was made from, and their text.
#pragma once

#include <filesystem>

#include "core/formats/tool_listing.h"
#include "core/run/symbols/rom_notes.h"

namespace qixlab {

// A source is the file on disk, beside the listing or in the current folder, if that still reads as the
// listing does. Otherwise it is rebuilt from the listing.
class ListedSources {
 public:
  // Adds to `sources`, which must outlive this.
  ListedSources(std::filesystem::path listing, std::vector<RomNotes::Source>& sources)
      : listing_(std::move(listing)), sources_(sources) {}

  // For each line. One that a macro gave has none.
  std::vector<std::optional<RomNotes::Place>> placesOf(const std::vector<ListedLine>& lines);

  // Of a compiler's remark on a line of C. The remark stands in for the line if the file cannot be found.
  RomNotes::Place placeInC(const std::string& file, int line, std::string_view remark);
  void finish();

 private:
  using Lines = std::map<int, std::string>;
  struct File {
    std::string spelling;  // as the listing has it
    std::string name;      // whole, if an INCLUDE showed it
    Lines lines{};
  };
  struct CFile {
    int source = 0;
    int linesOnDisk = 0;
    Lines remarks{};
  };

  std::vector<std::filesystem::path> candidatesFor(const File& file) const;
  int addSource(const File& file);
  int addSource(std::string path, std::string text);
  std::string joined(const Lines& lines);

  std::filesystem::path listing_;
  std::vector<RomNotes::Source>& sources_;
  std::map<std::string, CFile> cFiles_;
  std::filesystem::path latestC_;
  size_t rebuiltBytes_ = 0;
};

}  // namespace qixlab
