#include "core/debug/carry_over.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/debug/locations.h"

namespace qixlab::debug {
namespace {

std::vector<std::string_view> trimmedLines(std::string_view rest) {
  std::vector<std::string_view> lines;
  while (!rest.empty()) {
    const size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
    lines.push_back(trimmed(rest.substr(0, end)));
    rest.remove_prefix(std::min(rest.size(), end + (rest.substr(end).starts_with("\r\n") ? 2 : 1)));
  }
  return lines;
}

std::string placeAfterEdit(std::string_view place, const SourceTexts& before, const SourceTexts& after) {
  if (const auto ends = splitRange(place))
    return placeAfterEdit(ends->first, before, after) + ".." + placeAfterEdit(ends->second, before, after);
  const size_t colon = place.rfind(':');
  const auto old = before.find(place.substr(0, colon));
  const auto changed = after.find(place.substr(0, colon));
  if (colon == std::string_view::npos || old == before.end() || changed == after.end())
    return std::string(place);
  const int line = std::stoi(std::string(place.substr(colon + 1)));
  return fmt::format("{}:{}", old->first, lineAfterEdit(old->second, changed->second, line));
}

void relocate(const Debugger& debugger, Breakpoint& breakpoint, const SourceTexts& texts) {
  if (breakpoint.origin.empty()) return;
  if (Watch* watch = std::get_if<Watch>(&breakpoint.trigger)) {
    watch->bytes = bytesNamed(debugger, breakpoint.origin, breakpoint.cpu);
    return;
  }
  breakpoint.origin = placeAfterEdit(breakpoint.origin, texts, debugger.symbols().texts());
  Breakpoint found = breakpointAt(debugger, breakpoint.origin);
  breakpoint.trigger = std::move(found.trigger);
  breakpoint.name = std::move(found.name);
  breakpoint.origin = std::move(found.origin);
}

}  // namespace

int lineAfterEdit(std::string_view before, std::string_view after, int line) {
  constexpr int kMostNeighbours = 50;  // on each side, and also how far up an unchanged line is looked for
  const std::vector<std::string_view> old = trimmedLines(before);
  const std::vector<std::string_view> changed = trimmedLines(after);
  const auto same = [&](int from, int to) {
    return std::min(from, to) >= 0 && from < std::ssize(old) && to < std::ssize(changed) &&
           old[from] == changed[to];
  };
  // Lines such as `rts` abound, so one counts as found only beside a neighbour, or where it is the only one.
  for (int from = line - 1; from >= std::max(line - kMostNeighbours, 0); --from) {
    std::optional<std::tuple<int, int, int>> best;  // neighbours, nearness and place
    int copies = 0;
    for (int to = 0; to < std::ssize(changed); ++to) {
      if (!same(from, to)) continue;
      ++copies;
      int above = 0;
      int below = 0;
      while (above < kMostNeighbours && same(from - above - 1, to - above - 1)) ++above;
      while (below < kMostNeighbours && same(from + below + 1, to + below + 1)) ++below;
      best = std::max(best, std::optional(std::tuple(above + below, -std::abs(to - from), to)));
    }
    if (best && (std::get<0>(*best) > 0 || (copies == 1 && std::ranges::count(old, old[from]) == 1)))
      return std::get<2>(*best) + line - from;
  }
  return line;
}

void carryOver(Debugger& debugger, const std::map<int, Breakpoint>& earlier, const SourceTexts& texts) {
  const CpuId focus = debugger.focus();
  for (auto [id, breakpoint] : earlier) {
    debugger.setFocus(breakpoint.cpu);
    breakpoint.lost.clear();
    try {
      relocate(debugger, breakpoint, texts);
      debugger.breakpoints().put(id, breakpoint);
    } catch (const Refusal& refusal) {
      breakpoint.lost = refusal.what();
      debugger.breakpoints().put(id, breakpoint);
    }
  }
  debugger.setFocus(focus);
}

}  // namespace qixlab::debug
