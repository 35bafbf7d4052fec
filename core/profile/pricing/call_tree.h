// Both 6809s' work during a capture, as one calling-context tree: who ran what on whose behalf, and what it
// did to the picture.
#pragma once

#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "core/profile/pricing/ordinary_play.h"
#include "core/profile/pricing/pixel_effects.h"
#include "core/profile/wait_finder.h"

namespace qixlab {

class CallTree {
 public:
  using NodeId = uint32_t;
  static constexpr NodeId kRoot = 0;

  enum class Entry : uint8_t {
    Call,
    Jump,      // between ordinary code and the capture's own, within one call
    Request,   // the other CPU woke this one, whose work is then a call by that
    Interrupt  // or any other waking that nothing asked for; its parent is the root
  };

  // A parent comes before its children.
  struct Node {
    NodeId parent = kRoot;
    CpuId cpu = CpuId::Data;
    Entry entry = Entry::Interrupt;
    uint16_t address = 0;
    bool novel = false;       // its code never runs in ordinary play
    bool underNovel = false;  // that, or the same of an ancestor
    bool requested = false;   // it is a Request, or below one on the same CPU

    int64_t entries = 0;
    Cycles firstEntry = 0;
    Cycles lastEntry = 0;
    Cycles cycles = 0;  // its own, without waiting
    std::array<int64_t, kPixelEffects> effects{};
    Cycles lastRead = 0;
    Cycles lastChange = 0;  // by marking, recolouring or painting
    std::map<NodeId, Cycles>
        readers{};  // on the other CPU, of what it wrote; with the time of the last write
    std::map<uint16_t, NodeId> replaced{};  // RAM that it rewrote, and who had read the value from before
    std::set<uint16_t> instructions{};
  };

  struct Run {
    Cycles start;
    Cycles end;
    NodeId node;
  };

  struct Touch {
    Cycles stamp;
    NodeId node;
    uint16_t address;  // in the upright picture
    PixelEffect effect;
  };

  CallTree(const BoardState& start, const CaptureOutlook& outlook, const OrdinaryPlay& ordinary);

  // `log` is of the frame that `board` has just run, in LogDetail::Bus.
  void addFrame(const Board& board, const FrameLog& log);

  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] const std::vector<Run>& runs(CpuId cpu) const { return cpus_[cpu].runs; }
  [[nodiscard]] const std::vector<Touch>& touches() const { return touches_; }  // reads, marks and paint
  [[nodiscard]] const AddressSet& waitingCode(CpuId cpu) const { return cpus_[cpu].waitingCode; }
  [[nodiscard]] const PixelJudge& pixels() const { return judge_; }

 private:
  struct Frame {
    NodeId node;
    uint16_t slot;  // S on entry
    bool returns;
  };

  // Where a byte of RAM came from.
  struct Source {
    NodeId node = kRoot;
    Cycles written = 0;
  };
  struct Byte {
    Source source;          // a copy by ordinary code keeps the original's
    NodeId writer = kRoot;  // the root while it holds its value from before
    NodeId firstReader = kRoot;
    bool noticed = true;  // by the other CPU, as it waited
  };

  struct Cpu {
    std::vector<Frame> stack;
    Step step{};
    uint8_t opcode = 0;
    bool waiting = true;
    NodeId waker = kRoot;
    Source lastLoaded;
    std::vector<Run> runs;
    WaitFinder waitFinder{WaitFinder::Counting::IsWaiting};
    Timeline timeline;
    AddressSet waitingCode;
    std::vector<NodeId> lastOwner = std::vector<NodeId>(0x10000, kRoot);

    [[nodiscard]] NodeId node() const { return stack.empty() ? kRoot : stack.back().node; }
  };

  void learnWaiting(const Board& board, const FrameLog& log, CpuId id);
  void charge(CpuId id, Cycles until);
  void access(CpuId id, const Access& access);
  void accessRam(CpuId id, const Access& access, bool shared);
  void beginStep(const Board& board, CpuId id, const Step& step);
  void followStack(CpuId id, const Step& next);
  void wake(CpuId id, const Step& step);
  void enter(CpuId id, NodeId parent, Entry entry, uint16_t site, const Step& first);
  [[nodiscard]] bool isNovel(CpuId id, uint16_t pc) const { return !ordinary_.code[id][pc]; }

  const OrdinaryPlay& ordinary_;
  PixelJudge judge_;
  std::vector<Node> nodes_{1};
  std::map<std::tuple<NodeId, CpuId, Entry, uint16_t, uint16_t>, NodeId> children_;  // by site and address
  Per6809<Cpu> cpus_;
  std::array<Byte, 0x400> sharedRam_{};
  Per6809<std::array<Byte, 0x400>> ownRam_;
  std::vector<Touch> touches_;
};

}  // namespace qixlab
