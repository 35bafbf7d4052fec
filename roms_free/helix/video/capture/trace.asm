; Following the wall round an open region, anticlockwise, so with the open side on the left.

;@class decide
; Go straight down from a cell to a wall, and call a routine for each straight piece of that
; boundary. It gets segment_from and segment_to, and may clobber D, X, Y and U.
; In:  D = an open cell, X = the routine.  Clobbers D, X, Y, U.
; 10 cycles a pixel of wall up and down, 21 across.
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
        jsr     follow_wall
        bsr     stop_tracing
piece@  jsr     follow_wall
        jsr     [trace_visitor]
        ldx     <segment_to
        cmpx    <trace_origin
        bne     piece@
        lda     <trace_heading
        cmpa    <trace_origin+2
        bne     piece@
        rts

; End the trace when it is at this corner, which for a trace's routine is at once. A line that ends
; on its own start makes a corner that is passed twice, so the heading must match too. Clobbers D.
stop_tracing
        ldd     <segment_to
        std     <trace_origin
        lda     <trace_heading
        sta     <trace_origin+2
        rts

; Follow a wall through the latch.
; In:  D = a grid point; \1 = a step ahead, \2 = a step to the left
; Out: segment_to = the next corner, A = the pixel to its left.  Clobbers X, Y, U.
follow_latched macro
        tfr     d,x
        leau    \1,x                    ; U looks ahead, X to the left
        leax    \2,x
        ldy     #PIXEL
        lda     #SOLID_BIT
step@   leax    2*\1,x
        stx     LATCH-PIXEL,y
        bita    ,y
        bne     corner@
        leau    2*\1,u
        stu     LATCH-PIXEL,y
        bita    ,y
        bne     step@
        stx     LATCH-PIXEL,y
corner@ lda     ,y
        leax    -(\2),x
        stx     <segment_to
        endm

; Move from segment_to to the next corner, and turn there.
; Out: segment_from, D = segment_to, trace_heading.  Clobbers X, Y, U.
follow_wall
        ldd     <segment_to
        std     <segment_from
        ldx     #headings@
        ldb     <trace_heading
        abx
        ldb     <segment_to+1
        jmp     [,x]
headings@
        fdb     right@,up@,left@,down@
right@  follow_latched $100,1
        jmp     turn@
left@   follow_latched -$100,-1
        jmp     turn@
middle@ follow_latched 1,-$100
        bra     turn@
up@     cmpa    #$80                    ; the window cannot hold columns 127 and 128 at once
        beq     middle@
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
        bne     measure_segment
        rts

; Stretch side_left and side_right to a horizontal segment, then cross_qix.
; In:  A and B = its left and right columns.  Clobbers nothing.
measure_segment
        cmpa    <side_left
        bhs     right@
        sta     <side_left
right@  cmpb    <side_right
        bls     cross_qix
        stb     <side_right
        bra     cross_qix

; A whole capture that needs no list: trace round one side to see who is in it, then flood the side
; without a Qix. This is the strategy `trace`, and what `quadtree` falls back on when its list is full.
; Clobbers D, X, Y, U and FILL_WORK.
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
