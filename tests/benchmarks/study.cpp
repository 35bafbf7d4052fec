// A whole study, with every output, must take under a minute and 300 MB.
#include "core/io/temporary_folder.h"
#include "tests/benchmarks/host_cost.h"

int main() try {
  using namespace qixlab;
  const TemporaryFolder folder;
  const std::vector<std::vector<std::string>> games{{"--source", QIXLAB_SOURCE_DIR "/tests/games/birch"},
                                                    {"--source", QIXLAB_SOURCE_DIR "/tests/games/rowan"},
                                                    {"--fill", "polygon"},
                                                    {"--fill", "flood"}};
  bool met = true;
  for (const std::vector<std::string>& game : games) {
    const HostCost cost =
        costOfQixlab({"study", game[0], game[1], "--html", (folder.path() / "study.html").string()});
    fmt::print("study of {:<8} {:5.1f} s {:4.0f} MB\n", std::filesystem::path(game[1]).filename().string(),
               cost.seconds, cost.peakMegabytes);
    met = met && cost.seconds < 60 && cost.peakMegabytes < 300;
  }
  return met ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 2;
}
