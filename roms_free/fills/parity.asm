; parity: Mix's method. Go straight from the Qix to a wall and trace that boundary all round. Scan
; only the odd columns, along which no edge lies, flipping in and out at each traced wall. An even
; column is its neighbour, except where it is wall. One pass and no stack.

parity_inside   equ     FILL_DIRECT+0

;@class decide
parity_capture
        ldd     #FIELD_LEFT*256+FIELD_RIGHT
        std     <side_left
; The method, over the columns between side_left and side_right.
parity_between
        clr     <qix_met
        ldd     <qix_points
        ldx     #mark_segment
        jsr     trace_boundary
        jsr     judge_side
        bcs     unmark_boundary
        lda     <side_left
        inca
column@ sta     <run_column
        clr     <parity_inside
        ldb     #FIELD_BOTTOM
run@    jsr     next_run                ; no traced wall lies between two filled cells
        beq     next@
        lda     -1,x
        bita    #MARK_BIT
        beq     ceiling@
        eora    #MARK_BIT
        sta     -1,x
        com     <parity_inside
ceiling@
        jsr     find_ceiling
        lda     -2,x
        bita    #MARK_BIT
        beq     outside@
        eora    #MARK_BIT
        sta     -2,x
        com     <parity_inside
        beq     run@                    ; the run was inside
outside@
        jsr     paint_run
        ldb     <run_ceiling
        bra     run@
next@   lda     <run_column
        adda    #2
        cmpa    <side_right
        blo     column@
        rts

; After a split there is no scan to clear the marks, so flip them back.
unmark_boundary
        ldd     <qix_points
        ldx     #mark_segment
        jmp     trace_boundary

; A trace's routine: flip the mark of each wall pixel that the scan will cross.
mark_segment
        jsr     segment_columns
        beq     done@
        jsr     cross_qix
        cmpa    <side_left
        bhs     right@
        lda     <side_left
right@  cmpb    <side_right
        bls     clipped@
        ldb     <side_right
clipped@
        pshs    b
        ldb     <segment_to+1
        stb     LATCH_ROW
        inca
        bra     test@
pixel@  sta     LATCH_COLUMN
        ldb     PIXEL
        eorb    #MARK_BIT
        stb     PIXEL
        adda    #2
test@   cmpa    ,s
        blo     pixel@
        leas    1,s
done@   rts
