// All that symbol files, maps and listings say of one CPU's ROM.
#pragma once

#include <map>

#include "core/formats/link_map.h"
#include "core/formats/symbol_file.h"
#include "cpu_model/assembler/assembly.h"

namespace qixlab {

struct RomNotes {
  struct Source {
    std::string path;
    std::string text;
  };
  struct Place {
    int source = 0;
    int line = 0;
    bool operator==(const Place&) const = default;
  };
  // The bytes of one line of a listing.
  struct Listed {
    int size = 0;
    std::optional<Place> line{};
    std::optional<Place> use{};  // of the macro, or the line of C, that they came from
    int useNumber = 0;           // the same for all the bytes of one use
  };

  std::vector<SymbolEntry> entries{};
  std::vector<LinkMap::Name> constants{};  // names that label nothing, whatever their values
  std::vector<Annotation> annotations{};   // of listed sources
  std::vector<Source> sources{};
  std::map<uint16_t, Listed> listed{};
  bool hasLinkMap = false;  // and so a name for all that the source had one for
};

// Another tool's label as one of ours, or "" for one that only the tool has a use for.
std::string importedName(std::string_view name);

void addLinkMap(RomNotes& notes, const LinkMap& map);

}  // namespace qixlab
