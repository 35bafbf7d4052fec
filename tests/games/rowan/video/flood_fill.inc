; Method 2. Mark every cell that the Qix can reach, a row's run at a time. Then sweep the field from right to left,
; painting the open cells that have no mark and taking the marks away. The line turns white last.
; A cell is the pixel in the middle of a square of the grid.
;@class decide

fill    ldu     #SEEDS_END
        ldx     qix_cell
        pshu    x
seed@   pulu    x
        PEEK
        bita    #MARK
        bne     >
        bsr     mark_run
!       cmpu    #SEEDS_END
        bne     seed@
        jsr     sweep
        jmp     seal_line

; Stack the cell beyond the gap at point X, if that gap is the first of an opening and the cell has no mark.
; The arguments are the way to the cell, and a byte that says whether the last gap was open.
LOOK    macro
        PEEK
        anda    #OPEN
        cmpa    <\2
        beq     same@
        sta     <\2
        beq     same@
        leax    \1,x
        PEEK
        bita    #MARK
        bne     marked@
        pshu    x
marked@ leax    -(\1),x
same@
        endm

; Mark the run that holds cell X, and stack a seed on U for each run that opens from it.
mark_run
        leax    COLUMN,x
!       leax    -2*COLUMN,x
        PEEK
        bita    #OPEN
        bne     <
        clr     <open_above
        clr     <open_below
cell@   leax    COLUMN,x
        PEEK
        anda    #GROUND
        ora     #MARK
        sta     PIXEL
        leax    1,x
        LOOK    1,open_above
        leax    -2,x
        LOOK    -1,open_below
        leax    COLUMN+1,x
        PEEK
        bita    #OPEN
        bne     cell@
        rts

;@class paint
sweep   jsr     choose_paint
        ldd     #1
        std     <stride
        ldd     #COLUMN
        std     <sidestep
        ldx     #(FIELD_RIGHT-1)*COLUMN+FIELD_BOTTOM+1
column@ leay    FIELD_TOP-FIELD_BOTTOM,x
        pshs    y
cell@   PEEK
        bita    #OPEN
        beq     next@
        bita    #MARK
        beq     paint@
        anda    #GROUND
        sta     PIXEL
next@   leax    2,x
        cmpx    ,s
        bne     cell@
        leas    2,s
        leax    -2*COLUMN-(FIELD_TOP-FIELD_BOTTOM),x
        cmpx    #FIELD_LEFT*COLUMN
        bhi     column@
        rts
paint@  bsr     paint_run
        bra     next@

; Paint upwards from cell X to the wall. Out: X = the last cell.
paint_run
        leay    ,x
        ldb     #-1
        leax    -1,x
!       addb    #2
        leax    2,x
        PEEK
        bita    #OPEN
        bne     <
        leax    ,y
        jsr     stripe
        decb
        abx
        rts
