; smaller: count both sides by invisible floods and fill the smaller. This is WRONG when the Qix
; is in it. The Qix decides only a split or a tie.

side_pixels     equ     FILL_DIRECT+0
side_enough     equ     FILL_DIRECT+2   ; a count past this can stop: the side is the larger

;@class decide
smaller_capture
        jsr     line_sides
        pshs    x,u
        ldd     #$FFFF
        bsr     count_side
        jsr     judge_side
        bcs     split@
        pshs    cc
        ldx     3,s
        ldd     <side_pixels
        bsr     count_side
        puls    a                       ; the first side's flags
        ldx     <side_pixels
        cmpx    <side_enough
        bhi     first@
        blo     second@
        bita    #4                      ; Z: it holds no Qix
        bne     first@
second@ puls    x
        puls    d
        jmp     paint_region
first@  puls    d,x
        jmp     paint_region
split@  puls    d,x,pc

; In:  X = a cell of the side, D = the count to stop after
; Out: side_pixels, qix_met.  Clobbers D, X, Y, U.
count_side
        std     <side_enough
        ldd     #0
        std     <side_pixels
        sta     <qix_met
        tfr     x,d
        ldx     #visit@
        jmp     walk_region
visit@  jsr     meet_qix
;@class decide count
        ldx     <side_pixels
        ldb     <run_ceiling
        subb    <run_floor
        decb
        abx
        lda     <door_column
        beq     total@
        ldb     <door_ceiling
        subb    <door_floor
        decb
        abx
total@  stx     <side_pixels
        cmpx    <side_enough
        bls     done@
        inc     <walk_stopped
done@   rts
