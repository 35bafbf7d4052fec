; Method 1. Walk round the side on the line's left, and let the data CPU say whether the Qix is in it.
; Walk round the side that has no Qix, marking its upright edges. Then paint between pairs of marks, row by row from the top.
;@class decide

fill    jsr     seal_line
        lda     #TURN_LEFT
        sta     <hand
        clr     <edge_flag
        bsr     walk_outline
        tst     holds_qix
        beq     >
        neg     <hand
!       lda     #MARK
        sta     <edge_flag
        bsr     walk_outline
;@class paint
        jsr     choose_paint
        ldd     #COLUMN
        std     <stride
        ldd     #-1
        std     <sidestep
        ldb     box_top
        decb
!       bsr     paint_row
        subb    #2
        cmpb    box_bottom
        bhi     <
        rts

;@class decide
; Walk round the side of the line at `hand`, sending each corner to the data CPU, and wait for its verdict.
walk_outline
        ldx     <line_start
        leay    ,x
        lda     #JOB_OUTLINE
        jsr     post_job
        ldb     <line_heading
        stb     <leg_heading
        subb    <hand           ; so that the first turn tried is the line itself
step@   leay    ,x
        jsr     steer
        cmpb    <leg_heading
        beq     >
        stb     <leg_heading
        lda     #JOB_CORNER
        jsr     post_job
!       bitb    #RIGHT
        bne     next@
        tst     <edge_flag
        beq     next@
        pshs    b,x
        leax    ,y
        jsr     ahead
        ora     <edge_flag
        sta     PIXEL
        puls    b,x
next@   cmpx    <line_start
        bne     step@
        leay    ,x
        lda     #JOB_CORNER
        jsr     post_job
        jmp     await_job

; Cross the box on odd row B, taking the marks away. Keeps B.
paint_row
        lda     box_left
        pshs    d
        clr     <span_start
edge@   ldx     ,s
        PEEK
        bita    #MARK
        beq     next@
        lda     #WALL
        sta     PIXEL
        tst     <span_start
        bne     leave@
        leax    COLUMN,x
        stx     <span_start
        bra     next@
;@class paint
leave@  ldx     <span_start
        ldb     ,s
        subb    <span_start
        jsr     stripe
        clr     <span_start
;@class decide
next@   lda     ,s
        adda    #2
        sta     ,s
        cmpa    box_right
        bls     edge@
        puls    d,pc
