#include "core/run/disassembly_marks.h"

#include <algorithm>
#include <utility>

#include "core/formats/text_lines.h"
#include "core/io/files.h"

namespace qixlab {
namespace {

class LineRestorer {
 public:
  LineRestorer(Assembly& assembly, const SourceReader& read)
      : assembly_(assembly), read_(read), firstSource_(static_cast<int>(assembly.files.size())) {}

  void run() {
    std::vector<int> newIndex;
    for (AssembledLine& line : std::exchange(assembly_.lines, {})) {
      newIndex.push_back(static_cast<int>(assembly_.lines.size()));
      std::string_view words = line.text;
      const std::string_view key = takeWord(words);
      if (key == ";@line") {
        next_ = original(words, line);
      } else if (key == ";@use") {
        use_ = words.empty() ? std::nullopt : std::optional(original(words, line));
        if (use_) assembly_.lines.push_back(*use_);
      } else {
        if (key == ";@source") addSource(std::string(words));
        add(std::move(line));
      }
    }
    std::erase_if(assembly_.annotations,
                  [](const Annotation& note) { return note.key == "line" || note.key == "use"; });
    for (int& index : assembly_.lineIndexByAddress) {
      if (index != Assembly::kNoLine) index = newIndex[index];
    }
  }

 private:
  void addSource(const std::string& path) {
    assembly_.inclusions.push_back({Inclusion::Kind::Source, static_cast<int>(assembly_.lines.size()), path,
                                    path, static_cast<int>(assembly_.files.size())});
    const std::optional<std::string> text = read_(path);
    if (!text || std::ranges::count(assembly_.files, path) != 0)
      throw InputError(assembly_.files.front(), "its source " + path + " is missing, or named twice");
    assembly_.files.push_back(path);
    std::vector<std::string>& lines = texts_.emplace_back();
    for (TextLines reader(*text, path); reader.next();) lines.emplace_back(reader.line());
  }

  AssembledLine original(std::string_view words, const AssembledLine& mark) const {
    const std::optional<uint32_t> source = wholeNumber(takeWord(words), 10);
    const uint32_t number = wholeNumber(words, 10).value_or(0);
    if (!source || *source >= texts_.size() || number == 0 || number > texts_[*source].size())
      throw InputError(assembly_.place(mark), "there is no such line");
    AssembledLine line;
    line.text = texts_[*source][number - 1];
    line.file = line.bodyFile = firstSource_ + static_cast<int>(*source);
    line.line = line.bodyLine = static_cast<int>(number);
    line.address = mark.address;
    return line;
  }

  void add(AssembledLine line) {
    if (next_) {
      line.text = std::move(next_->text);
      line.file = line.bodyFile = next_->file;
      line.line = line.bodyLine = next_->line;
      next_.reset();
    }
    if (use_) {
      line.file = use_->file;
      line.line = use_->line;
      line.fromMacro = true;
    }
    assembly_.lines.push_back(std::move(line));
  }

  Assembly& assembly_;
  const SourceReader& read_;
  int firstSource_;
  std::vector<std::vector<std::string>> texts_;
  std::optional<AssembledLine> next_;
  std::optional<AssembledLine> use_;
};

}  // namespace

bool isDisassembly(const Assembly& assembly) {
  return !assembly.annotations.empty() && assembly.annotations.front().key == "disassembly";
}

Assembly withOriginalLines(Assembly assembly, const SourceReader& read) {
  if (isDisassembly(assembly) && assembly.inclusions.empty()) LineRestorer(assembly, read).run();
  return assembly;
}

}  // namespace qixlab
