; The game's variables on the video CPU. None outlives a command.

                org     GAME_DIRECT
line_from       rmb     2
line_to         rmb     2
line_colour     rmb     1
line_major      rmb     1
line_minor      rmb     1
line_octant     rmb     1
walk_x          rmb     1
walk_y          rmb     1
walk_bounces    rmb     1
sprites_left    rmb     1
sensed_cells    rmb     1
sensed_walls    rmb     1
brush_point     rmb     2
brush_width     rmb     1
brush_height    rmb     1
brush_pen       rmb     1
text_left       rmb     1
logo_scale      rmb     1
logo_bits       rmb     2
stash_point     rmb     2
stash_column    rmb     1
cell_below      rmb     1
cell_edges      rmb     1

undo_log_end    equ     FILL_WORK_END           ; a stack of the pens and points under a new Qix line
column_codes    equ     FILL_WORK               ; 100 bytes each, while fields are exchanged
column_left     equ     FILL_WORK+100
