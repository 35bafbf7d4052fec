#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "frontend/report/page_style.h"
#include "frontend/report/report.h"
#include "frontend/report/words.h"

namespace qixlab::report {
namespace {

std::string base64(std::string_view bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 3) {
    const size_t count = std::min<size_t>(3, bytes.size() - at);
    uint32_t bits = 0;
    for (size_t i = 0; i < count; ++i) bits |= static_cast<uint8_t>(bytes[at + i]) << (16 - 8 * i);
    for (size_t i = 0; i < 4; ++i) text += i <= count ? kDigits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

// Nothing, if the value is empty.
std::string attribute(std::string_view name, std::string_view value) {
  return value.empty() ? "" : fmt::format(R"( {}="{}")", name, htmlText(value));
}

std::string toneClass(Tone tone) {
  constexpr std::array kClasses{"", "note", "good", "bad", "unsure"};
  return attribute("class", kClasses[static_cast<size_t>(tone)]);
}

std::string linked(const std::string& text, const std::string& anchor) {
  return anchor.empty() ? htmlText(text)
                        : fmt::format(R"(<a href="#{}">{}</a>)", htmlText(anchor), htmlText(text));
}

std::string cellClass(const Table& table, size_t column, const std::string& text) {
  constexpr size_t kLongestUnbroken = 20;
  const char alignment = column < table.alignment.size() ? table.alignment[column] : 'l';
  if (alignment != 'l') return attribute("class", {&alignment, 1});
  return attribute("class", text.size() > kLongestUnbroken ? "long" : "");
}

// Appends each kind of block to `html`.
struct PageWriter {
  std::string& html;
  int level = 2;  // of the headings

  void operator()(const Blocks& blocks) const {
    for (const Block& block : blocks) std::visit(*this, static_cast<const Block::variant&>(block));
  }

  void heading(const std::string& title, const Link& link = {}) const {
    if (!title.empty())
      html += fmt::format("<h{0}>{1}{2}</h{0}>", level, htmlText(title), linked(link.text, link.anchor));
  }

  void note(const std::string& text) const { (*this)(Paragraph{text, Tone::Note}); }

  void operator()(const Paragraph& paragraph) const {
    html += fmt::format("<p{}>{}</p>\n", toneClass(paragraph.tone), htmlText(paragraph.text));
  }

  void operator()(const Facts& facts) const {
    html += "<dl>";
    for (const Fact& fact : facts) {
      html +=
          fmt::format("<dt>{}</dt><dd{}>{}", htmlText(fact.topic), toneClass(fact.tone), htmlText(fact.text));
      if (!fact.meaning.empty()) note(fact.meaning);
      html += "</dd>";
    }
    html += "</dl>\n";
  }

  void row(const Table& table, const Row& row) const {
    constexpr int kHottestShade = 150;
    const uint32_t shade = look::blend(look::kWell, look::kVermilion, kHottestShade * row.heat);
    html += "\n<tr" + attribute("id", row.anchor);
    html += row.heat > 0 ? fmt::format(R"( style="background:#{:06x}">)", shade) : ">";
    for (size_t i = 0; i < row.cells.size(); ++i) {
      html += fmt::format("<td{}>{}</td>", cellClass(table, i, row.cells[i]),
                          linked(row.cells[i], i == 0 ? row.link : ""));
    }
    if (!row.bar.empty()) {
      html += R"(<td><div class="bar">)";
      for (const auto [share, colour] : row.bar)
        html += fmt::format(R"(<i style="width:{:.2f}%;background:#{:06x}"></i>)", 100 * share, colour);
      html += "</div></td>";
    }
    html += "</tr>";
  }

  void operator()(const Table& table) const {
    html += R"(<div class="table">)";
    heading(table.title);
    html += fmt::format(R"(<div class="scroll"><table{}><tr>)",
                        attribute("class", table.alignment.ends_with('c') ? "code" : ""));
    for (size_t i = 0; i < table.headings.size(); ++i)
      html += fmt::format("<th{}>{}</th>", cellClass(table, i, ""), htmlText(table.headings[i]));
    html += "</tr>";
    for (const Row& each : table.rows) row(table, each);
    html += "</table></div>\n";
    for (const std::string& text : table.notes) note(text);
    html += "</div>";
  }

  void operator()(const Listing& listing) const {
    heading(listing.title);
    html += "<pre>" + htmlText(listing.text) + "</pre>\n";
  }

  void operator()(const Chart& chart) const { html += chart.html(); }

  void operator()(const Picture& picture) const {
    html += fmt::format(
        R"(<figure><img alt="{0}" src="data:image/png;base64,{1}"{2}><figcaption>{0}</figcaption></figure>)",
        htmlText(picture.caption), base64(picture.png),
        attribute("style", picture.aspect > 0 ? fmt::format("aspect-ratio:{}", picture.aspect) : ""));
  }

  void operator()(const Legend& legend) const {
    html += R"(<p class="note">)" + htmlText(legend.text);
    for (const auto& [colour, meaning] : legend.keys) {
      html += fmt::format(R"( <span class="key"><i style="background:#{:06x}"></i> {}</span>)", colour,
                          htmlText(meaning));
    }
    html += "</p>\n";
  }

  void operator()(const Picker& picker) const {
    html += R"(<p class="picker">)" + htmlText(picker.text);
    for (const Link& link : picker.links) html += " " + linked(link.text, link.anchor);
    html += "</p>\n";
  }

  // JSON has "<" only inside strings, where an escape keeps it from ending the script.
  void operator()(const Animation& animation) const {
    html += fmt::format("<div>{}<script>((root, data) => {{\n{}\n}})(document.currentScript.parentNode, ",
                        animation.markup, animation.script);
    for (const char c : animation.json)
      html += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
    html += ");</script></div>\n";
  }

  void operator()(const Group& group) const {
    constexpr std::array kClasses{"", "", "columns", "cards", "card", "", "", "panel"};
    const bool folds = group.layout == Layout::Fold || group.layout == Layout::OpenFold;
    const bool titledInside = group.layout == Layout::Card || group.layout == Layout::Panel;
    if (folds) {
      html += fmt::format("<details{}><summary>{}</summary>", group.layout == Layout::OpenFold ? " open" : "",
                          htmlText(group.title));
    } else if (!titledInside) {
      heading(group.title, group.link);
    }
    html += fmt::format("<div{}{}>", attribute("class", kClasses[static_cast<size_t>(group.layout)]),
                        attribute("id", group.anchor));
    if (titledInside) PageWriter{html, 3}.heading(group.title, group.link);
    const int deeper = titledInside ? 4 : std::min(level + 1, 4);
    PageWriter{html, group.title.empty() || folds ? level : deeper}(group.blocks);
    html += folds ? "</div></details>\n" : "</div>\n";
  }
};

}  // namespace

std::string asPage(const std::string& title, const Blocks& blocks) {
  std::string html = fmt::format(
      R"(<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">)"
      R"(<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><title>{0}</title>)"
      "<style>:root {{ color-scheme: dark; --background: #{1:06x}; --well: #{2:06x}; --rule: #{3:06x}; "
      "--muted: #{4:06x}; --bright: #{5:06x}; --link: #{6:06x}; --alarm: #{7:06x}; }}{8}</style></head>\n"
      "<body><h1>{0}</h1>",
      htmlText(title), look::kBackground, look::kWell, look::kRule, look::kMuted, look::kBright, look::kSky,
      kAlarm, kPageStyle);
  PageWriter{html}(blocks);
  return html + "</body></html>\n";
}

}  // namespace qixlab::report
