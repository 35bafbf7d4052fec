// What the adapter shows at a stop: stacks, variables and expressions.
#include <fmt/format.h>

#include "core/debug/locations.h"
#include "frontend/debug/dap/adapter.h"

namespace qixlab::debug {
namespace {

enum class View : uint8_t { Registers, Flags, Time, Variables, Video, Pias, Crtc };
constexpr std::array<std::string_view, 7> kViewNames{"Registers", "Flags", "Time", "Variables",
                                                     "Video",     "PIAs",  "CRTC"};
constexpr int kViewIdsPerThread = 10;

std::pair<View, CpuId> viewOf(int32_t reference) {
  const int index = reference % kViewIdsPerThread;
  if (reference < 0 || index >= std::ssize(kViewNames)) throw Refusal("there is no such list of variables");
  return {static_cast<View>(index), cpuOfThread(reference / kViewIdsPerThread)};
}

std::vector<std::string> namesIn(View view, CpuId cpu, const Symbols& symbols) {
  std::vector<std::string> names;
  if (view == View::Registers) {
    for (const Register which : registersOf(cpu)) names.emplace_back(registerName(which));
  }
  if (view == View::Flags) {
    for (const char letter : flagLetters(cpu)) names.push_back(fmt::format("cc.{}", letter));
  }
  if (view == View::Variables && symbols.assembly(cpu) != nullptr) {
    for (const Symbol& symbol : symbols.assembly(cpu)->symbols) {
      const BusDevice device = deviceAt(cpu, symbol.value);
      if (symbol.kind == SymbolKind::Data && (device == BusDevice::OwnRam || device == BusDevice::SharedRam))
        names.push_back(symbol.name);
    }
  }
  return names;
}

}  // namespace

Json Adapter::stackTrace(const Json& arguments) {
  const CpuId cpu = cpuOfThread(argument<int32_t>(arguments, "threadId"));
  const std::vector<StackEntry> entries = debugger().backtrace(cpu);
  const int32_t levels = argument<int32_t>(arguments, "levels", 0);
  Json frames = Json::array();
  for (int depth = std::max(argument<int32_t>(arguments, "startFrame", 0), 0);
       depth < std::ssize(entries) && (levels <= 0 || std::ssize(frames) < levels); ++depth) {
    const StackEntry& entry = entries[depth];
    const std::string label = debugger().symbols().labels(cpu).near(entry.pc);
    std::string name = label.empty() ? fmt::format("${:04X}", entry.pc) : label.substr(0, label.find('+'));
    if (entry.isMacroBody) name += " (macro)";
    if (entry.interrupted) name += " (interrupted)";
    if (entry.guessed) name += " (guessed from the stack)";
    if (const std::string doing = describeActivity(debugger().now(), cpu); depth == 0 && !doing.empty())
      name += " (" + doing + ")";
    Json frame{{"id", frameIdOf(cpu, depth)},
               {"name", name},
               {"line", 0},
               {"column", 0},
               {"instructionPointerReference", memoryReference(Bytes{cpu, entry.pc})}};
    if (entry.place) {
      frame["source"] = launched().sources.describe(entry.place->file);
      frame["line"] = entry.place->line - 1 + firstLine_;
      frame["column"] = 1;
    }
    frames.push_back(frame);
  }
  return {{"stackFrames", frames}, {"totalFrames", entries.size()}};
}

Json Adapter::scopes(const Json& arguments) {
  const CpuId cpu = cpuOfFrame(argument<int32_t>(arguments, "frameId"));
  launched();
  Json list = Json::array();
  for (size_t i = 0; i < kViewNames.size(); ++i)
    list.push_back({{"name", kViewNames[i]},
                    {"variablesReference", threadOf(cpu) * kViewIdsPerThread + i},
                    {"expensive", false}});
  list[0]["presentationHint"] = "registers";
  return {{"scopes", list}};
}

std::pair<std::string, CpuId> Adapter::variableNamed(int32_t reference, const std::string& name) {
  const auto [view, cpu] = viewOf(reference);
  if (view == View::Registers || view == View::Flags) return {name, cpu};
  const Symbol* symbol = view == View::Variables ? debugger().symbols().find(cpu, name, 0) : nullptr;
  if (symbol == nullptr) throw Refusal("that is not a register or a place in memory");
  const bool isWord = bytesOfLabel(debugger().symbols(), cpu, *symbol) == 2;
  // A label may have a register's name.
  const std::string address =
      debugger().parse(name, cpu).symbol == symbol ? name : fmt::format("${:04X}", symbol->value);
  return {isWord ? fmt::format("word({})", address) : fmt::format("[{}]", address), cpu};
}

Json Adapter::describeResult(const Expression& expression, const std::string& field) {
  const Moment& now = debugger().now();
  Json result{{field, describeValue(expression, now, debugger().symbols())}, {"variablesReference", 0}};
  const int64_t value = expression.at(now);
  if (expression.memory) {
    result["memoryReference"] = memoryReference(expression.memory({now}));
  } else if (expression.bytes != 1 && expression.flag == 0 && value >= 0 && value < Assembly::kAddressSpace) {
    result["memoryReference"] = memoryReference(Bytes{expression.cpu, static_cast<uint16_t>(value)});
  }
  return result;
}

Json Adapter::variables(const Json& arguments) {
  const int32_t reference = argument<int32_t>(arguments, "variablesReference");
  const auto [view, cpu] = viewOf(reference);
  const Moment& now = debugger().now();
  Json list = Json::array();
  for (const std::string& name : namesIn(view, cpu, debugger().symbols())) {
    const std::string text = variableNamed(reference, name).first;
    list.push_back(describeResult(debugger().parse(text, cpu), "value"));
    list.back().update({{"name", name}, {"evaluateName", text}});
  }
  Readings readings;
  if (view == View::Time) readings = timeReadings(now, debugger().lastStop());
  if (view == View::Video) readings = videoReadings(now.board().state());
  if (view == View::Pias) readings = piaReadings(now.board().state());
  if (view == View::Crtc) readings = crtcReadings(now.board().state());
  for (const auto& [name, value] : readings) {
    list.push_back({{"name", name},
                    {"value", value},
                    {"variablesReference", 0},
                    {"presentationHint", {{"attributes", Json::array({"readOnly"})}}}});
    if (view == View::Video && name == "latch")
      list.back()["memoryReference"] = memoryReference(Bytes::pixel(now.board().state().pixelLatch));
  }
  return {{"variables", list}};
}

CpuId Adapter::cpuOfArguments(const Json& arguments) {
  const int32_t frame = argument<int32_t>(arguments, "frameId", 0);
  return frame != 0 ? cpuOfFrame(frame) : debugger().focus();
}

// The debug console also takes the terminal's commands, where the text is no expression.
Json Adapter::evaluate(const Json& arguments) {
  const std::string text = argument<std::string>(arguments, "expression");
  const CpuId cpu = cpuOfArguments(arguments);
  try {
    return describeResult(debugger().parse(text, cpu), "result");
  } catch (const Refusal&) {
    if (argument<std::string>(arguments, "context", "") != "repl" || !Console::startsWithCommand(text)) throw;
  }
  if (running_) throw Refusal("pause the program first");
  debugger().setFocus(cpu);
  Reply reply = launched().console.run(text);
  if (reply.quit) finish();
  if (reply.stop) {
    trail_.clear();
    afterAnswer_ = [this, stop = Stop{reply.stop->reason, reply.stop->breakpoints}] {
      announce({stop.reason == StopReason::Event ? StopReason::Arrived : stop.reason, stop.breakpoints});
    };
  }
  return {{"result", reply.text.substr(0, reply.text.find_last_not_of('\n') + 1)}, {"variablesReference", 0}};
}

// A client offers the value as it was shown, for editing. What follows the number there is only its gloss.
Json Adapter::assign(const std::string& target, const std::string& value, CpuId cpu) {
  const Expression place = debugger().parse(target, cpu);
  const size_t gloss =
      value.starts_with('$') ? value.find_first_not_of("0123456789abcdefABCDEF", 1) : std::string::npos;
  const bool glossed = gloss != std::string::npos && value.compare(gloss, 2, " (") == 0;
  debugger().assign(place,
                    debugger().parse(glossed ? value.substr(0, gloss) : value, cpu).at(debugger().now()));
  announceChange();
  return describeResult(place, "value");
}

}  // namespace qixlab::debug
