#pragma once

#include <random>
#include <vector>

namespace qixlab {

// The standard distributions differ between libraries, and a seed must mean the same footage everywhere.
class RecipeDice {
 public:
  explicit RecipeDice(unsigned seed) : engine_(seed) {}

  int whole(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1)); }
  double real(double least, double most) { return least + (most - least) * whole(0, 1000) / 1000; }
  bool oneIn(int count) { return whole(1, count) == 1; }
  int among(const std::vector<int>& values) { return values[whole(0, static_cast<int>(values.size()) - 1)]; }

 private:
  std::mt19937 engine_;
};

}  // namespace qixlab
