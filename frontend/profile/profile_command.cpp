#include "frontend/profile/profile_command.h"

#include <fmt/format.h>

#include <list>

#include "core/helix/played_captures.h"
#include "core/helix/random_captures.h"
#include "core/io/destination.h"
#include "cpu_model/assembler/output.h"
#include "frontend/check/first_fault.h"
#include "frontend/profile/data_reports.h"
#include "frontend/profile/fill_list.h"
#include "frontend/profile/profile_report.h"
#include "frontend/report/words.h"
#include "frontend/setup/debug_command.h"
#include "frontend/setup/slot_setup.h"

namespace qixlab {
namespace {

bool profilesAGame(const ProfileOptions& options) {
  if (!options.captures.empty() || options.random != 0) return false;
  return !options.setup.replay.empty() || !options.slot.empty() || options.frames != 0 ||
         !options.range.isEverything() || options.noSymbols || options.sound ||
         !options.setup.programName().empty();
}

int64_t framesOfGame(const Setup& setup, const ProfileOptions& options) {
  int64_t frames = options.frames;
  if (options.range.last != FrameRange::kNoEnd && (frames == 0 || options.range.last < frames))
    return options.range.last + 1;
  if (frames == 0) {
    frames = options.setup.replay.empty() ? options.range.first + ProfileOptions::kFramesWithoutReplay
                                          : setup.replay.length() + ProfileOptions::kFramesAfterReplay;
  }
  if (options.range.first >= frames)
    throw InputError("--from", fmt::format("the run ends with frame {}; --to makes it longer", frames - 1));
  return frames;
}

// Refuses what cannot be done, before any of it is.
void checkOptions(const ProfileOptions& options, const Program& program, const FillList& fills) {
  const bool game = profilesAGame(options);
  const bool onList = !game || fills.fills.size() > 1;
  const bool judged = isHelix(program) && !options.noSymbols;
  const std::string unjudged = options.noSymbols ? "--no-symbols" : options.setup.programName();
  if (!judged && (onList || !options.saveCaptures.empty()))
    throw InputError(unjudged, "capture lists and comparisons of fills need HELIX and its symbols");
  if (!judged && options.gates.wrong)
    throw InputError(unjudged, "--fail-on wrong needs HELIX and its symbols, by which fills are judged");
  if (options.range.first > options.range.last) throw InputError("--from", "it is after --to");
  if (options.gates.slower && options.baseline.empty())
    throw InputError("--fail-on slower", "it needs --baseline");
  if (!game && !options.framesCsv.empty()) throw InputError("--frames-csv", "it needs --replay or --frames");
  if (fills.asked > 1 && !options.framesCsv.empty())
    throw InputError("--frames-csv", "a game is played with one fill, and --fill names several");
  if (onList && (options.gates.maxFrameCycles || options.sound)) {
    throw InputError(options.sound ? "--sound" : "--max-frame-cycles",
                     "it is for a game with one fill: give --replay or --frames, and --only with a file");
  }
}

// Of the user's fills, or else of the whole program.
std::string listingOf(const Program& program, const std::vector<FillChoice>& fills) {
  std::string listing;
  for (const FillChoice& fill : fills) listing += fill.own ? fill.own->listing() : "";
  if (!listing.empty()) return listing;
  for (const CpuId cpu : kCpus) {
    if (const auto assembly = program.symbols(cpu)) listing += formatListing(*assembly);
  }
  if (listing.empty()) throw InputError("--listing", "these ROMs have no source");
  return listing;
}

std::vector<std::string> outputPaths(const ProfileOptions& options) {
  std::vector<std::string> paths{options.json,        options.csv,          options.framesCsv, options.html,
                                 options.chromeTrace, options.saveCaptures, options.listing};
  std::erase(paths, "");
  return paths;
}

void refuseClashingPaths(const ProfileOptions& options, Paths inputs, const std::vector<FillChoice>& fills) {
  inputs.emplace_back(options.captures);
  inputs.emplace_back(options.baseline);
  for (const FillChoice& fill : fills) {
    if (fill.own) std::ranges::copy(fill.own->files(), std::back_inserter(inputs));
  }
  const std::vector<std::string> outputs = outputPaths(options);
  refuseClashes(inputs, {outputs.begin(), outputs.end()});
}

ProfileResult profileGame(Setup setup, const FillChoice* fill, const ProfileOptions& options,
                          ProfileTaps taps) {
  const std::string& replay = options.slot.empty() ? options.setup.replay : options.slot;
  const bool ownProgram = !options.setup.source.empty() ||
                          (setup.program.sources() && findHelix(setup.program.roms().checksum()) == nullptr);
  taps.sound = options.sound || (ownProgram && !options.noSymbols);
  if (fill != nullptr) setup.chooseFill(*fill);
  if (!options.noCheck) warnOfFirstFault(setup, options.setup, framesOfGame(setup, options));
  if (options.noSymbols) setup.program = Program(setup.program.name(), setup.program.roms());
  ProfileResult result = profilePlay(setup, framesOfGame(setup, options), taps);
  result.source = replay.empty() ? "from power-on, with no controls" : replay;
  return result;
}

CaptureList capturesOfGame(const ProfileResult& game) {
  std::vector<CaptureRecord> played;
  for (const ReportedCapture& capture : game.runs.front().captures) played.push_back(capture.record);
  CaptureList list = listOfPlayed(played, game.source);
  if (list.captures.empty())
    throw InputError(game.source, "no line was closed, so there are no captures to list");
  if (list.captures.size() < played.size()) {
    warn(fmt::format("{}: {} of its {} captures are left out: they follow a wrong fill, or the list is full",
                     game.source, played.size() - list.captures.size(), played.size()));
  }
  return list;
}

// For each fill that was wrong, the command that opens the debugger on its first mistake.
std::string debugAdvice(const ProfileResult& result, const ProfileOptions& options,
                        const std::vector<FillChoice>& fills) {
  if (!options.slot.empty()) return "";  // the debugger opens a slot only at its own frame
  std::string advice;
  for (const FillRun& run : result.runs) {
    const auto wrong = std::ranges::find_if(
        run.captures, [](const ReportedCapture& capture) { return capture.record.correct == false; });
    if (wrong == run.captures.end()) continue;
    SetupOptions one = options.setup;
    if (const auto fill = std::ranges::find(fills, run.name, &FillChoice::name); fill != fills.end())
      one.fill = fill->own ? fill->own->files().front() : fill->name();
    const CaptureSource source{options.captures, options.random, options.seed,
                               options.range.last == FrameRange::kNoEnd || !options.captures.empty()
                                   ? options.frames
                                   : options.range.last + 1};
    advice += fmt::format("To see why: {}\n", result.play ? debugCommand(one, wrong->record)
                                                          : debugCommand(one, source, wrong->listed));
  }
  return advice;
}

// No output is replaced until all of them have been written.
struct ProfileOutputs {
  explicit ProfileOutputs(const ProfileOptions& options) {
    const auto open = [&](const std::string& path) {
      return path.empty() ? nullptr : &files.emplace_back(path);
    };
    json = open(options.json);
    csv = open(options.csv);
    framesCsv = open(options.framesCsv);
    html = open(options.html);
    captures = open(options.saveCaptures);
    listing = open(options.listing);
    if (!options.chromeTrace.empty()) trace.emplace(options.chromeTrace);
  }

  void commit() {
    for (OutputFile& file : files) file.commit();
    if (!trace) return;
    trace->commit();
    if (trace->cutShort()) warn(fmt::format("the trace ends early, at {} events", ChromeTrace::kMostEvents));
  }

  std::list<OutputFile> files;
  OutputFile *json, *csv, *framesCsv, *html, *captures, *listing;  // null if not wanted
  std::optional<ChromeTrace> trace;
};

CaptureList chosenList(const ProfileOptions& options) {
  if (options.random != 0) return randomCaptures(options.seed, options.random);
  return options.captures.empty() ? builtinCaptures() : loadCaptureList(options.captures);
}

ProfileResult measureProfile(const Setup& setup, FillList fills, const ProfileOptions& options,
                             ProfileOutputs& outputs) {
  const bool game = profilesAGame(options);
  const FillChoice* const first = fills.fills.empty() ? nullptr : &fills.fills.front();
  const FillStrategy usual =
      isHelix(setup.program) ? defaultFill(*setup.program.symbols(CpuId::Video)) : defaultFill();
  const ProfileTaps taps{outputs.html != nullptr, outputs.trace ? &*outputs.trace : nullptr,
                         outputs.framesCsv, options.range};
  // A list needs the captures before --from as well, since they made the field.
  const auto listOfGame = [&](const FillChoice* fill) {
    return capturesOfGame(profileGame(setup, fill, options, {.range = {0, options.range.last}}));
  };

  ProfileResult result;
  CaptureList list;
  if (game && fills.fills.size() <= 1) {
    result = profileGame(setup, first, options, taps);
    if (outputs.captures != nullptr)
      list = options.range.first == 0 ? capturesOfGame(result) : listOfGame(first);
  } else {
    // A game goes its own way once a fill takes a different time, so strategies meet on its list of captures.
    list = game ? listOfGame(nullptr) : chosenList(options);
    if (outputs.framesCsv != nullptr)
      profileGame(setup, first, options, {.framesCsv = outputs.framesCsv, .range = options.range});
    if (first == nullptr) fills = {{loadFill(std::string(fillName(usual)), setup.program)}, 1};
    result = profileList(list, fills.fills, setup.timing, taps);
    result.byScreen = !game && options.captures.empty();
    for (size_t i = fills.asked; i < result.runs.size(); ++i) result.runs[i].asked = false;
  }
  if (outputs.captures != nullptr) outputs.captures->write(formatCaptureList(list));
  result.defaultStrategy = usual;
  result.shortenPaths(options.setup.source);
  return result;
}

// With a slot, the frames that count start at it.
Setup setupToProfile(ProfileOptions& options) {
  SetupOptions withoutFill = options.setup;
  withoutFill.fill.clear();
  if (options.slot.empty()) return loadSetup(withoutFill);
  // A slot that was saved with a user's fill is of that fill's ROMs.
  const bool oneOwnFill = OwnFill::isPath(options.setup.fill) && std::filesystem::exists(options.setup.fill);
  SlotSetup slot = loadSetupThroughSlot(oneOwnFill ? options.setup : withoutFill, options.slot);
  if (oneOwnFill) {
    slot.setup.program = loadSetup(withoutFill).program;
    slot.setup.fill.reset();
  }
  options.range.first = slot.saved->frame;
  if (options.frames != 0) options.frames += options.range.first;
  options.only = true;
  return std::move(slot.setup);
}

}  // namespace

bool runProfile(ProfileOptions options) {
  const Setup setup = setupToProfile(options);
  if (!options.setup.fill.empty() && !isHelix(setup.program))
    throw InputError(options.setup.programName(), "--fill is for HELIX, and these ROMs are something else");
  const FillList fills = fillsToCompare(options.setup.fill, options.only, setup.program);
  checkOptions(options, setup.program, fills);
  refuseClashingPaths(options, setup.inputs, fills.fills);
  std::optional<ProfileFigures> old;
  if (!options.baseline.empty())
    old = parseProfileFigures(readFile(options.baseline, ProfileFigures::kMaxBytes), options.baseline);

  ProfileOutputs outputs(options);
  const std::string listing = outputs.listing != nullptr ? listingOf(setup.program, fills.fills) : "";
  const ProfileResult result = measureProfile(setup, fills, options, outputs);
  std::optional<BaselineComparison> comparison;
  if (old) comparison = compareWithBaseline(result, *old, shortPath(options.baseline));
  const BaselineComparison* baseline = comparison ? &*comparison : nullptr;

  if (outputs.json != nullptr) outputs.json->write(jsonReport(result, baseline));
  if (outputs.csv != nullptr) outputs.csv->write(csvReport(result));
  if (outputs.html != nullptr) outputs.html->write(htmlReport(result, options.top, baseline));
  if (outputs.listing != nullptr) outputs.listing->write(result.paths(listing));
  outputs.commit();
  const auto isStandardOutput = [](const std::string& path) { return destinationOf(path).descriptor == 1; };
  if (std::ranges::none_of(outputPaths(options), isStandardOutput))
    fmt::print("{}{}", textReport(result, options.top, baseline), debugAdvice(result, options, fills.fills));
  std::fflush(stdout);

  if (options.gates.slower && baseline != nullptr && !baseline->mismatch.empty())
    throw InputError(options.baseline, "it cannot tell whether this run is slower: " + baseline->mismatch);
  const std::vector<std::string> failures = failedGates(options.gates, result, baseline);
  for (const std::string& failure : failures) fmt::print(stderr, "FAILED {}\n", forTerminal(failure));
  return failures.empty();
}

}  // namespace qixlab
