// The Qix board. ROMs, NVRAM, the timing, RAM at power-on and the controls fix every frame and sample.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/board/controls.h"
#include "core/board/frame_log.h"
#include "core/board/mixer.h"
#include "core/board/power_on_ram.h"
#include "core/board/rom_set.h"
#include "core/board/state.h"
#include "video/picture.h"

namespace qixlab {

class Speculation;
struct Hardware;

class Board {
 public:
  explicit Board(const RomSet& roms, Timing timing = Timing::Mame, const Nvram& nvram = {},
                 PowerOnRam ram = {});
  Board(const Board& other);
  Board(Board&& other) noexcept;
  Board& operator=(const Board& other);
  Board& operator=(Board&& other) noexcept;
  ~Board();

  // Runs to the end of the next picture with `controls` held. With a log, records the frame in it, in the
  // detail that the log asks for; reusing one log saves allocating.
  void runFrame(Controls controls = 0, FrameLog* log = nullptr);

  // The same, but stops once the cycle `stop` has been run, if the frame lasts longer. True if the frame
  // ended. The next call of either goes on from there, with the frame's controls, and adds to the same log.
  bool runUntil(Cycles stop, Controls controls = 0, FrameLog* log = nullptr);

  // The last frame's output.
  const Picture& picture() const;
  std::span<const StereoSample> sound() const;
  // The parts of the picture that the last frame drew. The rest is as it was before that frame.
  const PictureParts& redrawn() const;

  const BoardState& state() const;
  // Continues from a state of the same ROMs. Until the next frame, the picture shows video RAM as it stands.
  // States and sound then follow exactly, and so do pictures, with one exception: what MAME shows of older
  // pictures when a program resizes the raster is not in the state (see docs/accuracy.md).
  void restore(const BoardState& state);

  const RomSet& roms() const;

  // RAM or ROM as a CPU would read it now, without side effects. Devices give 0.
  uint8_t peek(CpuId cpu, uint16_t address) const;

  // The first few places where an undocumented opcode ran, each once.
  const std::vector<UndocumentedOpcode>& undocumentedOpcodes() const;

 private:
  std::unique_ptr<Hardware> hardware_;
  std::unique_ptr<Speculation> speculation_;
};

}  // namespace qixlab
