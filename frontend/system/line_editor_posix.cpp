#include <fmt/format.h>
#include <fmt/ranges.h>
#include <histedit.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <span>

#include "frontend/system/line_editor.h"

namespace qixlab {
namespace {

volatile std::sig_atomic_t interruptAsked = 0;

unsigned char completeWord(EditLine* editor, int /*key*/) {
  constexpr size_t kMostListed = 60;
  LineEditor::Completer* completer = nullptr;
  el_get(editor, EL_CLIENTDATA, &completer);
  const LineInfo* info = el_line(editor);
  const auto [all, typed] = (*completer)(std::string(info->buffer, info->cursor));
  if (all.empty()) return CC_ERROR;
  const std::string& first = all.front();
  std::string common(first.begin(), std::ranges::mismatch(first, all.back()).in1);
  if (all.size() == 1 && !common.ends_with(':')) common += ' ';
  if (common.size() > typed) {
    el_insertstr(editor, common.c_str() + typed);
    return CC_REFRESH;
  }
  fmt::print("\n{}{}\n", fmt::join(std::span(all).first(std::min(all.size(), kMostListed)), "  "),
             all.size() > kMostListed ? "  ..." : "");
  return CC_REDISPLAY;
}

}  // namespace

struct LineEditor::State {
  Completer completer;
  std::unique_ptr<::History, void (*)(::History*)> lines{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor{el_init("qixlab", stdin, stdout, stderr), el_end};
};

LineEditor::LineEditor(Completer completer) {
  constexpr int kLinesRemembered = 1000;
  std::setlocale(LC_CTYPE, "");  // so that the editor takes names beyond ASCII
  struct sigaction onInterrupt {};
  onInterrupt.sa_handler = [](int) { interruptAsked = 1; };
  sigaction(SIGINT, &onInterrupt, nullptr);

  state_ = std::make_unique<State>();
  state_->completer = std::move(completer);
  HistEvent event;
  history(state_->lines.get(), &event, H_SETSIZE, kLinesRemembered);
  history(state_->lines.get(), &event, H_SETUNIQUE, 1);
  EditLine* editor = state_->editor.get();
  el_set(editor, EL_CLIENTDATA, &state_->completer);
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_SIGNAL, 1);
  el_set(
      editor, EL_PROMPT, +[](EditLine*) { return "(qixlab) "; });
  el_set(editor, EL_HIST, history, state_->lines.get());
  el_set(editor, EL_ADDFN, "complete", "Complete a command or a name", completeWord);
  el_set(editor, EL_BIND, "^I", "complete", nullptr);
  el_set(editor, EL_BIND, "^R", "em-inc-search-prev", nullptr);
  el_source(editor, nullptr);
}

LineEditor::~LineEditor() = default;

std::optional<std::string> LineEditor::read() {
  int length = 0;
  const char* line = nullptr;
  do {
    interruptAsked = 0;
    line = el_gets(state_->editor.get(), &length);
    if (line == nullptr) fmt::print("\n");
  } while (line == nullptr && interrupted());
  if (line == nullptr) return std::nullopt;
  std::string text = line;
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  HistEvent event;
  if (!text.empty()) history(state_->lines.get(), &event, H_ENTER, text.c_str());
  return text;
}

bool LineEditor::interrupted() { return interruptAsked != 0; }

}  // namespace qixlab
