; palette: flood, with the palette doing the replacing. Marked and unmarked cells both look open
; and trade roles at each capture, so the sweep never rewrites the Qix's side.

open_mark       equ     FILL_DIRECT+3   ; the MARK_BIT of every open cell, between captures

;@class decide
palette_capture
        lda     <open_mark
        sta     <sweep_mark
        eora    #MARK_BIT
        sta     <open_mark
        ldx     #find_ceiling
        jmp     flood_and_sweep

;@class other
palette_adopt
        clr     <open_mark
        rts
