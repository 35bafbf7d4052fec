// What the source's annotations say of each address of a ROM. docs/profiling.md lists them.
#pragma once

#include <memory>
#include <vector>

#include "core/profile/activity.h"
#include "core/run/program.h"

namespace qixlab {

// Signalled by executing an instruction. They are bits, above an Activity's.
enum class CodeEvent : uint16_t {
  CaptureBegin = 0x10,
  CaptureEnd = 0x20,
  FrameDone = 0x40,
  Adopt = 0x80,
  ScreenChange = 0x100
};

// Of a `;@class` line. Throws InputError if there is no such class.
Activity annotatedActivity(const Annotation& annotation);

class CodeMap {
 public:
  static constexpr uint8_t kActivityBits = 0x0F;
  static constexpr uint16_t kEventBits = 0x0FF0;
  static constexpr int kNamedClassShift = 12;

  enum class OwnClasses : bool { Refuse, Allow };

  // Throws InputError for a class or an event that does not exist.
  explicit CodeMap(Assembly assembly)
      : CodeMap(std::make_shared<const Assembly>(std::move(assembly)), OwnClasses::Refuse) {}
  explicit CodeMap(std::shared_ptr<const Assembly> assembly, OwnClasses own = OwnClasses::Allow);

  [[nodiscard]] const Assembly& assembly() const { return *assembly_; }
  [[nodiscard]] const std::shared_ptr<const Assembly>& sharedAssembly() const { return assembly_; }

  // The source's own, in order of appearance.
  [[nodiscard]] const std::vector<std::string>& namedClasses() const { return namedClasses_; }

  // By address: an Activity, the bits of its events, and its named class counted from 1.
  [[nodiscard]] const uint16_t* marks() const { return marks_.data(); }
  // The low bytes of those.
  [[nodiscard]] const uint8_t* tags() const { return tags_.data(); }
  [[nodiscard]] Activity activityAt(uint16_t address) const {
    return static_cast<Activity>(tags_[address] & kActivityBits);
  }
  [[nodiscard]] bool signals(CodeEvent event) const { return (events_ & static_cast<uint16_t>(event)) != 0; }

  // A disassembly has only the classes and events that someone has worked out so far.
  [[nodiscard]] bool leavesWaitingToEstimate() const { return leavesWaitingToEstimate_; }
  [[nodiscard]] bool marksAnything() const { return marksAnything_; }

 private:
  uint16_t markOfClass(const Annotation& annotation, OwnClasses own);
  void addEvent(CodeEvent event, uint16_t address);

  std::shared_ptr<const Assembly> assembly_;
  std::vector<uint8_t> tags_;
  std::vector<uint16_t> marks_;
  std::vector<std::string> namedClasses_;
  uint16_t events_ = 0;
  bool leavesWaitingToEstimate_ = false;
  bool marksAnything_ = false;
};

// Null for a CPU without symbols.
using RomSymbols = Per6809<std::shared_ptr<const CodeMap>>;

RomSymbols annotatedCodeOf(const Program& program);

}  // namespace qixlab
