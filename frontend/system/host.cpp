#include "frontend/system/host.h"

#include <uv.h>

#include <array>

namespace qixlab {

bool isTerminal(std::FILE* stream) { return uv_guess_handle(fileno(stream)) == UV_TTY; }

std::filesystem::path ownProgram() {
  std::array<char, 1 << 15> path{};
  size_t size = path.size();
  if (const int error = uv_exepath(path.data(), &size))
    throw std::runtime_error(std::string("cannot find this program's own file: ") + uv_strerror(error));
  return path.data();
}

}  // namespace qixlab
