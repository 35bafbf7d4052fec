// What the recorder and the reader share in running FFmpeg.
#pragma once

#include <filesystem>
#include <string>

#include "frontend/system/process.h"

namespace qixlab {

// For the rest of the run, in place of the one on PATH: the program, or its folder.
void chooseFfmpeg(const std::filesystem::path& path);

// The path of `ffmpeg` or `ffprobe`. Without it, the error says that `file` needs it.
std::string ffmpegProgram(const std::string& program, const std::string& file);

// A path as an argument that FFmpeg cannot take for an option or a protocol.
std::string ffmpegFile(const std::filesystem::path& path);

// The line of its messages that is likeliest to say why it failed, without "[part @ address]" in front.
std::string ffmpegComplaint(const Process& process);

}  // namespace qixlab
