// The annotation ;@allow, by which a source says that what looks like a fault is meant.
#pragma once

#include <vector>

#include "core/check/fault.h"
#include "core/run/labels.h"

namespace qixlab::check {

// By address. Throws InputError for an annotation that names no kind of fault.
std::vector<FaultKinds> readAllowances(const Assembly& assembly, const Labels& labels);

}  // namespace qixlab::check
