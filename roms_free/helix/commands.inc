; Commands from the data CPU to the video CPU. The sender stores the arguments, then the number,
; and raises the video CPU's FIRQ. The video CPU raises the data CPU's when it has finished.

command                 equ     GAME_SHARED
command_arguments       equ     GAME_SHARED+1

COMMAND_NEW_FIELD       equ     0
COMMAND_SET_FILL        equ     1       ; strategy; a new field must follow
COMMAND_SELECT_FILL     equ     2       ; strategy, which adopts the field
COMMAND_DRAW_LINE       equ     3       ; from and to points; only open pixels are drawn
COMMAND_CAPTURE         equ     4       ; line_start, qix_count, qix_points, fill_pen, fill_pace
