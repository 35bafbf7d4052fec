; Deciding at the price of the easier side, without knowing which that is.

FIRST_ALLOWANCE equ     16              ; doors
OUT_OF_DOORS    equ     $FF             ; as walk_stopped

;@class decide
; A whole capture that needs no list: flood the two sides invisibly in turn, each for an allowance of
; doors that doubles, until one ends or meets the Qix. Then paint the side without one. This is the
; strategy `alternate`, and what `polygon` does once it has lost its boundary.
; Clobbers D, X, Y, U and FILL_WORK.
fill_by_alternating
        jsr     line_sides
        pshs    x,u
        clr     <qix_met
        ldd     #FIRST_ALLOWANCE*DOOR_BYTES
        std     <side_allowance
round@  bsr     try_side
        bne     judge@
        bsr     try_side
        bne     judge@
        asl     <side_allowance+1
        rol     <side_allowance
        bra     round@
judge@  jsr     judge_side
        puls    d,x
        beq     paint@
        bcs     done@
        tfr     x,d
paint@  jmp     paint_region
done@   rts

; Flood a side until it has stacked its allowance of doors, or met every Qix that the other side did
; not. A door costs much the same whether it is entered or still waits.
; In:  a cell of the side above the return address, and one of the other above that;
;      qix_met = those met in the other
; Out: qix_met; Z clear if that decides the capture, or else the two cells exchanged.
try_side
        lda     <qix_met
        sta     <qix_met_before
        clr     <qix_met
        ldd     #FILL_WORK_END
        subd    <side_allowance
        std     <side_stack_limit
        ldd     2,s
        ldx     #visit@
        jsr     walk_region
        lda     <walk_stopped
        cmpa    #OUT_OF_DOORS
        bne     done@
        ldx     2,s
        ldu     4,s
        stu     2,s
        stx     4,s
        clra
done@   rts
visit@  jsr     meet_qix
        lda     <qix_met
        ora     <qix_met_before
        cmpa    #BOTH_QIX
        beq     stop@
        ldx     <side_stack_limit
        leax    DOOR_BYTES,x
        stx     <side_stack_limit
        cmpu    <side_stack_limit
        bhi     done@
        lda     #OUT_OF_DOORS
stop@   sta     <walk_stopped
        rts
