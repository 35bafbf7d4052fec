; flood: flood from the Qix with a temporary pen, then sweep the whole field. Open becomes filled
; and temporary becomes open. The temporary pen is MARK_BIT, on cells only.

sweep_mark      equ     FILL_DIRECT+0   ; the MARK_BIT of the cells to fill
sweep_keeper    equ     FILL_DIRECT+1

;@class decide
flood_capture
        clr     <sweep_mark
        ldx     #unmark_run
; Flip the marks of the Qix's side, then fill every run that still has sweep_mark.
; In:  sweep_mark; X = a routine that passes over a run of the Qix's side. It is given X = the
;      run's first cell in the window, and returns B = the run's ceiling.
flood_and_sweep
        stx     <sweep_keeper
        ldd     <qix_points
        ldx     #flip_run
        jsr     walk_region
        ldd     <qix_points+2
        std     LATCH
        lda     PIXEL
        anda    #MARK_BIT
        cmpa    <sweep_mark
        bne     sweep@
        inc     <qix_split
        rts
sweep@  lda     #FIELD_LEFT+1
column@ sta     <run_column
        ldb     #FIELD_BOTTOM
run@    jsr     next_run
        beq     next@
        lda     ,x
        anda    #MARK_BIT
        cmpa    <sweep_mark
        beq     fill@
        jsr     [sweep_keeper]
        bra     run@
fill@   jsr     find_ceiling
        jsr     paint_run
        ldb     <run_ceiling
        bra     run@
next@   lda     <run_column
        adda    #2
        cmpa    #FIELD_RIGHT
        blo     column@
        rts

; A walk's routine: flip the marks of the run's cells.
flip_run
        ldd     <run_column
        incb
        map_point
; Flip the marks from cell X up to the ceiling. 9.5 cycles a pixel.
; Out: B = the ceiling.  Clobbers A, X.
unmark_run
cell@   ldd     ,x
        eora    #MARK_BIT
        sta     ,x++
        bitb    #SOLID_BIT
        beq     cell@
        tfr     x,d
        decb
        rts
