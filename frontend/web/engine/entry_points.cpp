// The functions that the page calls.
#include "core/board/mixer.h"
#include "core/io/files.h"
#include "frontend/web/engine/bench_calls.h"
#include "frontend/web/engine/cabinet_calls.h"
#include "frontend/web/engine/study_calls.h"
#include "frontend/web/engine/typed_fill.h"
#include "roms_free/free_roms.h"

namespace qixlab {
namespace {

PageDrawing pageDrawing;
void (*reportToPage)(const char* json) = nullptr;

Json describeLab() {
  Json screens = Json::array();
  for (const Capture& capture : builtinCaptures().captures) screens.push_back(capture.screenName);
  return {{"fills", kFillNames},
          {"frameCycles", kFrameCycles},
          {"frameRate", kFrameRate},
          {"sampleRate", kSampleRate},
          {"builtinScreens", screens},
          {"demoReplay", freeSource("helix/demos/first_capture.replay").value_or("")}};
}

// A blank list is the built-in set.
CaptureList requestedCaptures(const Json& request) {
  const std::string text = request.at("captures");
  return text.find_first_not_of(" \t\r\n") == std::string::npos
             ? builtinCaptures()
             : parseCaptureList(text, request.value("name", "captures"));
}

Json answerPage(const std::string& method, const Json& request, Attachments& attachments) {
  if (method == "describe") return describeLab();
  if (method == "assemble") return listTypedFill(*requestedFill(request).own);
  if (method == "scene") {
    const CaptureList list = requestedCaptures(request);
    return describeScene(screenUpTo(list, request.value("index", list.captures.size() - 1)), attachments);
  }
  if (method == "study") {
    const auto tell = [&](const Json& progress) {
      reportToPage(progress.dump().c_str());
      attachments.clear();
    };
    return studyRequestedGame(request, tell, attachments);
  }
  if (method == "studiedFilm") return filmStudiedCapture(request.at("index"), attachments);
  if (method == "film") return filmCapture(requestedCaptures(request), requestedFill(request), attachments);
  if (method == "judge") return judgeFill(requestedCaptures(request), requestedFill(request), attachments);
  return callCabinet(method, request, pageDrawing, attachments);
}

}  // namespace
}  // namespace qixlab

// Takes {method, request} and gives {reply} or {error}, which lasts until the next call.
extern "C" const char* lab_call(const char* text, size_t length) {
  using namespace qixlab;
  static Attachments attachments;
  static std::string answer;
  attachments.clear();
  Json json;
  try {
    const Json call = Json::parse(text, text + length);
    json["reply"] = answerPage(call.at("method"), call.at("request"), attachments);
  } catch (const std::exception& error) {
    json = {{"error", describeError(error)}};
  }
  answer = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  return answer.c_str();
}

extern "C" void lab_report_with(void (*report)(const char* json)) { qixlab::reportToPage = report; }

extern "C" void lab_draw_with(decltype(qixlab::PageDrawing::fill) fill,
                              decltype(qixlab::PageDrawing::bitmap) bitmap,
                              decltype(qixlab::PageDrawing::text) text,
                              decltype(qixlab::PageDrawing::textWidth) textWidth) {
  qixlab::pageDrawing = {fill, bitmap, text, textWidth};
}
