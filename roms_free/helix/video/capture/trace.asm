; Following the wall round an open region, anticlockwise, so with the open side on the left.

;@class decide
; A step in each heading: right, up, left, down. The entry after a heading is its left turn.
trace_steps
        fdb     $0100,$0001,-$0100,-$0001,$0100

; Go straight down from a cell to a wall, and call a routine for each straight piece of that
; boundary. It gets segment_from and segment_to, and may clobber D, X, Y and U.
; In:  D = an open cell, X = the routine.  Clobbers D, X, Y, U.
; 10 cycles a pixel of wall up and down, 26 across.
trace_boundary
        stx     <trace_visitor
        deca
        sta     <segment_to
        inca
        incb
        map_point
        lda     #SOLID_BIT
down@   bita    ,--x
        beq     down@
        tfr     x,d
        stb     <segment_to+1
        clr     <trace_heading
        bsr     follow_wall
        std     <trace_origin
        lda     <trace_heading          ; a line that ends on its own start makes a corner that is
        sta     <trace_origin+2         ; passed twice, so the heading must match too
piece@  bsr     follow_wall
        jsr     [trace_visitor]
        ldx     <segment_to
        cmpx    <trace_origin
        bne     piece@
        lda     <trace_heading
        cmpa    <trace_origin+2
        bne     piece@
        rts

; Move from segment_to to the next corner, and turn there.
; Out: segment_from, D = segment_to, trace_heading.  Clobbers X, Y, U.
follow_wall
        ldy     #trace_steps
        ldb     <trace_heading
        leay    b,y
        ldd     <segment_to
        std     <segment_from
        tst     1,y
        beq     latched@
        bmi     down@
        cmpa    #$80                    ; the window cannot hold columns 127 and 128 at once
        beq     latched@
        map_point
        leau    2-$100,x                ; U looks to the left, X ahead
        leax    3,x
        lda     #SOLID_BIT
rise@   bita    ,u++
        bne     risen@
        bita    ,x++
        bne     rise@
risen@  leax    -2,u
        bra     vertical@
down@   map_point
        leau    $100,x
        leax    -1,x
        lda     #SOLID_BIT
fall@   bita    ,--u
        bne     fallen@
        bita    ,--x
        bne     fall@
fallen@ leax    ,u
vertical@
        tfr     x,d
        stb     <segment_to+1
        lda     ,x
        bra     turn@
latched@
        ldx     <segment_to
        ldd     ,y
        leau    d,x                     ; U looks ahead, X to the left
        addd    ,y
        std     <trace_stride
        ldd     2,y
        leax    d,x
step@   ldd     <trace_stride
        leax    d,x
        leau    d,u
        lda     #SOLID_BIT
        stx     LATCH
        bita    PIXEL
        bne     corner@
        stu     LATCH
        bita    PIXEL
        bne     step@
corner@ tfr     u,d
        subd    ,y
        std     <segment_to
        stx     LATCH
        lda     PIXEL
turn@   ldb     #2                      ; A = the pixel to the left: follow a wall there, or go right
        bita    #SOLID_BIT
        bne     head@
        negb
head@   addb    <trace_heading
        andb    #6
        stb     <trace_heading
        ldd     <segment_to
        rts

; Out: A and B = the segment's left and right columns; Z set if it is vertical.
segment_columns
        lda     <segment_from
        ldb     <segment_to
        cmpa    <segment_to
        bls     done@
        exg     a,b
done@   rts

; Flip a Qix's bit in qix_met if the segment passes below it. After a whole boundary, the bits
; left set are those of the Qix inside.
; In:  A and B = the left and right columns of a horizontal segment.  Clobbers nothing.
cross_qix
        pshs    d
        cmpa    <qix_points
        bhi     second@
        cmpb    <qix_points
        blo     second@
        ldb     <segment_to+1
        cmpb    <qix_points+1
        bhi     second@
        ldb     #1
        bsr     flip@
second@ cmpa    <qix_points+2
        bhi     done@
        ldb     1,s
        cmpb    <qix_points+2
        blo     done@
        ldb     <segment_to+1
        cmpb    <qix_points+3
        bhi     done@
        ldb     #2
        bsr     flip@
done@   puls    d,pc
flip@   eorb    <qix_met
        stb     <qix_met
        rts

; Trace round the region that holds cell D.
; Out: side_left, side_right, qix_met, and the flags of judge_side.  Clobbers D, X, Y, U.
measure_side
        sta     <side_left
        sta     <side_right
        clr     <qix_met
        ldx     #visit@
        jsr     trace_boundary
        jmp     judge_side
visit@  bsr     segment_columns
        beq     done@
        cmpa    <side_left
        bhs     right@
        sta     <side_left
right@  cmpb    <side_right
        bls     cross_qix
        stb     <side_right
        bra     cross_qix
done@   rts

; A whole capture that needs no list, for a strategy whose own list is full: trace round one
; side to see who is in it, then flood the side without a Qix. Clobbers D, X, Y, U and FILL_WORK.
fill_by_tracing
        jsr     line_sides
        pshs    x,u
        ldd     ,s
        bsr     measure_side
        puls    d,x
        beq     paint@
        bcs     done@
        tfr     x,d
paint@  jmp     paint_region
done@   rts
