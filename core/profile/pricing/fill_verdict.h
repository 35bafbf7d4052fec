// Decides which of the work during a capture is the fill's. docs/study.md gives the rules.
#pragma once

#include "core/profile/pricing/call_tree.h"

namespace qixlab {

class FillVerdict {
 public:
  enum class Share : uint8_t {
    None,      // sprites, the score's digits, and what the game does in every frame
    Possible,  // runs only in captures, but the picture owes it nothing: scoring, sound, pacing
    Likely,    // ordinary code that the fill called
    Certain
  };

  explicit FillVerdict(const CallTree& tree);

  // Of a node's work that starts at that time.
  [[nodiscard]] Share shareOf(CallTree::NodeId node, Cycles time) const;
  [[nodiscard]] Activity partOf(CallTree::NodeId node, Cycles time) const;

  // The first pixel painted, and a CPU's last work that the picture depends on; 0 if there is none.
  [[nodiscard]] Cycles firstPaint() const { return firstPaint_; }
  [[nodiscard]] Cycles end(CpuId cpu) const { return end_[cpu]; }

 private:
  // Of a node and its descendants, without those that only draw.
  struct Summary {
    int64_t reads = 0;
    int64_t changes = 0;  // marks, recolouring and paint
    Cycles cycles = 0;
    Cycles fedAt = 0;  // its own last write that the other CPU's part of the fill read
    bool feeds = false;

    // With those too.
    int64_t draws = 0;
    int64_t writes = 0;
    Cycles drawingCycles = 0;

    bool drawsOnly = false;
    bool counts = false;
    bool paces = false;
    bool keepsState = false;
  };

  void summarise();
  void findFeeds();
  void findCounted();
  void findEnds();
  void findUpkeep();

  const std::vector<CallTree::Node>& nodes_;
  std::vector<Summary> summaries_;
  Cycles firstPaint_ = 0;
  Per6809<Cycles> end_;
};

}  // namespace qixlab
