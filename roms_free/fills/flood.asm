; flood: flood from the Qix with a temporary pen, then sweep the whole field. Open becomes filled
; and temporary becomes open. The temporary pen is MARK_BIT, on cells only.

sweep_mark      equ     FILL_DIRECT+0   ; the MARK_BIT of the cells to fill
sweep_keeper    equ     FILL_DIRECT+1

flip_cell macro
        lda     \1,x
        eora    #MARK_BIT
        sta     \1,x
        endm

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

; The sweep's routine for the Qix's side: back from temporary to open.
unmark_run
        jsr     find_ceiling
; A walk's routine: flip the marks of the run's cells, eight at a time at 6.5 cycles a pixel.
; Out: B = run_ceiling.  Clobbers A, X.
flip_run
        ldd     <run_column
        incb
        map_point
        ldb     <run_ceiling
        subb    <run_floor
        bra     test@
eight@  flip_cell
        flip_cell 2
        flip_cell 4
        flip_cell 6
        flip_cell 8
        flip_cell 10
        flip_cell 12
        flip_cell 14
        leax    16,x
test@   subb    #16
        bhs     eight@
        addb    #16
        beq     done@
one@    lda     ,x
        eora    #MARK_BIT
        sta     ,x++
        subb    #2
        bne     one@
done@   ldb     <run_ceiling
        rts
