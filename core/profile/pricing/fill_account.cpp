#include "core/profile/pricing/fill_account.h"

#include <algorithm>
#include <map>

#include "core/profile/pricing/fill_verdict.h"

namespace qixlab {
namespace {

Controls handsOff(const Board& board) { return board.state().controls & control::kDoor; }

// The run of one capture.
struct Rerun {
  std::unique_ptr<CallTree> tree;
  std::vector<Cycles> frameEnds;
  std::vector<Cycles> stolen;
};

// Marks may be cleared and the area counted after the painting, so this goes on until the fill falls quiet.
Rerun rerun(const Board& original, const BoardState& start, std::span<const Controls> controls,
            const CaptureOutlook& outlook, const OrdinaryPlay& ordinary) {
  constexpr Cycles kQuiet = 8 * kFrameCycles;
  Board board(original);
  board.restore(start);
  Rerun run{std::make_unique<CallTree>(start, outlook, ordinary), {}, {}};
  GameWatcher watcher = outlook.watcher;
  FrameLog log;
  log.detail = LogDetail::Bus;
  const bool split = outlook.seen().filled.cells() == 0;
  for (size_t frame = 0; board.state().frame <= outlook.completeIn + kGame.longestStandstill; ++frame) {
    board.runFrame(frame < controls.size() ? controls[frame] : handsOff(original), &log);
    const bool complete = log.frame >= outlook.completeIn || (split && frame >= controls.size());
    if (log.frame > outlook.completeIn) {
      watcher.see(board.picture(), board.state().video);
      if (!watcher.line().empty() || !FieldView::of(board.picture())) break;  // the next line, or screen
    }
    run.tree->addFrame(board, log);
    run.frameEnds.push_back(log.end);
    run.stolen.insert(run.stolen.end(), log.stolen.begin(), log.stolen.end());
    if (!complete) continue;
    const FillVerdict verdict(*run.tree);
    if (log.end - std::max({verdict.end(CpuId::Data), verdict.end(CpuId::Video), start.now}) > kQuiet) break;
  }
  return run;
}

class Accountant {
 public:
  Accountant(const Rerun& run, FillAccount& account)
      : run_(run), verdict_(*run.tree), account_(account), record_(account.record) {
    record_.perFrame.resize(run.frameEnds.size());
    record_.paintPerFrame.resize(run.frameEnds.size());
    record_.bounds.emplace();
  }

  // With no ordinary play to set it against, any of the work might be something else. The likeliest to be the
  // fill's is the video CPU's, from its last wait before the line or the area changes until its first one
  // after.
  void confineToUnbrokenWork() {
    std::vector<Cycles> changes;
    for (const CallTree::Touch& touch : run_.tree->touches()) {
      if (touch.effect == PixelEffect::Recolour || touch.effect == PixelEffect::Paint)
        changes.push_back(touch.stamp);
    }
    if (changes.empty()) return;
    Cycles rested = 0;
    for (const CallTree::Run& run : run_.tree->runs(CpuId::Video)) {
      if (run.start != rested && run.start < changes.front()) from_ = run.start;
      if (run.start != rested && run.start > changes.back()) break;
      until_ = rested = run.end;
    }
  }

  void addRuns(CpuId cpu) {
    for (CallTree::Run run : run_.tree->runs(cpu)) {
      while (run.start < run.end) {
        const size_t frame = frameOf(run.start);
        Cycles cut = frame + 1 < run_.frameEnds.size() ? std::min(run.end, run_.frameEnds[frame]) : run.end;
        for (const Cycles turn : {verdict_.firstPaint(), verdict_.end(cpu)}) {
          if (turn > run.start) cut = std::min(cut, turn);
        }
        add(cpu, {run.start, cut, run.node}, frame);
        run.start = cut;
      }
    }
    account_.waitingCode[cpu] = run_.tree->waitingCode(cpu);
  }

  void addRoutines() {
    std::map<std::pair<CpuId, uint16_t>, FillAccount::Routine> routines;
    const std::vector<CallTree::Node>& nodes = run_.tree->nodes();
    for (const auto& [id, cycles] : byNode_) {
      const CallTree::Node& node = nodes[id];
      FillAccount::Routine& routine = routines[{node.cpu, node.address}];
      routine.cpu = node.cpu;
      routine.address = node.address;
      routine.shared = !node.novel;
      routine.calls += node.entries;
      routine.cycles += cycles;
      routine.instructions.insert(node.instructions.begin(), node.instructions.end());
    }
    for (auto& [place, routine] : routines) account_.routines.push_back(std::move(routine));
  }

  void addTouches(const PixelJudge& before) {
    AddressSet marked;
    for (const CallTree::Touch& touch : run_.tree->touches()) {
      if (shareOf(touch.node, touch.stamp - 1) < FillVerdict::Share::Likely) continue;
      account_.touches.push_back({touch.stamp, touch.address, touch.effect});
      if (touch.effect == PixelEffect::Mark) marked[touch.address] = true;
    }
    record_.markedPixels = static_cast<int>(marked.count());
    const Area kept = account_.seen.openBefore.without(account_.seen.filled);
    for (size_t address = 0; address < marked.size(); ++address) {
      if (!marked[address] || !kept.encloses(fieldPointAt(address))) continue;
      account_.marksLeft += run_.tree->pixels().penShownAt(address) != before.penShownAt(address) ? 1 : 0;
    }
  }

  // Code that happens to run for the first time just before the line closes does not start the capture.
  void trimFrames(int64_t firstFrame) {
    constexpr Cycles kStray = kFrameCycles / 100;
    std::vector<Cycles>& frames = record_.perFrame;
    while (frames.size() > 1 && frames.back() == 0) frames.pop_back();
    size_t first = 0;
    for (; first + 1 < frames.size() && frames[first] < kStray; ++first) frames[first + 1] += frames[first];
    record_.paintPerFrame.resize(frames.size());
    for (std::vector<Cycles>* list : {&frames, &record_.paintPerFrame})
      list->erase(list->begin(), list->begin() + first);
    record_.firstFrame = firstFrame + static_cast<int64_t>(first);
    firstFrameIndex_ = first;

    const Cycles frameStart = first == 0 ? 0 : run_.frameEnds[first - 1];
    record_.start = record_.end = std::max(record_.end, frameStart);
    for (const CpuId cpu : k6809s) {
      const auto stretch =
          std::ranges::lower_bound(account_.stretches[cpu], frameStart, {}, &FillAccount::Stretch::start);
      if (stretch != account_.stretches[cpu].end()) record_.start = std::min(record_.start, stretch->start);
    }
  }

  void addPictures() {
    CapturePictures pictures;
    for (int x = 0; x <= kGame.width(); ++x) {
      for (int y = 0; y <= kGame.height(); ++y)
        pictures.solidBefore[addressOf({x, y})] = account_.seen.openBefore.encloses({x, y}) ? 0 : 1;
    }
    for (const FieldPoint point : account_.seen.line) pictures.solidBefore[addressOf(point)] = 1;
    for (const FillAccount::Touch& touch : account_.touches) {
      pictures.touch(touch.address);
      if (touch.effect == PixelEffect::Paint)
        pictures.paintedIn[touch.address] =
            std::max(frameOf(touch.stamp - 1), firstFrameIndex_) - firstFrameIndex_;
    }
    record_.pictures = std::make_shared<const CapturePictures>(std::move(pictures));
  }

 private:
  [[nodiscard]] size_t frameOf(Cycles time) const {
    return std::upper_bound(run_.frameEnds.begin(), run_.frameEnds.end() - 1, time) - run_.frameEnds.begin();
  }

  [[nodiscard]] FillVerdict::Share shareOf(CallTree::NodeId node, Cycles time) const {
    const FillVerdict::Share share = verdict_.shareOf(node, time);
    if (!until_) return share;
    return std::min(
        share, time >= from_ && time < *until_ ? FillVerdict::Share::Likely : FillVerdict::Share::Possible);
  }

  void add(CpuId cpu, const CallTree::Run& run, size_t frame) {
    using enum FillVerdict::Share;
    const FillVerdict::Share share = shareOf(run.node, run.start);
    if (share == None) return;
    Cycles cycles = run.end - run.start;
    if (cpu == CpuId::Video)
      cycles -=
          std::ranges::upper_bound(run_.stolen, run.end) - std::ranges::upper_bound(run_.stolen, run.start);
    record_.bounds->most += cycles;
    if (share == Certain) record_.bounds->least += cycles;
    if (share == Possible) return;

    const Activity part = verdict_.partOf(run.node, run.start);
    record_.parts[part] += cycles;
    account_.cycles[cpu][part] += cycles;
    byNode_[run.node][part] += cycles;
    record_.perFrame[frame] += cycles;
    if (part == Activity::Paint) record_.paintPerFrame[frame] += cycles;
    record_.end = std::max(record_.end, run.end);
    std::vector<FillAccount::Stretch>& stretches = account_.stretches[cpu];
    if (!stretches.empty() && stretches.back().end == run.start && stretches.back().part == part) {
      stretches.back().end = run.end;
    } else {
      stretches.push_back({run.start, run.end, part});
    }
  }

  const Rerun& run_;
  FillVerdict verdict_;
  FillAccount& account_;
  CaptureRecord& record_;
  std::map<CallTree::NodeId, ActivityCycles> byNode_;
  size_t firstFrameIndex_ = 0;
  Cycles from_ = 0;
  std::optional<Cycles> until_;
};

}  // namespace

CaptureOutlook outlookOf(const Board& board, const GameWatcher& watcher) {
  const std::optional<FieldView> view = FieldView::of(board.picture());
  return {watcher, board.state().frame - 1, coloursOfPens(board.state().video),
          view ? view->wallColour() : kGame.white};
}

std::optional<CaptureOutlook> foreseeCapture(const Board& board, GameWatcher watcher) {
  const size_t longest = watcher.line().size() + kGame.unseenTravel();
  Board ahead(board);
  CaptureOutlook atClosing = outlookOf(board, watcher);
  for (int frame = 0; frame < kGame.longestStandstill; ++frame) {
    ahead.runFrame(handsOff(board));
    if (watcher.see(ahead.picture(), ahead.state().video) == GameWatcher::Event::Captured) {
      if (watcher.capture().filled.cells() > 0) return outlookOf(ahead, watcher);
      // A split is only known once its screen has gone, perhaps with the palette.
      atClosing.watcher = watcher;
      atClosing.completeIn = ahead.state().frame - 1;
      return atClosing;
    }
    if (!watcher.mayHaveClosed() || watcher.line().size() > longest) break;
  }
  return std::nullopt;
}

FillAccount priceCapture(const Board& board, const BoardState& start, std::span<const Controls> controls,
                         const CaptureOutlook& outlook, const OrdinaryPlay& ordinary, bool pictures) {
  FillAccount account;
  account.seen = outlook.seen();
  CaptureRecord& record = account.record;
  record.estimated = true;
  record.fill = "estimate";
  record.pixels = record.expectedPixels = outlook.seen().filled.pixels();
  record.split = record.pixels == 0;

  const Rerun run = rerun(board, start, controls, outlook, ordinary);
  Accountant accountant(run, account);
  if (ordinary.code.video.none()) accountant.confineToUnbrokenWork();
  for (const CpuId cpu : k6809s) accountant.addRuns(cpu);
  accountant.addRoutines();
  accountant.addTouches(PixelJudge(start, outlook, ordinary.pens));
  accountant.trimFrames(start.frame);
  if (pictures) accountant.addPictures();
  return account;
}

}  // namespace qixlab
