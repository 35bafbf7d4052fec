#include "frontend/web/engine/cabinet_calls.h"

#include <fmt/format.h>

#include "core/formats/nvram.h"
#include "core/helix/nvram_merge.h"
#include "core/io/files.h"
#include "frontend/web/engine/bench_calls.h"
#include "frontend/web/engine/requested_setup.h"
#include "frontend/web/engine/typed_fill.h"
#include "frontend/web/engine/web_cabinet.h"

namespace qixlab {
namespace {

Nvram nvramOfJson(const Json& numbers) { return parseNvram(bytesOfJson(numbers), "the saved scores"); }

Json describeSetup(const Setup& setup) {
  const uint32_t checksum = setup.program.roms().checksum();
  const bool helix = isHelix(setup.program);
  return {{"title", setup.program.name()},
          {"isHelix", helix},
          // HELIX's scores outlive a new version of it.
          {"scoresName", helix ? "helix" : fmt::format("{}-{:08x}", setup.program.roms().mameName, checksum)},
          {"recordedWithOtherRoms", setup.replay.romChecksum.value_or(checksum) != checksum}};
}

Json describeMoment(const WebCabinet& cabinet, Attachments& attachments) {
  const Runner& runner = cabinet.run().runner();
  return {{"frame", runner.frames()},
          {"pixels", attachments.add(uprightPixels(runner.board().picture()))},
          {"fill", cabinet.fill()},
          {"replaying", cabinet.run().followingReplay()},
          {"playersOwn", cabinet.run().isPlayersOwn()},
          {"busy", cabinet.busy()},
          {"hint", cabinet.hint()},
          {"captures", cabinet.records().size()},
          {"lastCapture", cabinet.records().empty() ? Json()
                                                    : Json{{"fill", cabinet.records().back().fill},
                                                           {"pixels", cabinet.records().back().pixels},
                                                           {"cycles", cabinet.records().back().cycles()},
                                                           {"mistake", cabinet.records().back().mistake}}},
          {"fault", runner.fault().value_or("")}};
}

}  // namespace

Json callCabinet(const std::string& method, const Json& request, const PageDrawing& page,
                 Attachments& attachments) {
  static std::unique_ptr<WebCabinet> cabinet;
  if (method == "inspect") return describeSetup(requestedSetup(request));
  if (method == "mergeScores") {
    return mergeHelixNvram(nvramOfJson(request.at("base")), nvramOfJson(request.at("ours")),
                           nvramOfJson(request.at("theirs")));
  }
  if (method == "open") {
    Setup setup = requestedSetup(request);
    const auto stored =
        request.contains("nvram") ? std::optional(nvramOfJson(request["nvram"])) : std::nullopt;
    if (stored && !request.contains("replay")) powerOnWith(setup, *stored);
    cabinet = std::make_unique<WebCabinet>(std::move(setup), stored);
    return nullptr;
  }
  if (!cabinet) throw std::logic_error("no game is open");
  if (method == "moment") return describeMoment(*cabinet, attachments);
  if (method == "nvram") return attachments.add(cabinet->run().earned());
  if (method == "replay")
    return formatReplay(endedAfter(cabinet->run().runner().played(), cabinet->run().frames()));
  if (method == "newestCapture") {
    const CaptureList list = cabinet->newestCaptures();
    return list.captures.empty() ? Json()
                                 : describeScene(screenUpTo(list, list.captures.size() - 1), attachments);
  }
  if (method == "advance") {
    cabinet->advance();
    return attachments.add(cabinet->run().board().sound());
  }
  if (method == "input") {
    cabinet->input({.input = request.at("input"),
                    .down = request.at("down"),
                    .secondPlayer = request.at("secondPlayer")},
                   request.at("command").get<std::string>());
  } else if (method == "wishFor") {
    cabinet->wishFor(requestedFill(request).strategy);
  } else if (method == "startGame") {
    cabinet->startGame();
  } else if (method == "rewind") {
    cabinet->rewind(request.at("frames"));
  } else if (method == "drawOverlay") {
    const int columns = request.at("columns");
    Canvas canvas(columns, request.at("rows"), columns / Overlay::kWidth,
                  std::make_unique<PageSurface>(page));
    cabinet->drawOverlay(canvas, static_cast<OverlayView>(request.at("view").get<int>()));
  } else {
    throw std::invalid_argument("no such call: " + method);
  }
  return nullptr;
}

}  // namespace qixlab
