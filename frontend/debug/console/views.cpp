// The console's commands that only look.
#include <fmt/format.h>

#include <algorithm>

#include "core/debug/locations.h"
#include "core/formats/png.h"
#include "frontend/debug/console/console.h"

namespace qixlab::debug {
namespace {

constexpr int kRowsShown = 10;

std::string asTable(const Readings& readings) {
  size_t width = 0;
  for (const auto& [name, value] : readings) width = std::max(width, name.size());
  std::string text;
  for (const auto& [name, value] : readings) text += fmt::format("{:<{}}  {}\n", name, width, value);
  return text;
}

std::string instructionsFrom(const Debugger& debugger, CpuId cpu, int address, int count) {
  std::string text;
  for (; count > 0 && address < Assembly::kAddressSpace; --count) {
    const Instruction instruction = instructionAt(debugger.now(), debugger.symbols(), cpu, address);
    text += fmt::format("{} ${:04X}  {:<14}  {:<20} {}\n",
                        address == debugger.now().cpu(cpu).registers.pc ? "=>" : "  ", address,
                        instruction.bytes, debugger.symbols().labels(cpu).at(address), instruction.text);
    address += instruction.length;
  }
  return text;
}

// `text` may start with a format.
std::string valueOf(const Debugger& debugger, std::string_view text, CpuId cpu, uint16_t pc) {
  const char format = takeFormat(text);
  const Expression expression = Expression::parse(text, {debugger.symbols(), cpu, pc});
  return format != 0 ? formatValueAs(format, expression.at(debugger.now()), expression.bytes)
                     : describeValue(expression, debugger.now(), debugger.symbols());
}

}  // namespace

std::string Console::where(CpuId cpu) const {
  const Moment& now = debugger_.now();
  const Registers& registers = now.cpu(cpu).registers;
  const std::string activity = describeActivity(now, cpu);
  std::string text = fmt::format(
      "{} CPU at {}{}, in frame {}, line {}, cycle {} ({:+}{})\n", cpuName(cpu),
      describeAddress(debugger_.symbols(), cpu, registers.pc), activity.empty() ? "" : ", " + activity,
      now.frame().number(), now.beam().line, now.position().cycle,
      cyclesBetween(cpu, debugger_.lastStop(), now.position()), cpu == CpuId::Sound ? " of its own" : "");
  const std::optional<Place> place = debugger_.place(cpu);
  const std::string code = debugger_.symbols()
                               .text(place.value_or(Place{}))
                               .value_or(instructionAt(now, debugger_.symbols(), cpu, registers.pc).text);
  text += place ? fmt::format("  {}:{}  {}\n", place->file, place->line, trimmed(code))
                : fmt::format("  {}\n", code);
  return text + fmt::format("  {}\n", describeRegisters(cpu, registers));
}

std::string Console::displayed() const {
  std::string text;
  for (const auto& [name, cpu, pc] : displays_) {
    try {
      text += fmt::format("  {} = {}\n", name, valueOf(debugger_, name, cpu, pc));
    } catch (const Refusal& refusal) {
      text += fmt::format("  {}: {}\n", name, refusal.what());
    }
  }
  return text;
}

Reply Console::chooseCpu(Text name) {
  const std::string word = takeWord(name);
  std::optional<CpuId> cpu = word.empty() ? debugger_.focus() : findCpu(word);
  if (word == "1" || word == "2" || word == "3") cpu = kCpus.at(word[0] - '1');
  if (!cpu) throw Refusal("the CPUs are data, video and sound, or 1, 2 and 3");
  debugger_.setFocus(*cpu);
  return {where(*cpu)};
}

Reply Console::info(Text what) const {
  const std::string word = takeWord(what);
  const auto found = std::ranges::find_if(kInfoTopics, [&](Text topic) { return topic.starts_with(word); });
  const Text topic = word == "threads"            ? "cpus"
                     : word == "watchpoints"      ? "breakpoints"
                     : found != kInfoTopics.end() ? *found
                                                  : "";
  const Moment& now = debugger_.now();
  if (topic == "breakpoints") return {listBreakpoints()};
  if (topic == "branches") return branches(what);
  if (topic == "cpus") return {where(CpuId::Data) + where(CpuId::Video) + where(CpuId::Sound)};
  if (topic == "time") return {asTable(timeReadings(now, debugger_.lastStop()))};
  if (topic == "pias") return {asTable(piaReadings(now.board().state()))};
  if (topic == "crtc") return {asTable(crtcReadings(now.board().state()))};
  if (topic == "video") return {asTable(videoReadings(now.board().state()))};
  if (topic == "files") {
    Reply reply;
    for (const auto& [file, text] : debugger_.symbols().texts()) reply.text += file + "\n";
    return reply.text.empty() ? Reply{"These ROMs have no source.\n"} : reply;
  }
  if (topic != "registers")
    throw Refusal("info has breakpoints, registers, cpus, time, pias, crtc, video, files and branches");
  Readings registers;
  for (const Register which : registersOf(debugger_.focus()))
    registers.emplace_back(registerName(which),
                           describeValue(debugger_.parse(registerName(which)), now, debugger_.symbols()));
  return {asTable(registers)};
}

Reply Console::backtrace() const {
  Reply reply;
  int depth = 0;
  for (const StackEntry& entry : debugger_.backtrace(debugger_.focus())) {
    reply.text += fmt::format(
        "#{:<2} {}{}{}{}\n", depth++,
        entry.isMacroBody ? "a macro" : describeAddress(debugger_.symbols(), debugger_.focus(), entry.pc),
        entry.place ? fmt::format(" at {}:{}", entry.place->file, entry.place->line) : "",
        entry.interrupted ? ", interrupted" : "", entry.guessed ? ", guessed from the stack" : "");
  }
  return reply;
}

Reply Console::branches(Text count) const {
  constexpr int kUsual = 16;
  constexpr int kMost = 1000;
  const CpuId cpu = debugger_.focus();
  const auto named = [&](uint16_t address) {
    const std::optional<CodeLine> line = debugger_.symbols().lineAt(cpu, address);
    return describeAddress(debugger_.symbols(), cpu, address) +
           (line ? fmt::format(" {}:{}", line->used.file, line->used.line) : "");
  };
  Reply reply;
  for (const Branch& branch :
       debugger_.lastBranches(cpu, count.empty() ? kUsual : number(count, 1, kMost, "a count"))) {
    reply.text +=
        fmt::format("{:>8}  {} -> {}{}{}\n", cyclesBetween(cpu, debugger_.now().position(), branch.at),
                    named(branch.from), named(branch.to), branch.interrupt ? ", an interrupt" : "",
                    branch.times > 1 ? fmt::format(", {} times", branch.times) : "");
  }
  return reply.text.empty() ? Reply{"No branch has been taken yet.\n"} : reply;
}

Reply Console::print(Text operands) const {
  const CpuId cpu = debugger_.focus();
  return {valueOf(debugger_, operands, cpu, debugger_.now().cpu(cpu).registers.pc) + "\n"};
}

Reply Console::examine(Text operands) const {
  constexpr int kRowBytes = 16;
  const std::string format = operands.starts_with('/') ? takeWord(operands).substr(1) : "";
  const size_t letters = std::min(format.find_first_not_of("0123456789"), format.size());
  if (format.find_first_not_of("xbwhi", letters) != std::string::npos)
    throw Refusal("the formats are b, w and i, as in x/8w");
  const int width = format.find_first_of("wh") != std::string::npos ? 2 : 1;
  // Here a register means what it points to.
  const bool sized = splitRange(operands) || findOutsideBrackets(operands, ",") != Text::npos;
  const bool pointer = !sized && debugger_.parse(operands).whichRegister;
  Bytes bytes = bytesNamed(debugger_, pointer ? fmt::format("[{}]", operands) : std::string(operands),
                           debugger_.focus());
  if (letters > 0) {
    bytes.count = width * number(Text(format).substr(0, letters), 1, Assembly::kAddressSpace, "a count");
  } else if (!sized) {
    bytes.count = kRowBytes;
  }
  if (format.find('i') != std::string::npos)
    return {instructionsFrom(debugger_, bytes.cpu, bytes.address, bytes.count)};

  Reply reply;
  const int count = std::min(bytes.count, Assembly::kAddressSpace - bytes.address);
  for (int offset = 0; offset < count; ++offset) {
    const uint16_t address = bytes.address + offset;
    if (offset % kRowBytes == 0) reply.text += fmt::format("${:04X} ", address);
    reply.text +=
        fmt::format("{}{:02X}", offset % width == 0 ? " " : "", debugger_.now().peek(bytes, offset));
    if (offset % kRowBytes != kRowBytes - 1 && offset != count - 1) continue;
    const std::string label =
        bytes.pixels ? "" : debugger_.symbols().labels(bytes.cpu).near(address - offset % kRowBytes);
    reply.text += label.empty() ? "\n" : fmt::format("  <{}>\n", label);
  }
  return reply;
}

Reply Console::disassemble(Text operands) const {
  const Expression start = debugger_.parse(operands.empty() ? "pc" : operands);
  const uint16_t address = addressOf(start, debugger_.now());
  std::string before;
  int rows = 0;
  for (uint16_t at = address; operands.empty() && rows < kRowsShown / 3 && at > 0; ++rows) {
    at = instructionEndingAt(debugger_.now(), debugger_.symbols(), start.cpu, at);
    before.insert(0, instructionsFrom(debugger_, start.cpu, at, 1));
  }
  return {before + instructionsFrom(debugger_, start.cpu, address, kRowsShown - rows)};
}

Reply Console::list(Text location) const {
  const std::optional<Place> here = debugger_.place(debugger_.focus());
  std::optional<Place> middle = here;
  if (const size_t colon = location.rfind(':'); colon != Text::npos) {
    middle = {
        debugger_.symbols().findFile(std::string(location.substr(0, colon)), debugger_.focus()),
        static_cast<int>(number(location.substr(colon + 1), 1, assembler_limits::kTotalLines, "a line"))};
  } else if (!location.empty()) {
    const auto sites = std::get<std::vector<Site>>(breakpointAt(debugger_, location).trigger);
    const auto own = std::ranges::find(sites, debugger_.focus(), &Site::cpu);
    const Site site = own != sites.end() ? *own : sites.front();
    const std::optional<CodeLine> line = debugger_.symbols().lineAt(site.cpu, site.address);
    middle = line ? std::optional(site.inMacroBody ? line->written : line->used) : std::nullopt;
  }
  if (!middle) throw Refusal("there is no source for that; `disassemble` shows the code");
  Reply reply;
  for (Place place{middle->file, middle->line - kRowsShown / 2}; place.line <= middle->line + kRowsShown / 2;
       ++place.line) {
    if (const std::optional<std::string> text = debugger_.symbols().text(place))
      reply.text += fmt::format("{} {:>4}  {}\n", place == here ? "=>" : "  ", place.line, *text);
  }
  if (reply.text.empty()) throw Refusal(fmt::format("{} has no line {}", middle->file, middle->line));
  return reply;
}

Reply Console::display(Text expression, bool shown) {
  std::erase_if(displays_,
                [&](const Display& known) { return expression.empty() || known.text == expression; });
  if (shown) {
    const CpuId cpu = debugger_.focus();
    Text plain = expression;
    takeFormat(plain);
    debugger_.parse(plain);  // refuses it now, and not at every stop
    displays_.push_back({std::string(expression), cpu, debugger_.now().cpu(cpu).registers.pc});
  }
  return {displayed()};
}

Reply Console::savePicture(Text path) const {
  save(path, encodePng(upright(debugger_.now().picture())));
  return {};
}

}  // namespace qixlab::debug
