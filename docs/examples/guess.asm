; guess: fill the side that the line bends towards, and hope that the Qix is not in it.

user_capture
        jsr     line_sides              ; X = a cell of the likelier side
        tfr     x,d
        jmp     paint_region
