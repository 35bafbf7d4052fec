// The adapter's breakpoints. A client sends each group of them whole.
#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <utility>

#include "core/debug/locations.h"
#include "core/io/word_lines.h"
#include "frontend/debug/dap/adapter.h"

namespace qixlab::debug {
namespace {

Json listArgument(const Json& arguments, const std::string& name) {
  return argument<Json::array_t>(arguments, name, Json::array_t{});
}

}  // namespace

Json Adapter::replaceGroup(const std::string& group, const Json& requests,
                           const std::function<Breakpoint(const Json& request, Json& answer)>& make) {
  Breakpoints& breakpoints = debugger().breakpoints();
  std::map<int, Json> before = std::exchange(groups_[group], {});
  Json answers = Json::array();
  for (const Json& request : requests) {
    Json answer{{"verified", true}};
    try {
      if (onlyRuns_) throw Refusal("the program was started without debugging");
      Breakpoint breakpoint = make(request, answer);
      if (const std::string message = argument<std::string>(request, "logMessage", ""); !message.empty())
        breakpoint.message = message;
      breakpoint.condition = trimmed(argument<std::string>(request, "condition", ""));
      breakpoint.rule = HitRule::parse(argument<std::string>(request, "hitCondition", ""));
      const auto same = std::ranges::find_if(before, [&](const auto& old) {
        return old.second == request && breakpoints.all().contains(old.first);
      });
      const int leastId = std::holds_alternative<Catch>(breakpoint.trigger) ? Session::kFirstStandingId : 1;
      const int id =
          same != before.end() ? same->first : breakpoints.add(breakpoint, debugger().focus(), leastId);
      before.erase(id);
      groups_[group][id] = request;
      answer["id"] = id;
    } catch (const Refusal& refusal) {
      answer = {{"verified", false}, {"message", refusal.what()}};
    }
    answers.push_back(answer);
  }
  for (const auto& [id, request] : before) breakpoints.remove(id);
  return {{"breakpoints", answers}};
}

Json Adapter::setLineBreakpoints(const Json& arguments) {
  const Json source = argument<Json::object_t>(arguments, "source");
  Json requests = listArgument(arguments, "breakpoints");
  if (!arguments.contains("breakpoints")) {
    for (const Json& line : listArgument(arguments, "lines")) requests.push_back({{"line", line}});
  }
  const std::string group = fmt::format("source {} {}", argument<int32_t>(source, "sourceReference", 0),
                                        argument<std::string>(source, "path", ""));
  return replaceGroup(group, requests, [&](const Json& request, Json& answer) {
    const std::string_view file = launched().sources.fileOf(source);
    const int line = std::min(argument<int32_t>(request, "line"), INT32_MAX - 1) + 1 - firstLine_;
    const LineSites found = debugger().symbols().sitesOf(file, line);
    answer["line"] = found.line - 1 + firstLine_;
    answer["source"] = launched().sources.describe(file);
    return breakpointOnLine(file, found);
  });
}

Json Adapter::setLabelBreakpoints(const Json& arguments) {
  return replaceGroup("labels", listArgument(arguments, "breakpoints"), [&](const Json& request, Json&) {
    return breakpointAt(debugger(), trimmed(argument<std::string>(request, "name")));
  });
}

Json Adapter::setAddressBreakpoints(const Json& arguments) {
  return replaceGroup("addresses", listArgument(arguments, "breakpoints"),
                      [&](const Json& request, Json& answer) {
                        Bytes at = bytesReferredTo(argument<std::string>(request, "instructionReference"));
                        at.address += argument<int32_t>(request, "offset", 0) % Assembly::kAddressSpace;
                        answer["instructionReference"] = memoryReference(at);
                        return Breakpoint{std::vector{Site{at.cpu, at.address}},
                                          describeAddress(debugger().symbols(), at.cpu, at.address)};
                      });
}

// The client keeps an id for us: a memory reference, a count and a name, with spaces between. A register
// has the word "register" and its thread in place of the first two.
Json Adapter::describeWatchable(const Json& arguments) {
  const std::string name = argument<std::string>(arguments, "name");
  const int32_t reference = argument<int32_t>(arguments, "variablesReference", 0);
  const int32_t count = argument<int32_t>(arguments, "bytes", 0);
  launched();
  try {
    const auto [target, cpu] =
        reference != 0 ? variableNamed(reference, name) : std::pair(name, cpuOfArguments(arguments));
    const bool asAddress = argument<bool>(arguments, "asAddress", false);
    if (!asAddress && registerNamed(debugger(), target, cpu))
      return {{"dataId", fmt::format("register {} {}", threadOf(cpu), target)},
              {"description", name},
              {"accessTypes", {"write"}}};
    const Bytes bytes = asAddress ? bytesReferredTo(name) : bytesNamed(debugger(), target, cpu);
    return {
        {"dataId", fmt::format("{} {} {}", memoryReference(bytes), count > 0 ? count : bytes.count, name)},
        {"description", name},
        {"accessTypes", {"read", "write", "readWrite"}}};
  } catch (const Refusal& refusal) {
    return {{"dataId", nullptr}, {"description", refusal.what()}};
  }
}

Json Adapter::setWatchpoints(const Json& arguments) {
  return replaceGroup("watches", listArgument(arguments, "breakpoints"), [&](const Json& request, Json&) {
    std::istringstream id(argument<std::string>(request, "dataId"));
    std::string reference;
    std::string name;
    int count = 0;
    std::getline(id >> reference >> count >> std::ws, name);
    if (reference == "register") {
      const std::optional<RegisterWatch> watch = registerNamed(debugger(), name, cpuOfThread(count));
      if (!watch) throw Refusal(quotedWord(name) + " is no register");
      return Breakpoint{*watch, name};
    }
    Bytes bytes = bytesReferredTo(reference);
    if (count < 1 || count > Assembly::kAddressSpace - bytes.address)
      throw Refusal("those bytes run past the end of memory");
    bytes.count = count;
    const std::string access = argument<std::string>(request, "accessType", "write");
    return Breakpoint{Watch{bytes, access != "write", access != "read"}, name};
  });
}

Json Adapter::catchFilters() {
  constexpr std::array<std::string_view, kCatchable.size()> kLabels{
      "A capture starts",       "A fill is wrong", "A fill's guard finds a fault", "A CPU overruns its frame",
      "An undocumented opcode", "A frame starts",  "A raster line starts"};
  Json filters = Json::array();
  for (size_t i = 0; i < kCatchable.size(); ++i) {
    const EventKind kind = kCatchable[i].second;
    filters.push_back({{"filter", kCatchable[i].first},
                       {"label", kLabels[i]},
                       {"default", kind == EventKind::WrongFill || kind == EventKind::GuardFault},
                       {"supportsCondition", true},
                       {"conditionDescription",
                        kind == EventKind::Line ? "The line's number" : "A test, such as frame > 100"}});
  }
  return filters;
}

Json Adapter::setCatchpoints(const Json& arguments) {
  Json requests = Json::array();
  for (const Json& filter : listArgument(arguments, "filters")) requests.push_back({{"filterId", filter}});
  for (Json option : listArgument(arguments, "filterOptions")) {
    if (argument<std::string>(option, "filterId") == "line" && option.contains("condition")) {
      option["line"] = option["condition"];
      option.erase("condition");
    }
    requests.push_back(option);
  }
  // The client's choice takes the place of the catchpoints that the session began with.
  for (const auto& [id, standing] : std::map(debugger().breakpoints().all())) {
    const Catch* event = std::get_if<Catch>(&standing.trigger);
    if (id >= Session::kFirstStandingId && event != nullptr && event->kind != EventKind::End &&
        !groups_["events"].contains(id))
      debugger().breakpoints().remove(id);
  }
  return replaceGroup("events", requests, [&](const Json& request, Json&) {
    const std::string name = argument<std::string>(request, "filterId");
    const auto known = std::ranges::find(kCatchable, name, &std::pair<std::string_view, EventKind>::first);
    if (known == kCatchable.end()) throw Refusal(quotedWord(name) + " is no filter");
    Catch wanted{known->second};
    if (wanted.kind != EventKind::Line) return Breakpoint{wanted, name};
    const int64_t line = debugger().parse(argument<std::string>(request, "line", "0")).at(debugger().now());
    if (line < 0 || line >= debugger().now().frame().raster.lines)
      throw Refusal("the frame has no such line");
    wanted.number = line;
    return Breakpoint{wanted, name};
  });
}

}  // namespace qixlab::debug
