#include "core/debug/locations.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

#include "core/debug/listing.h"
#include "core/io/word_lines.h"

namespace qixlab::debug {
namespace {

std::optional<int> lineNumberIn(std::string_view text) {
  int line = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), line);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(line) : std::nullopt;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

size_t findOutsideBrackets(std::string_view text, std::string_view part) {
  int depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (depth == 0 && text.substr(at).starts_with(part)) return at;
    if (text[at] == '(' || text[at] == '[') ++depth;
    if (text[at] == ')' || text[at] == ']') --depth;
  }
  return std::string_view::npos;
}

std::optional<std::pair<std::string_view, std::string_view>> splitRange(std::string_view text) {
  for (size_t at = text.find(".."); at != std::string_view::npos; at = text.find("..", at + 1)) {
    const std::string_view first = trimmed(text.substr(0, at));
    const std::string_view last = trimmed(text.substr(at + 2));
    if (!first.empty() && !last.empty() && !first.ends_with('/') && !last.starts_with('/'))
      return std::pair(first, last);
  }
  return std::nullopt;
}

uint16_t addressOf(const Expression& expression, const Moment& moment) {
  const int64_t value = expression.at(moment);
  if (value < 0 || value >= Assembly::kAddressSpace) throw Refusal(formatValue(value) + " is not an address");
  return value;
}

Breakpoint breakpointOnLine(std::string_view file, const LineSites& found) {
  const std::string name = fmt::format("{}:{}", file, found.line);
  return {.trigger = found.sites, .name = name, .origin = name};
}

namespace {

// `anywhere` allows an address inside an instruction.
Breakpoint breakpointAtOne(const Debugger& debugger, std::string_view location, bool anywhere) {
  const Symbols& symbols = debugger.symbols();
  const CpuId focus = debugger.focus();
  const size_t colon = location.rfind(':');
  if (const std::optional<int> line = lineNumberIn(trimmed(location.substr(colon + 1)))) {
    const std::optional<Place> here = debugger.place(focus);
    if (colon == std::string_view::npos && !here)
      throw Refusal("there is no source here to count lines in; an address is written like $C000");
    const std::string_view file =
        colon == std::string_view::npos && here
            ? here->file
            : symbols.findFile(std::string(trimmed(location.substr(0, colon))), focus);
    return breakpointOnLine(file, symbols.sitesOf(file, *line));
  }

  std::vector<Site> sites;
  for (const CpuId cpu : kCpus) {
    const Symbol* label = symbols.find(cpu, location, 0);
    if (label != nullptr && label->kind == SymbolKind::Code)
      sites.push_back({cpu, static_cast<uint16_t>(label->value)});
  }
  if (!sites.empty())
    return {.trigger = sites, .name = std::string(location), .origin = std::string(location)};

  const Expression address =
      debugger.parse(location.empty() ? "pc" : location.substr(location.starts_with('*') ? 1 : 0));
  const Site site{address.cpu, addressOf(address, debugger.now())};
  const Assembly* assembly = symbols.assembly(site.cpu);
  const AssembledLine* line = assembly != nullptr ? assembly->lineAt(site.address) : nullptr;
  if (line != nullptr && line->isInstruction && line->address != site.address && !anywhere)
    throw Refusal(fmt::format("${:04X} is inside the instruction at {}; put * in front if you mean it",
                              site.address, assembly->place(*line)));
  Breakpoint breakpoint{std::vector{site}, describeAddress(symbols, site.cpu, site.address)};
  if (address.variableParts == 0) {
    breakpoint.origin = location;
  } else if (const std::optional<CodeLine> code = symbols.lineAt(site.cpu, site.address)) {
    breakpoint.origin = fmt::format("{}:{}", code->used.file, code->used.line);
  }
  return breakpoint;
}

Bytes firstOf(const Expression& place, const Moment& moment) {
  return place.memory ? place.memory({moment}) : Bytes{place.cpu, addressOf(place, moment)};
}

}  // namespace

Breakpoint breakpointAt(const Debugger& debugger, std::string_view location) {
  const auto ends = splitRange(location);
  if (!ends) return breakpointAtOne(debugger, location, location.starts_with('*'));
  const Breakpoint first = breakpointAtOne(debugger, ends->first, true);
  // In file:10..20, the second line is of the same file.
  const size_t colon = first.name.rfind(':');
  const bool sameFile = colon != std::string::npos && lineNumberIn(ends->second);
  const Breakpoint last =
      breakpointAtOne(debugger, (sameFile ? first.name.substr(0, colon + 1) : "").append(ends->second), true);
  std::vector<Site> sites;
  for (const CpuId cpu : kCpus) {
    const auto& from = std::get<std::vector<Site>>(first.trigger);
    const auto& to = std::get<std::vector<Site>>(last.trigger);
    const auto start = std::ranges::find(from, cpu, &Site::cpu);
    const auto end = std::ranges::find(to, cpu, &Site::cpu);
    if (start == from.end() || end == to.end()) continue;
    for (int address = start->address; address <= end->address; ++address)
      sites.push_back({cpu, static_cast<uint16_t>(address)});
  }
  if (sites.empty()) throw Refusal("a range runs upwards, within one CPU's addresses");
  const bool movable = !first.origin.empty() && !last.origin.empty();
  return {.trigger = sites,
          .name = first.name + ".." + last.name,
          .origin = movable ? first.origin + ".." + last.origin : ""};
}

int bytesOfLabel(const Symbols& symbols, CpuId cpu, const Symbol& label) {
  return label.kind == SymbolKind::Data ? symbols.labels(cpu).bytesFrom(label.value) : 1;
}

Bytes bytesNamed(const Debugger& debugger, std::string_view text, CpuId cpu) {
  if (const auto ends = splitRange(text)) {
    Bytes bytes = firstOf(debugger.parse(ends->first, cpu), debugger.now());
    const Bytes last = firstOf(debugger.parse(ends->second, bytes.cpu), debugger.now());
    bytes.count = std::min(last.address + last.count, Assembly::kAddressSpace) - bytes.address;
    if (bytes.count < 1 || last.cpu != bytes.cpu || last.pixels != bytes.pixels)
      throw Refusal("a range runs upwards, within one CPU's addresses or within video RAM");
    return bytes;
  }
  const size_t comma = findOutsideBrackets(text, ",");
  const Expression target = debugger.parse(text.substr(0, comma), cpu);
  if (target.whichRegister)
    throw Refusal(fmt::format("that is a register; [{}] is the byte that it points to",
                              trimmed(text.substr(0, comma))));
  Bytes bytes = firstOf(target, debugger.now());
  if (target.symbol != nullptr) bytes.count = bytesOfLabel(debugger.symbols(), bytes.cpu, *target.symbol);
  if (comma == std::string_view::npos) return bytes;
  const int64_t count = debugger.parse(text.substr(comma + 1), cpu).at(debugger.now());
  if (count < 1 || count > Assembly::kAddressSpace - bytes.address)
    throw Refusal(fmt::format("the count must be from 1 to {}", Assembly::kAddressSpace - bytes.address));
  bytes.count = count;
  return bytes;
}

std::optional<RegisterWatch> registerNamed(const Debugger& debugger, std::string_view text, CpuId cpu) {
  if (splitRange(text) || findOutsideBrackets(text, ",") != std::string_view::npos) return std::nullopt;
  const Expression named = debugger.parse(text, cpu);
  if (!named.whichRegister) return std::nullopt;
  if (named.whichRegister == Register::Pc)
    throw Refusal("every instruction changes PC; there are `break FIRST..LAST` and `info branches`");
  return RegisterWatch{named.cpu, *named.whichRegister, named.flag};
}

Breakpoint watchpointOn(const Debugger& debugger, std::string_view text, bool reads, bool writes) {
  const CpuId cpu = debugger.focus();
  if (const std::optional<RegisterWatch> watch = registerNamed(debugger, text, cpu)) {
    if (reads)
      throw Refusal(
          fmt::format("only a register's changes can be watched; [{}] is the byte that it points to", text));
    return {*watch, std::string(text)};
  }
  Breakpoint watchpoint{Watch{bytesNamed(debugger, text, cpu), reads, writes}, std::string(text)};
  // Bytes that were named through a register or a pointer stay where they are.
  const auto ends = splitRange(text);
  const Expression first =
      debugger.parse(ends ? ends->first : text.substr(0, findOutsideBrackets(text, ",")), cpu);
  if (first.variableParts == (first.memory ? 1 : 0)) watchpoint.origin = text;
  return watchpoint;
}

}  // namespace qixlab::debug
