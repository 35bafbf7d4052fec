// The console's commands for breakpoints, watchpoints and catchpoints.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/debug/locations.h"
#include "core/io/word_lines.h"
#include "frontend/debug/console/console.h"

namespace qixlab::debug {
namespace {

// Takes "if TEST" off the end of `operands`.
std::string_view takeCondition(std::string_view& operands) {
  const std::string padded = " " + lowerCase(operands) + " ";
  const size_t at = std::min(padded.find(" if "), padded.find(" if("));
  if (at == std::string::npos) return {};
  const std::string_view condition = trimmed(operands.substr(at + 2));
  if (condition.empty()) throw Refusal("a test must follow `if`");
  operands = trimmed(operands.substr(0, at));
  return condition;
}

std::string kindOf(const Breakpoint& breakpoint) {
  if (breakpoint.message) return "Logpoint";
  if (std::holds_alternative<Catch>(breakpoint.trigger)) return "Catchpoint";
  return std::holds_alternative<std::vector<Site>>(breakpoint.trigger) ? "Breakpoint" : "Watchpoint";
}

std::string summaryOf(const Breakpoint& breakpoint) {
  constexpr size_t kMostSitesShown = 4;
  std::string text = breakpoint.name;
  if (!breakpoint.lost.empty()) return text + " (not in this build: " + breakpoint.lost + ")";
  if (const auto* sites = std::get_if<std::vector<Site>>(&breakpoint.trigger)) {
    std::vector<std::string> shown;
    for (size_t first = 0, last = 0; first < sites->size(); first = ++last) {
      const Site& site = (*sites)[first];
      while (last + 1 < sites->size() && (*sites)[last + 1].cpu == site.cpu &&
             (*sites)[last + 1].address == (*sites)[last].address + 1)
        ++last;
      shown.push_back(fmt::format("{} ${:04X}{}", cpuName(site.cpu), site.address,
                                  last > first ? fmt::format("-${:04X}", (*sites)[last].address) : ""));
    }
    if (const size_t all = shown.size(); all > kMostSitesShown) {
      shown.resize(kMostSitesShown);
      shown.push_back(fmt::format("and {} more", all - kMostSitesShown));
    }
    text += fmt::format(" ({})", fmt::join(shown, ", "));
  }
  if (const Watch* watch = std::get_if<Watch>(&breakpoint.trigger)) {
    const Bytes& bytes = watch->bytes;
    text += fmt::format(" ({} of {} ${:04X}{})",
                        !watch->reads   ? "writes"
                        : watch->writes ? "reads and writes"
                                        : "reads",
                        bytes.pixels                     ? "video RAM"
                        : Bytes::isShared(bytes.address) ? "shared"
                                                         : cpuName(bytes.cpu),
                        bytes.address,
                        bytes.count > 1 ? fmt::format("-${:04X}", bytes.address + bytes.count - 1) : "");
  }
  if (const RegisterWatch* watch = std::get_if<RegisterWatch>(&breakpoint.trigger))
    text += fmt::format(" (changes in the {} CPU)", cpuName(watch->cpu));
  if (breakpoint.message && !breakpoint.message->empty()) text += " \"" + *breakpoint.message + "\"";
  return breakpoint.condition.empty() ? text : text + " if " + breakpoint.condition;
}

}  // namespace

Reply Console::add(Breakpoint breakpoint, Text condition, const Message& message) {
  breakpoint.condition = condition;
  breakpoint.message = message;
  const int id = debugger_.breakpoints().add(breakpoint, debugger_.focus());
  return {fmt::format("{} {}: {}\n", kindOf(breakpoint), id, summaryOf(breakpoint))};
}

Reply Console::addBreakpoint(Text operands, bool temporary, const Message& message) {
  const Text condition = takeCondition(operands);
  Breakpoint breakpoint = breakpointAt(debugger_, operands);
  breakpoint.temporary = temporary;
  return add(std::move(breakpoint), condition, message);
}

Reply Console::addWatchpoint(Text operands, bool reads, bool writes, const Message& message) {
  std::string condition(takeCondition(operands));
  // `watch lives == 0` is short for `watch lives if value == 0`.
  const size_t sign = std::min({findOutsideBrackets(operands, "=="), findOutsideBrackets(operands, "!=")});
  if (sign != Text::npos) {
    condition =
        fmt::format("value {}{}", operands.substr(sign), condition.empty() ? "" : " && (" + condition + ")");
    operands = trimmed(operands.substr(0, sign));
  }
  return add(watchpointOn(debugger_, operands, reads, writes), condition, message);
}

Reply Console::addCatchpoint(Text operands, const Message& message) {
  const Text condition = takeCondition(operands);
  const std::string name(operands);
  const std::string event = takeWord(operands);
  const auto known = std::ranges::find(kCatchable, event, &std::pair<Text, EventKind>::first);
  if (known == kCatchable.end())
    throw Refusal("catch capture, wrong, fault, overrun, undocumented, frame [N] or line N");
  Catch wanted{known->second};
  if (wanted.kind == EventKind::Line) {
    wanted.number = number(operands, 0, debugger_.now().frame().raster.lines - 1, "a line");
  } else if (!operands.empty()) {
    if (wanted.kind != EventKind::Frame) throw Refusal(fmt::format("catch {} takes no number", event));
    wanted.number = number(operands, 0, kMostFrames, "a frame");
  }
  Reply reply = add({wanted, name}, condition, message);
  // The user's own takes the place of the one that the session began with.
  for (const auto& [id, standing] : std::map(debugger_.breakpoints().all())) {
    const Catch* other = std::get_if<Catch>(&standing.trigger);
    if (id >= Session::kFirstStandingId && other != nullptr && other->kind == wanted.kind)
      debugger_.breakpoints().remove(id);
  }
  return reply;
}

Reply Console::addLogpoint(Text operands) {
  std::string rest(operands);
  std::string message;
  if (const size_t open = rest.find('"'); open != std::string::npos) {
    const size_t close = rest.rfind('"');
    if (close == open) throw Refusal("the text has no closing quote");
    message = rest.substr(open + 1, close - open - 1);
    rest.replace(open, close - open + 1, " ");
  }
  Text what = rest;
  const std::string kind = takeWord(what);
  if (kind == "catch" && !what.empty()) return addCatchpoint(what, message);
  if ((kind == "watch" || kind == "rwatch" || kind == "awatch") && !what.empty())
    return addWatchpoint(what, kind != "watch", kind != "rwatch", message);
  return addBreakpoint(kind == "break" && !what.empty() ? what : trimmed(rest), false, message);
}

Reply Console::changeBreakpoint(Text what, Text operands) {
  const int id = number(takeWord(operands), 1, INT32_MAX, "a breakpoint's number");
  Breakpoint& breakpoint = debugger_.breakpoints()[id];
  if (what == "condition") debugger_.breakpoints().setCondition(id, std::string(operands), debugger_.focus());
  if (what == "hits") breakpoint.rule = HitRule::parse(operands);
  if (what == "ignore")
    breakpoint.rule = {.first = breakpoint.hits + 1 + number(operands, 0, INT32_MAX, "a count")};
  return {};
}

Reply Console::changeEach(Text what, Text ids) {
  Breakpoints& breakpoints = debugger_.breakpoints();
  std::vector<int> chosen;
  for (const auto& [id, breakpoint] : breakpoints.all()) {
    if (ids.empty() && id < Session::kFirstStandingId) chosen.push_back(id);
  }
  while (!ids.empty()) chosen.push_back(number(takeWord(ids), 1, INT32_MAX, "a breakpoint's number"));
  for (const int id : chosen) breakpoints[id];  // refuses an unknown one before any is changed
  for (const int id : chosen) {
    if (what == "delete") {
      breakpoints.remove(id);
    } else {
      breakpoints[id].enabled = what == "enable";
    }
  }
  return {};
}

std::string Console::listBreakpoints() const {
  std::string text;
  for (const auto& [id, breakpoint] : debugger_.breakpoints().all()) {
    const HitRule& rule = breakpoint.rule;
    text += fmt::format("{} {}: {}; hits: {}{}{}{}{}{}\n", kindOf(breakpoint), id, summaryOf(breakpoint),
                        breakpoint.hits, rule.first > 1 ? fmt::format("; from hit {}", rule.first) : "",
                        rule.last != INT64_MAX ? fmt::format("; up to hit {}", rule.last) : "",
                        rule.every > 1 ? fmt::format("; every {} hits", rule.every) : "",
                        breakpoint.temporary ? "; once" : "", breakpoint.enabled ? "" : "; disabled");
  }
  return text.empty() ? "No breakpoints.\n" : text;
}

}  // namespace qixlab::debug
