// A profile for people to read, with the `top` dearest routines and lines.
#pragma once

#include "frontend/profile/baseline.h"

namespace qixlab {

std::string textReport(const ProfileResult& result, size_t top, const BaselineComparison* baseline);
std::string htmlReport(const ProfileResult& result, size_t top, const BaselineComparison* baseline);

}  // namespace qixlab
