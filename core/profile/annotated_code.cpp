#include "core/profile/annotated_code.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <sstream>

#include "core/io/files.h"
#include "core/run/disassembly_marks.h"

namespace qixlab {
namespace {

std::vector<std::string> annotationWords(const Annotation& annotation) {
  std::string text = annotation.value;
  std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

CodeEvent annotatedEvent(const Annotation& annotation) {
  const std::vector<std::string> words = annotationWords(annotation);
  const std::string name = words.size() == 1 ? words.front() : "";
  if (name == "capture_begin") return CodeEvent::CaptureBegin;
  if (name == "capture_end") return CodeEvent::CaptureEnd;
  if (name == "frame_done") return CodeEvent::FrameDone;
  if (name == "adopt") return CodeEvent::Adopt;
  if (name == "screen_change") return CodeEvent::ScreenChange;
  throw InputError(
      annotation.file, annotation.line,
      "unknown event; the events are capture_begin, capture_end, frame_done, screen_change and adopt");
}

}  // namespace

Activity annotatedActivity(const Annotation& annotation) {
  const std::vector<std::string> words = annotationWords(annotation);
  for (size_t i = 0; i < kActivityNames.size(); ++i) {
    const auto activity = static_cast<Activity>(i);
    std::vector<std::string> name{std::string(className(classOf(activity)))};
    if (isPartOfDeciding(activity)) name.emplace_back(activityName(activity));
    if (words == name && activity != Activity::Stolen) return activity;
  }
  throw InputError(annotation.file, annotation.line,
                   "unknown class; the classes are decide (alone, or followed by recolour, bury, count or "
                   "upkeep), paint, qix, sprites, other, interrupt and waiting");
}

CodeMap::CodeMap(std::shared_ptr<const Assembly> assembly, OwnClasses own)
    : assembly_(std::move(assembly)), marks_(Assembly::kAddressSpace) {
  std::map<uint16_t, uint16_t> starts{{0, static_cast<uint16_t>(Activity::Other)}};
  for (const Annotation& annotation : assembly_->annotations) {
    if (annotation.key == "class") starts[annotation.address] = markOfClass(annotation, own);
  }
  auto end = marks_.end();
  for (auto start = starts.rbegin(); start != starts.rend(); ++start) {
    std::fill(marks_.begin() + start->first, end, start->second);
    end = marks_.begin() + start->first;
  }
  for (const Annotation& annotation : assembly_->annotations) {
    if (annotation.key == "event") addEvent(annotatedEvent(annotation), annotation.address);
  }
  tags_.assign(marks_.begin(), marks_.end());
  const auto startsWaiting = [](const auto& start) {
    return start.second == static_cast<uint16_t>(Activity::Waiting);
  };
  leavesWaitingToEstimate_ = isDisassembly(*assembly_) && std::ranges::none_of(starts, startsWaiting);
  marksAnything_ = std::ranges::any_of(
      marks_, [](uint16_t mark) { return mark != static_cast<uint16_t>(Activity::Other); });
}

uint16_t CodeMap::markOfClass(const Annotation& annotation, OwnClasses own) {
  const std::vector<std::string> words = annotationWords(annotation);
  const bool isNew = words.size() == 1 && std::ranges::count(kCycleClassNames, words[0]) == 0;
  if (!isNew || own == OwnClasses::Refuse) return static_cast<uint16_t>(annotatedActivity(annotation));
  const std::string& name = words[0];
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos)
    throw InputError(annotation.file, annotation.line,
                     "a class's name is one word of letters, digits, _ and -");
  const size_t index = std::ranges::find(namedClasses_, name) - namedClasses_.begin();
  if (index == kMostNamedClasses) {
    throw InputError(annotation.file, annotation.line,
                     "a CPU can have " + std::to_string(kMostNamedClasses) + " classes of its own at most");
  }
  if (index == namedClasses_.size()) namedClasses_.push_back(name);
  return static_cast<uint16_t>(Activity::Other) | (index + 1) << kNamedClassShift;
}

void CodeMap::addEvent(CodeEvent event, uint16_t address) {
  marks_[address] |= static_cast<uint16_t>(event);
  events_ |= static_cast<uint16_t>(event);
}

RomSymbols annotatedCodeOf(const Program& program) {
  RomSymbols code;
  for (const CpuId cpu : k6809s) {
    if (auto assembly = program.symbols(cpu))
      code[cpu] = std::make_shared<const CodeMap>(std::move(assembly));
  }
  return code;
}

}  // namespace qixlab
