#include "core/profile/pricing/fill_verdict.h"

#include <algorithm>

namespace qixlab {
namespace {

using TreeNode = CallTree::Node;

int64_t countOf(const TreeNode& node, PixelEffect effect) {
  return node.effects[static_cast<size_t>(effect)];
}

int64_t changesBy(const TreeNode& node) {
  using enum PixelEffect;
  return countOf(node, Mark) + countOf(node, Recolour) + countOf(node, Paint);
}

bool enteredOnceAFrameAtMost(const TreeNode& node) {
  return (node.entries - 1) * kFrameCycles / 2 <= node.lastEntry - node.firstEntry;
}

bool recursEachFrame(const TreeNode& node) { return node.entries > 2 && enteredOnceAFrameAtMost(node); }

}  // namespace

FillVerdict::FillVerdict(const CallTree& tree) : nodes_(tree.nodes()), summaries_(nodes_.size()) {
  summarise();
  findFeeds();
  summarise();
  findCounted();
  findEnds();
  findUpkeep();
  const auto paint = std::ranges::find_if(tree.touches(), [&](const CallTree::Touch& touch) {
    return touch.effect == PixelEffect::Paint && summaries_[touch.node].counts;
  });
  if (paint != tree.touches().end()) firstPaint_ = paint->stamp;
}

// A sprite now and then restores a pixel that has just been painted, and it reads about as many as it writes.
void FillVerdict::summarise() {
  constexpr int kDrawsPerAccident = 4;
  constexpr int kReadsPerWrite = 2;
  constexpr int kWritesPerDraw = 16;  // it may restore the whole square round its dots
  for (Summary& summary : summaries_) summary = {.fedAt = summary.fedAt, .feeds = summary.fedAt != 0};
  for (size_t id = nodes_.size() - 1; id > CallTree::kRoot; --id) {
    const TreeNode& node = nodes_[id];
    Summary& summary = summaries_[id];
    const int64_t ownDraws = countOf(node, PixelEffect::Draw);
    summary.reads += countOf(node, PixelEffect::Read);
    summary.changes += changesBy(node);
    summary.cycles += node.cycles;
    summary.draws += ownDraws;
    summary.writes += ownDraws + changesBy(node) + countOf(node, PixelEffect::Rewrite);

    const bool drawsMostly =
        ownDraws > kDrawsPerAccident * summary.changes && kWritesPerDraw * summary.draws >= summary.writes;
    const bool onlyCallsDrawing = summary.draws > 0 && summary.changes == 0 &&
                                  (recursEachFrame(node) || summary.drawingCycles > summary.cycles);
    summary.drawsOnly = !summary.feeds && summary.reads <= kReadsPerWrite * summary.writes &&
                        (drawsMostly || onlyCallsDrawing);

    Summary& parent = summaries_[node.parent];
    parent.draws += summary.draws;
    parent.writes += summary.drawsOnly ? summary.writes : 0;
    parent.drawingCycles += summary.drawingCycles + (summary.drawsOnly ? summary.cycles : 0);
    if (summary.drawsOnly) continue;
    parent.reads += summary.reads;
    parent.changes += summary.changes;
    parent.cycles += summary.cycles;
    parent.feeds = parent.feeds || summary.feeds;
  }
}

// One CPU may decide and the other paint. The first touches no pixel, but the second reads what it wrote.
void FillVerdict::findFeeds() {
  for (size_t id = 1; id < nodes_.size(); ++id) {
    for (const auto& [reader, written] : nodes_[id].readers) {
      const Summary& use = summaries_[reader];
      if (!use.drawsOnly && (use.changes > 0 || (use.reads > 0 && nodes_[reader].novel)))
        summaries_[id].fedAt = std::max(summaries_[id].fedAt, written);
    }
  }
}

void FillVerdict::findCounted() {
  for (size_t id = 1; id < nodes_.size(); ++id) {
    const TreeNode& node = nodes_[id];
    Summary& summary = summaries_[id];
    const Summary& parent = summaries_[node.parent];
    const bool works = summary.changes > 0 || summary.feeds;
    // What keeps the game going while a fill pauses: reading the switches, moving the enemies.
    const bool chore =
        !works && enteredOnceAFrameAtMost(node) && summary.cycles < node.entries * kFrameCycles;
    const bool paints = countOf(node, PixelEffect::Paint) > countOf(node, PixelEffect::Draw);
    summary.drawsOnly = summary.drawsOnly || parent.drawsOnly;
    summary.counts = !summary.drawsOnly && (node.novel || paints || (parent.counts && !chore));
    const bool helps = parent.counts && (parent.changes > 0 || parent.feeds);
    summary.paces = parent.paces || (!works && !helps && summary.reads == 0 && recursEachFrame(node));
  }
}

// After the last change, a few pixels may be read to move a Sparx or the Qix. Reading many is counting the
// area.
void FillVerdict::findEnds() {
  constexpr int kLeastScan = kGame.height() / kGame.grid;
  Cycles lastChange = 0;
  for (size_t id = 1; id < nodes_.size(); ++id) {
    if (summaries_[id].counts) lastChange = std::max(lastChange, nodes_[id].lastChange);
  }
  for (size_t id = 1; id < nodes_.size(); ++id) {
    const TreeNode& node = nodes_[id];
    if (!summaries_[id].counts) continue;
    const bool readsForFill = node.firstEntry <= lastChange || countOf(node, PixelEffect::Read) >= kLeastScan;
    const Cycles last = std::max(node.lastChange, readsForFill ? node.lastRead : 0);
    const Cycles fed = std::min(summaries_[id].fedAt, lastChange);
    end_[node.cpu] = std::max({end_[node.cpu], last, fed});

    // The CPU that asked for this was at work until it last asked.
    CallTree::NodeId top = id;
    while (top != CallTree::kRoot && nodes_[top].entry != CallTree::Entry::Request) top = nodes_[top].parent;
    const CallTree::NodeId asker = nodes_[top].parent;
    if (summaries_[asker].counts && last != 0)
      end_[nodes_[asker].cpu] = std::max(end_[nodes_[asker].cpu], std::min(nodes_[top].lastEntry, last));
  }
}

// A list of corners may be brought up to date after the painting. It is known by replacing what deciding
// read.
void FillVerdict::findUpkeep() {
  constexpr int kLeastList = 8;  // bytes: a box's corners
  for (size_t id = 1; id < nodes_.size(); ++id) {
    const TreeNode& node = nodes_[id];
    const auto wasInput = [&](const auto& replaced) {
      const TreeNode& reader = nodes_[replaced.second];
      return summaries_[replaced.second].counts && reader.firstEntry < end_[reader.cpu];
    };
    summaries_[id].keepsState =
        node.firstEntry >= end_[node.cpu] &&
        (summaries_[node.parent].keepsState || std::ranges::count_if(node.replaced, wasInput) >= kLeastList);
  }
}

FillVerdict::Share FillVerdict::shareOf(CallTree::NodeId node, Cycles time) const {
  const Summary& summary = summaries_[node];
  if (!summary.counts) return Share::None;
  if (time >= end_[nodes_[node].cpu]) {
    // The fill's own routines wind up in the frame after its last pixel, adding up the area.
    const Cycles sinceEnd = time - std::max(end_.data, end_.video);
    const bool windsUp = nodes_[node].novel && nodes_[node].firstEntry < end_[nodes_[node].cpu] &&
                         (summary.changes > 0 || summary.feeds) && sinceEnd >= 0 && sinceEnd < kFrameCycles;
    return summary.keepsState || windsUp ? Share::Likely : Share::Possible;
  }
  if (summary.paces && firstPaint_ != 0 && time >= firstPaint_) return Share::Possible;
  return nodes_[node].novel || summary.changes > 0 ? Share::Certain : Share::Likely;
}

Activity FillVerdict::partOf(CallTree::NodeId id, Cycles time) const {
  using enum PixelEffect;
  const TreeNode& node = nodes_[id];
  if (time >= end_[node.cpu]) return summaries_[id].keepsState ? Activity::Upkeep : Activity::Count;
  if (2 * countOf(node, Recolour) > changesBy(node) + countOf(node, Read) / 2) return Activity::Recolour;
  const bool onlyDecides = countOf(node, Paint) == 0 && changesBy(node) + countOf(node, Read) > 0;
  return firstPaint_ != 0 && time >= firstPaint_ && !onlyDecides ? Activity::Paint : Activity::Decide;
}

}  // namespace qixlab
