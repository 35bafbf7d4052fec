// The routines that a study saw the fill run, and a symbol file that names them.
#pragma once

#include "core/formats/symbol_file.h"
#include "core/study/study.h"

namespace qixlab {

// Summed over all captures, the dearest first.
std::vector<FillAccount::Routine> fillRoutinesOf(const Study& study);

// What most of its cycles went on.
Activity mainPartOf(const FillAccount::Routine& routine);
// Such as video_paint_EA24.
std::string nameOf(const FillAccount::Routine& routine);

// It marks no captures and no waiting, so that `profile` goes on finding those as the study did.
SymbolFile symbolsOf(const Study& study, const RomSet& roms);

}  // namespace qixlab
