#include "frontend/footage/compare/report.h"

#include <fmt/format.h>

#include <cmath>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "core/board/timing.h"
#include "frontend/report/short_paths.h"

namespace qixlab {
namespace {

std::string describeTolerance(const FootageComparison& result) {
  if (result.tolerance == 0) return "none: every pixel must be equal";
  const std::string noise =
      result.noisiestMatch ? fmt::format("; matching frames reach {}", result.noisiestMatch->mismatch.peak)
                           : "";
  return fmt::format("{} of 255 in brightness and {} in colour{}", result.tolerance, 2 * result.tolerance,
                     noise);
}

std::string percentOffSpeed(double speed) {
  return fmt::format("{:.1f}% {}", std::abs(speed - 1) * 100, speed > 1 ? "fast" : "slow");
}

std::string describeFootageSpeed(const FootageComparison& result) {
  if (!result.speed) return "not seen: too few moving frames match";
  return fmt::format("{:.2f}% ± {:.2f} of the board's, or {:.2f} of its frames a second", *result.speed * 100,
                     std::max(result.speedError * 100, 0.01), *result.speed * kFrameRate);
}

std::string describeSlip(const Footage& footage, const Slip& slip) {
  return fmt::format("at {}, our frame {}, the footage {} by {} frame{}",
                     nameFootageFrame(footage, slip.footageFrame), slip.runFrame,
                     slip.frames > 0 ? "jumps ahead" : "falls behind", std::abs(slip.frames),
                     std::abs(slip.frames) == 1 ? "" : "s");
}

std::string describeEdit(const Footage& footage, const Slip& edit) {
  return fmt::format("at {}, {} {} frames ({:.1f} s), and goes on from our frame {}",
                     nameFootageFrame(footage, edit.footageFrame),
                     edit.frames > 0 ? "the footage leaves out" : "the footage waits for",
                     std::abs(edit.frames), std::abs(edit.frames) / kFrameRate, edit.runFrame);
}

std::string describeBlindness(const FootageComparison& result) {
  constexpr std::string_view kBetterCopy = "try a larger or less compressed copy";
  switch (result.blindness) {
    case Blindness::TooBlurred:
      return fmt::format("the picture is too blurred to show the marker; {}", kBetterCopy);
    case Blindness::ToleranceTooHigh:
      return fmt::format(
          "a tolerance over {} would hide a marker that is out of place; leave out --tolerance",
          result.highestUsefulTolerance);
    case Blindness::Hdr:
      return "the pictures differ, but the video is HDR, which may have changed them; try a standard copy";
    case Blindness::FieldInDoubt: return std::string(kBorderInDoubt);
    case Blindness::TooCovered:
      return fmt::format("something covers {:.0f}% of the field; try a copy without it",
                         100 * result.hiddenShare);
    default:
      return fmt::format("the picture's noise is as strong as a marker that is out of place; {}",
                         kBetterCopy);
  }
}

std::string footageVerdict(const Footage& footage, const FootageComparison& result) {
  if (result.verdict() == FootageVerdict::CannotTell) return "CANNOT TELL: " + describeBlindness(result);
  std::string pace;
  if (result.speed && result.offSpeed()) {
    pace = "runs " + percentOffSpeed(*result.speed) + causeOfSpeed(footage, *result.speed, result.speedError);
  }
  if (const std::optional<FramePair>& pair = result.firstDifference) {
    const std::string frame = nameFootageFrame(footage, pair->footageFrame);
    const std::string place = fmt::format("{} pixels, by up to {} at {},{}", pair->mismatch.pixels,
                                          pair->mismatch.peak, pair->mismatch.x, pair->mismatch.y);
    if (footage.rate() == 0) {
      return fmt::format("DIFFERS: {} is not in the run, up to frame {}; the closest is frame {}: {}", frame,
                         result.searchedFrames, pair->runFrame, place);
    }
    if (!result.hasControls && result.matchingFrames < result.frames / 2 &&
        pair->footageFrame - result.firstFootageFrame < footage.rate()) {
      return "DIFFERS throughout: with no --replay, nobody plays in our run; to read footage whose controls "
             "you "
             "do not have, use `qixlab measure`";
    }
    if (result.matchingFrames == 0) {
      return fmt::format(
          "DIFFERS throughout: no start in the run's first {} frames matches, and the closest is off in {}; "
          "check --replay, --roms, --nvram and --search",
          result.searchedFrames, place);
    }
    std::string verdict = fmt::format("DIFFERS from {}, our frame {}: {}", frame, pair->runFrame, place);
    if (result.last && result.last->footageFrame - result.matchingSince >= footage.rate() / 2) {
      verdict += "; it matches again from " + nameFootageFrame(footage, result.matchingSince);
    }
    if (!result.hasControls) verdict += "; with no --replay nobody plays in our run, so try `qixlab measure`";
    return verdict + (pace.empty() ? "" : "; it also " + pace);
  }
  if (!result.slips.empty()) return "DIFFERS in timing: " + describeSlip(footage, result.slips[0]);
  if (!pace.empty()) return "DIFFERS in speed: the pictures match, but the footage " + pace;
  std::string extent = result.edits.empty() ? "" : ", apart from the video's pauses and cuts";
  if (!result.damage.empty()) extent += ", as far as the file goes";
  return (result.tolerance == 0 ? "same, exactly" : "same, within the tolerance") + extent;
}

}  // namespace

std::string nameFootageFrame(const Footage& footage, int64_t frame) {
  if (!footage.snapshots().empty())
    return std::filesystem::path(footage.snapshots().at(frame)).filename().string();
  return fmt::format("footage frame {} ({:.2f} s)", frame, frame / footage.rate());
}

report::Facts footageFindings(const Footage& footage, const FootageComparison& result) {
  report::Facts findings = describeView(footage, result.view, result.drifted);
  findings.insert(findings.begin() + 1,
                  {"our run",
                   fmt::format("{}, {}, {} timing", result.program,
                               result.replay.empty() ? "no replay" : "replay " + result.replay,
                               timingName(result.timing)),
                   "What qixlab played, to compare the footage with."});
  findings.push_back({"tolerance", describeTolerance(result),
                      "How far a pixel may be from ours and still match, to allow for compression."});
  if (result.timingFound) {
    findings.push_back({"timing", fmt::format("{}, which fits the footage better than {}",
                                              timingName(result.timing), timingName(Timing::Mame))});
  }
  if (result.hiddenShare > 0.002) {
    findings.push_back({"left out", fmt::format("{:.1f}% of the field, which something covers throughout",
                                                100 * result.hiddenShare)});
  }
  if (result.skippedFrames > 0) {
    findings.push_back(
        {"left out", fmt::format("{} frames of fades, flashes and title cards", result.skippedFrames)});
  }
  findings.push_back({"frames",
                      fmt::format("{} of {} match, against our frames {} to {}", result.matchingFrames,
                                  result.frames, std::max<int64_t>(result.startFrame, 0), result.endFrame),
                      "The footage's frames that show one of ours, which are counted from power-on."});
  if (!result.firstDifference && result.matchingFrames < result.frames) {
    findings.back().text += "; the others differ too briefly to be more than noise";
  }
  if (footage.rate() > 0)
    findings.push_back({"speed", describeFootageSpeed(result),
                        "How fast the game runs in the footage. 100% is true speed."});
  for (const Slip& edit : result.edits)
    findings.push_back({edit.frames > 0 ? "cut" : "pause", describeEdit(footage, edit),
                        "An edit of the video, and no fault of the game."});
  for (const Slip& slip : result.slips)
    findings.push_back(
        {"slip", describeSlip(footage, slip), "The same pictures, but earlier or later than ours."});
  constexpr std::array kTones{report::Tone::Good, report::Tone::Bad, report::Tone::Unsure};
  findings.push_back(
      {"verdict", footageVerdict(footage, result), "", kTones[static_cast<size_t>(result.verdict())]});
  return findings;
}

std::string formatFootageText(const Footage& footage, const FootageComparison& result) {
  return report::asText({footageFindings(footage, result)});
}

std::string formatFootageJson(const Footage& footage, const FootageComparison& result) {
  using Json = nlohmann::ordered_json;
  const VideoBox place = result.view.placement.bounds();
  Json json{{"format", 1},
            {"footage", shortPath(footage.name())},
            {"program", result.program},
            {"replay", result.replay.empty() ? Json() : Json(result.replay)},
            {"same", result.same()},
            {"cannot_tell", result.verdict() == FootageVerdict::CannotTell},
            {"verdict", footageVerdict(footage, result)},
            {"picture",
             {{"left", place.left},
              {"top", place.top},
              {"width", place.width},
              {"height", place.height},
              {"turns", result.view.placement.turns()}}},
            {"tolerance", result.tolerance},
            {"timing", timingName(result.timing)},
            {"frames", result.frames},
            {"matching_frames", result.matchingFrames},
            {"start_frame", result.startFrame},
            {"end_frame", result.endFrame},
            {"speed", nullptr},
            {"first_difference", nullptr},
            {"slips", Json::array()},
            {"edits", Json::array()},
            {"skipped_frames", result.skippedFrames},
            {"damage", result.damage.empty() ? Json() : Json(withoutFolder(footage, result.damage))}};
  if (result.speed) json["speed"] = {{"value", *result.speed}, {"uncertainty", result.speedError}};
  if (const std::optional<FramePair>& pair = result.firstDifference) {
    json["first_difference"] = {{"footage_frame", pair->footageFrame},
                                {"frame", pair->runFrame},
                                {"pixels", pair->mismatch.pixels},
                                {"x", pair->mismatch.x},
                                {"y", pair->mismatch.y}};
  }
  for (const auto& [key, slips] : {std::pair("slips", &result.slips), {"edits", &result.edits}}) {
    for (const Slip& slip : *slips) {
      json[key].push_back(
          {{"footage_frame", slip.footageFrame}, {"frame", slip.runFrame}, {"ahead", slip.frames}});
    }
  }
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace qixlab
