; The game's variables on the video CPU. None outlives a command.

line_from       equ     GAME_DIRECT+0           ; 2 bytes
line_to         equ     GAME_DIRECT+2           ; 2
line_colour     equ     GAME_DIRECT+4
line_major      equ     GAME_DIRECT+5
line_minor      equ     GAME_DIRECT+6
line_octant     equ     GAME_DIRECT+7
walk_x          equ     GAME_DIRECT+8
walk_y          equ     GAME_DIRECT+9
walk_bounces    equ     GAME_DIRECT+10
sprite_origin   equ     GAME_DIRECT+11          ; 2
sprite_colour   equ     GAME_DIRECT+13
sprites_left    equ     GAME_DIRECT+14
sensed_cells    equ     GAME_DIRECT+15
sensed_walls    equ     GAME_DIRECT+16
brush_point     equ     GAME_DIRECT+18          ; 2
brush_width     equ     GAME_DIRECT+20
brush_height    equ     GAME_DIRECT+21
brush_pen       equ     GAME_DIRECT+22
text_left       equ     GAME_DIRECT+23
text_style      equ     GAME_DIRECT+24
logo_scale      equ     GAME_DIRECT+25
logo_bits       equ     GAME_DIRECT+26          ; 2
stash_point     equ     GAME_DIRECT+28          ; 2
stash_column    equ     GAME_DIRECT+30
cell_below      equ     GAME_DIRECT+31
cell_edges      equ     GAME_DIRECT+32

undo_log        equ     FILL_WORK               ; the pens under a Qix line being drawn
column_codes    equ     FILL_WORK               ; 100 bytes each, while fields are exchanged
column_left     equ     FILL_WORK+100
