// The model of every report: a list of blocks, which asText() prints for a terminal and asPage() makes into
// one HTML page that fetches nothing. All text is plain, and is escaped on the way out. An anchor is a name
// that a link on the page can lead to.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "frontend/report/chart.h"

namespace qixlab::report {

enum class Tone : uint8_t { Plain, Note, Good, Bad, Unsure };

struct Paragraph {
  std::string text;
  Tone tone = Tone::Plain;
};

struct Fact {
  std::string topic;
  std::string text;
  std::string meaning{};  // of the topic, for the page
  Tone tone = Tone::Plain;
};
using Facts = std::vector<Fact>;

struct BarPart {
  double share = 0;  // of the bar's full width
  uint32_t colour = 0;
};

// The terminal shows only the cells.
struct Row {
  std::vector<std::string> cells;
  std::string link{};  // the anchor that the first cell leads to
  std::string anchor{};
  std::vector<BarPart> bar{};
  double heat = 0;  // shades the row, from 0 to 1
};

struct Table {
  std::string title;
  std::string alignment;  // 'r' for a column of numbers, 'c' for source code, and 'l' or nothing for words
  std::vector<std::string> headings;
  std::vector<Row> rows{};
  std::vector<std::string> notes{};

  Row& add(std::vector<std::string> cells) { return rows.emplace_back(Row{std::move(cells)}); }
};

// Lines whose spacing is kept, to be copied out.
struct Listing {
  std::string title;
  std::string text;
};

// The blocks from here on, and charts, are for the page alone.

struct Picture {
  std::string png;
  std::string caption;
  double aspect = 0;  // width over height, if it is not the PNG's own
};

struct Legend {
  struct Key {
    uint32_t colour;
    std::string meaning;
  };
  std::string text;
  std::vector<Key> keys;
};

struct Link {
  std::string text;
  std::string anchor;
};

// A row of buttons.
struct Picker {
  std::string text;
  std::vector<Link> links;
};

// A report's own script. `markup` and `script` go into the page as they are, so they must hold no user's
// text: that belongs in `json`. The script is the body of a function of `root`, the element around the
// markup, and `data`, the parsed JSON.
struct Animation {
  std::string markup;
  std::string script;
  std::string json = "null";
};

enum class Layout : uint8_t {
  Section,       // the only one that the terminal shows
  Illustration,  // a section of the page alone
  Columns,       // side by side; on a phone, tables go under each other
  Cards,         // as many to a row as fit
  Card,
  Fold,  // closed until its title is picked, or a link leads into it
  OpenFold,
  Panel  // hidden until a link leads to it
};

struct Block;
using Blocks = std::vector<Block>;

struct Group {
  Layout layout;
  std::string title;
  Blocks blocks;
  std::string anchor{};
  Link link{};  // ends the title
};

struct Block
    : std::variant<Paragraph, Facts, Table, Listing, Chart, Picture, Legend, Picker, Animation, Group> {
  using variant::variant;
};

// Control characters become question marks: users' text must not drive the terminal.
std::string asText(const Blocks& blocks);
std::string asPage(const std::string& title, const Blocks& blocks);

}  // namespace qixlab::report
