#include "frontend/setup/slot_setup.h"

#include "core/helix/roms.h"
#include "core/io/files.h"

namespace qixlab {

SlotSetup loadSetupThroughSlot(const SetupOptions& options, const std::string& path) {
  SaveSlot slot = decodeSlot(readFile(path, kSlotFileLimit), path);
  Setup setup = loadSetup(options);
  const Program* helix = findHelix(slot.state.romChecksum);
  if (helix != nullptr && options.programName().empty() && options.fill.empty()) setup.program = *helix;
  if (setup.program.roms().checksum() != slot.state.romChecksum && options.source.empty() &&
      options.fill.empty())
    throw InputError(path, "saved with other ROMs; give the --roms, --source or --fill that was played");
  setup.inputs.emplace_back(path);
  setup.replay = std::move(slot.played);
  setup.nvram = setup.replay.nvram.value_or(Nvram{});
  setup.timing = slot.state.board.timing;
  setup.timingIsGiven = true;
  if (const std::optional<FillChoice> fill = setup.fill) setup.chooseFill(*fill);
  return {std::move(setup), std::make_shared<const BoardState>(slot.state.board)};
}

}  // namespace qixlab
