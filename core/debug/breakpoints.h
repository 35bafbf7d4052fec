// Where a run should stop: at code, at accesses, at changes of a register, or at events.
#pragma once

#include <map>
#include <variant>

#include "core/debug/log_message.h"
#include "core/debug/register_changes.h"

namespace qixlab::debug {

struct Watch {
  Bytes bytes;
  bool reads = false;
  bool writes = true;

  // Adds the accesses that LogDetail::Steps would not show.
  void wire(Tripwires& tripwires) const;
};

struct Catch {
  EventKind kind;
  std::optional<int64_t> number{};  // a line's, or one frame's
};

// Which passes stop, counting from 1 those whose condition held.
struct HitRule {
  // "5" or ">= 5" is from the fifth on. Also ==, >, <, <=, and "% 5" for every fifth. Throws Refusal.
  static HitRule parse(std::string_view text);

  int64_t first = 1;
  int64_t last = INT64_MAX;
  int64_t every = 1;

  bool stopsOn(int64_t hit) const { return hit >= first && hit <= last && hit % every == 0; }
};

struct Breakpoint {
  using Trigger = std::variant<std::vector<Site>, Watch, RegisterWatch, Catch>;

  Trigger trigger;
  std::string name;  // what it is, for the user
  std::string condition{};
  HitRule rule{};
  bool enabled = true;
  bool temporary = false;
  int64_t hits = 0;  // in either direction
  // With this it is a logpoint: it prints when passed forwards, and does not stop. Empty is a standard text.
  std::optional<std::string> message{};

  // For another build of the program: the text that finds the trigger there, if it is not fixed; the CPU
  // whose names that text has; and why it could not be set in this build.
  std::string origin{};
  CpuId cpu = CpuId::Data;
  std::string lost{};

  bool active() const { return enabled && lost.empty(); }
};

// One pass of a breakpoint.
struct Hit {
  Position at;
  int id = 0;
  std::optional<CpuId> cpu{};
  bool inMacroBody = false;
  std::optional<Event> event{};
  std::string failure{};  // of the condition, which then counts as true

  // Of a watchpoint. Going forwards it stops after the instruction, and backwards before it.
  struct Touch {
    Position before;
    Position after;
    uint16_t pc = 0;
    std::vector<Access> accesses;
    std::pair<int64_t, int64_t> change{};  // of a register, which has no accesses
  };
  std::optional<Touch> touch{};
};

enum class SiteMark : uint8_t { None, Plain, InMacroBody };

class Breakpoints {
 public:
  Breakpoints(History& history, const Symbols& symbols) : history_(history), symbols_(symbols) {}

  // These throw Refusal for a bad condition or an unknown id. A condition's names are those of the CPU that
  // hits, or of `cpu` where none does. A high `leastId` leaves the low numbers for later ones.
  int add(Breakpoint breakpoint, CpuId cpu, int leastId = 1);
  // Under that number, and in the names of Breakpoint::cpu.
  void put(int id, Breakpoint breakpoint);
  void setCondition(int id, const std::string& condition, CpuId cpu);
  Breakpoint& operator[](int id);
  void remove(int id);

  const std::map<int, Breakpoint>& all() const { return all_; }
  bool anyStops() const;
  Needs needs() const;

  // In order, those from `first` to just before `end`, whatever their conditions. Going backwards, a
  // watchpoint's hit may lie in the frame before.
  std::vector<Hit> candidates(const Frame& frame, Direction direction, Position first, Position end) const;
  bool meetsCondition(Hit& hit, const std::shared_ptr<const Frame>& frame) const;
  // Counts a pass. True if it is one that stops.
  bool count(const Hit& hit);
  std::string describe(const Hit& hit) const;
  // What a logpoint prints. Nothing for a hit that stops.
  std::optional<std::string> logged(const Hit& hit, const std::shared_ptr<const Frame>& frame) const;

 private:
  struct Prepared {
    std::array<std::optional<Expression>, 3> conditions;
    std::array<std::optional<LogMessage>, 3> messages;
    CpuId cpu = CpuId::Data;
    std::array<std::vector<SiteMark>, 3> addresses;  // empty for a CPU that has no site
  };

  Prepared prepare(const Breakpoint& breakpoint, CpuId cpu) const;
  // Of the CPU in whose names the hit's condition and message are.
  size_t scopeOf(const Hit& hit) const;
  // Gives what `use` makes of the operands at that hit.
  template <class Use>
  auto withOperands(const Hit& hit, const std::shared_ptr<const Frame>& frame, Use use) const;
  // The watched bytes before the instruction, and as it read or left them.
  std::pair<int64_t, int64_t> oldAndNew(const Hit& hit, const Hit::Touch& touch, const Moment& before) const;

  History& history_;
  const Symbols& symbols_;
  std::map<int, Breakpoint> all_;
  std::map<int, Prepared> prepared_;
  int nextId_ = 1;
};

}  // namespace qixlab::debug
