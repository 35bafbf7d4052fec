# The headers that are installed. Any other is private. docs/api.md names the ones to start from.
set(qixlab_public_headers
    core/board/address_map.h core/board/board.h core/board/controls.h core/board/frame_log.h core/board/hardware.h
    core/board/mixer.h core/board/pia.h core/board/processor.h core/board/processor_bus.h
    core/board/rom_set.h core/board/rules.h core/board/scheduler.h core/board/shared_ram_habits.h
    core/board/shared_write_queue.h
    core/board/sound_board.h core/board/state.h core/board/timing.h core/board/undocumented_log.h
    core/diagnostics/diagnostics.h core/diagnostics/random_program.h
    core/formats/archive.h core/formats/chip_lists.h core/formats/debug_file.h core/formats/inp.h
    core/formats/nvram.h core/formats/png.h core/formats/replay.h core/formats/rom_export.h core/formats/rom_files.h
    core/formats/rom_loader.h core/formats/save_slot.h core/formats/save_state.h core/formats/wav.h
    core/helix/bench_rom.h core/helix/bench_run.h core/helix/capture_interface.h core/helix/capture_judge.h
    core/helix/capture_list.h core/helix/capture_meter.h core/helix/field.h core/helix/fill_guard.h
    core/helix/own_fill.h core/helix/played_captures.h core/helix/profiler.h core/helix/quadtree_view.h
    core/helix/random_captures.h core/helix/reference_fill.h core/helix/roms.h core/helix/settings.h
    core/helix/setup.h core/helix/strategies.h
    core/io/file_clashes.h core/io/files.h core/io/leftovers.h core/io/word_lines.h
    core/profile/activity.h core/profile/annotated_code.h core/profile/budget_meter.h core/profile/capture.h
    core/profile/capture_record.h core/profile/fill_finder.h core/profile/hot_spots.h core/profile/loop_analysis.h
    core/profile/routine_profile.h core/profile/source_map.h core/profile/timeline.h core/profile/video_mirror.h
    core/profile/wait_finder.h
    core/run/observer.h core/run/program.h core/run/runner.h
    cpu_model/arithmetic.h cpu_model/flags.h
    cpu_model/assembler/assembler.h cpu_model/assembler/assembly.h cpu_model/assembler/cursor.h
    cpu_model/assembler/data_directives.h cpu_model/assembler/emitter.h cpu_model/assembler/encoder.h
    cpu_model/assembler/expression.h cpu_model/assembler/output.h cpu_model/assembler/source_stack.h
    cpu_model/assembler/symbol_table.h
    cpu_model/disassembler.h
    cpu_model/m6802/cpu.h cpu_model/m6802/dispatch.h cpu_model/m6802/state.h
    cpu_model/m6809/addressing.h cpu_model/m6809/control_flow.h cpu_model/m6809/cpu.h cpu_model/m6809/dispatch.h
    cpu_model/m6809/instructions.h cpu_model/m6809/operands.h cpu_model/m6809/prefixes.h cpu_model/m6809/state.h
    cpu_model/opcodes/decoded_code.h cpu_model/opcodes/host_branch.h cpu_model/opcodes/opcodes.h
    roms_free/free_roms.h roms_free/helix_layout.h
    video/crtc.h video/display.h video/mame_bitmaps.h video/palette.h video/picture.h video/state.h)

# A released path that has moved, and the headers that now have its names.
set(qixlab_moved_headers
    "core/board/chip_lists.h core/formats/chip_lists.h"
    "core/board/inp.h core/formats/inp.h"
    "core/board/nvram.h core/formats/nvram.h"
    "core/board/replay.h core/formats/replay.h"
    "core/board/rom_files.h core/formats/rom_files.h"
    "core/board/rom_loader.h core/formats/rom_loader.h core/formats/rom_export.h"
    "core/board/save_state.h core/formats/save_state.h"
    "core/io/png.h core/formats/png.h"
    "core/io/wav.h core/formats/wav.h"
    "core/profile/bench_rom.h core/helix/bench_rom.h"
    "core/profile/bench_run.h core/helix/bench_run.h"
    "core/profile/capture_interface.h core/helix/capture_interface.h"
    "core/profile/capture_judge.h core/helix/capture_judge.h"
    "core/profile/capture_list.h core/helix/capture_list.h"
    "core/profile/capture_meter.h core/helix/capture_meter.h"
    "core/profile/code_map.h core/profile/annotated_code.h core/helix/roms.h"
    "core/profile/field.h core/helix/field.h"
    "core/profile/fill_guard.h core/helix/fill_guard.h"
    "core/profile/own_fill.h core/helix/own_fill.h"
    "core/profile/played_captures.h core/helix/played_captures.h"
    "core/profile/profiler.h core/helix/profiler.h core/helix/roms.h"
    "core/profile/quadtree_view.h core/helix/quadtree_view.h"
    "core/profile/random_captures.h core/helix/random_captures.h"
    "core/profile/reference_fill.h core/helix/reference_fill.h"
    "core/profile/strategies.h core/helix/strategies.h")

set(qixlab_forwarding_folder ${PROJECT_BINARY_DIR}/forwarding)
foreach(move ${qixlab_moved_headers})
  separate_arguments(paths UNIX_COMMAND ${move})
  list(POP_FRONT paths old_path)
  list(TRANSFORM paths REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN paths "" includes)
  file(CONFIGURE OUTPUT ${qixlab_forwarding_folder}/${old_path} CONTENT "#pragma once\n\n${includes}")
endforeach()
target_include_directories(qixlab_core INTERFACE $<BUILD_INTERFACE:${qixlab_forwarding_folder}>)
