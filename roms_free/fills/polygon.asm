; polygon: keep the open boundary as a corner list. Splice the line into it, test the Qix against
; one half by ray crossings, and paint the other. It reads no pixel of the field but the line's.
;
; A ring lists the end of each vertical edge, so every step goes across and then up or down; either
; part may be empty. It runs anticlockwise and repeats its first point at the end. Three rings take
; turns in FILL_MARGIN: the boundary and its two halves. A point is packed for the margin: each
; byte halved, with MARGIN_BIT set. A line too long for the lists loses the boundary, and
; fill_by_alternating then does the rest of that screen's captures.

RING_BYTES      equ     1024
RING_ROOM       equ     RING_BYTES-8    ; less the repeated point and left_half_holds's two stops

boundary        equ     FILL_DIRECT+0   ; a ring is its start and the address of its last point
boundary_last   equ     FILL_DIRECT+2   ; a ring that was cut short is too full for any line
left_half       equ     FILL_DIRECT+4   ; left of the line as it was drawn
left_half_last  equ     FILL_DIRECT+6
right_half      equ     FILL_DIRECT+8
right_half_last equ     FILL_DIRECT+10
start_step      equ     FILL_DIRECT+12  ; the boundary's points after the line's two ends
end_step        equ     FILL_DIRECT+14
ray_stop        equ     FILL_DIRECT+16
ray_crossings   equ     FILL_DIRECT+18
box_height      equ     FILL_DIRECT+19  ; from floor to ceiling
POLYGON_PAINT_DIRECT equ FILL_DIRECT+20

pack_point macro
        lsra
        lsrb
        ora     #MARGIN_BIT
        orb     #MARGIN_BIT
        endm

; For BHI, if the points of the line and the boundary together are too many for a ring.
; In:  D = line_corners_end.  Clobbers D.
check_room macro
        addd    <boundary_last
        subd    <boundary
        subd    #line_corners+RING_ROOM
        endm

; Make half U the boundary. Clobbers D, Y.
keep_half macro
        ldd     2,u
        std     <boundary_last
        ldd     ,u
        ldy     <boundary
        std     <boundary
        sty     ,u
        endm

;@class other
; Read the boundary round cell D from the picture.
polygon_adopt
        ldx     #FILL_MARGIN+RING_BYTES
        stx     <left_half
        ldx     #FILL_MARGIN+2*RING_BYTES
        stx     <right_half
        ldx     #FILL_MARGIN
        stx     <boundary
        stx     <boundary_last
        ldx     #visit@
        jmp     trace_boundary
visit@  lda     <segment_from
        cmpa    <segment_to
        bne     done@
        ldd     <boundary_last
        subd    <boundary
        cmpd    #RING_ROOM
        lbhs    stop_tracing
        clra
        sta     LATCH_COLUMN
        ldx     <boundary_last
        ldd     <segment_to
        pack_point
        std     ,x++
        ldd     [boundary]
        std     ,x
        stx     <boundary_last
done@   rts

; This is entered before the line is wall. Only a line that is still on its first row half a screen
; from its start can be a wide box.
;@class decide recolour
polygon_capture
        allow_pauses
        ldd     <line_start
        eora    #$81                    ; an odd column, in the other half of video RAM
        std     LATCH
        lda     PIXEL
        bita    #LINE_BIT
        lbne    wide_box_capture
;@class decide
polygon_any_line
        jsr     recolour_line
        ldd     <line_corners_end
        cmpd    #FILL_WORK_END
        bhi     polygon_long_line
        check_room
        bhi     polygon_long_line
        jsr     splice_line
        jsr     find_empty_box
        bcs     rays@
        keep_half
        jmp     paint_rectangle
rays@   ldd     <qix_points
        jsr     left_half_holds
        ldd     <qix_points+2
        cmpd    <qix_points
        beq     judge@
        lda     <ray_crossings
        pshs    a
        lda     <qix_points+2
        jsr     left_half_holds
        puls    a
        eora    <ray_crossings
        anda    #1
        sta     <qix_split
        bne     done@
judge@  ldx     #left_half
        ldu     #right_half
        lsr     <ray_crossings
        bcc     keep@
        exg     x,u
keep@   keep_half
        jmp     paint_polygon
done@   rts

STAND_IN_BYTES  equ     6

; The boundary has room for a stand-in line from the same start to the same end, which gives the left
; half's share of it. The real line's crossings are then read from the picture.
polygon_long_line
        ldd     #line_corners+STAND_IN_BYTES
        check_room
        bhi     polygon_untracked
        ldd     <line_start
        subd    <line_end
        beq     polygon_untracked
        ldy     line_corners+2
        ldx     #line_corners+2
        lda     <line_end
        ldb     <line_start+1
        cmpa    <line_start
        beq     end@
        std     ,x++
end@    ldd     <line_end
        std     ,x++
        stx     <line_corners_end
        jsr     splice_line
        sty     line_corners+2
        bsr     lose_boundary
        ldd     <qix_points+2
        bsr     left_side_holds
        lda     <ray_crossings
        pshs    a
        ldd     <qix_points
        bsr     left_side_holds
        puls    a
        eora    <ray_crossings
        anda    #1
        sta     <qix_split
        bne     done@
        ldx     #left_half
        lsr     <ray_crossings
        lbcc    flood_half
        ldx     #right_half
        jmp     flood_half
done@   rts

polygon_untracked
        bsr     lose_boundary
        jmp     fill_by_alternating

; Reading it back would cost more than the floods that it saves. Clobbers D.
lose_boundary
        ldd     <boundary
        addd    #RING_ROOM
        std     <boundary_last
        rts

; As left_half_holds, with the stand-in's crossing exchanged for the real line's. The line is the only
; wall with open cells on both sides.
left_side_holds
        pshs    d
        clra
        sta     LATCH_COLUMN
        lda     ,s
        jsr     left_half_holds
        ldd     ,s
        cmpa    <line_end
        bhi     line@
        cmpb    <line_start+1
        rola
        cmpb    <line_end+1
        adca    <ray_crossings
        sta     <ray_crossings
line@   puls    x
cell@   stx     LATCH
        lda     PIXEL
        leau    $100,x
        leax    $200,x
        cmpx    #FIELD_RIGHT*256
        bhi     done@
        stx     LATCH
        ora     PIXEL
        coma
        stu     LATCH
        anda    PIXEL
        bita    #SOLID_BIT
        beq     cell@
        inc     <ray_crossings
        bra     cell@
done@   rts

; Copy the boundary's points from X to U, up to the address in variable \1. Clobbers D.
copy_arc macro
        bra     test@
point@  ldd     ,x++
        std     ,u++
test@   cmpx    <\1
        bne     point@
        endm

; Finish half \1, which ends at U, by repeating its first point. Clobbers D.
close_half macro
        ldd     [\1]
        std     ,u
        stu     <\1_last
        endm

; Give half \1 the boundary from step \2 to the later step \3, and half \4 the rest of it.
share_boundary macro
        ldu     <\1_last
        ldx     <\2
        copy_arc \3
        close_half \1
        ldu     <\4_last
        copy_arc boundary_last
        ldx     <boundary
        copy_arc \2
        close_half \4
        endm

; Build both halves: the line one way or the other, then the boundary on from where it lands. The
; two ends of a vertical piece go to different halves, so each takes every second point of the line.
; Out: the margin in the window.  Clobbers D, X, U.
splice_line
        clra
        sta     LATCH_COLUMN
        ldx     #line_corners
        lda     ,x
        cmpa    2,x
        bne     first@
        leax    2,x
first@  ldu     <left_half
forward@
        ldd     ,x
        pack_point
        std     ,u++
        leax    4,x
        cmpx    <line_corners_end
        blo     forward@
        beq     turn@
        leax    -4,x
turn@   stu     <left_half_last
        ldu     <right_half
back@   ldd     -2,x
        pack_point
        std     ,u++
        leax    -4,x
        cmpx    #line_corners
        bhi     back@
        stu     <right_half_last
        ldd     <line_start
        jsr     find_step
        stx     <start_step
        ldd     <line_end
        jsr     find_step
        stx     <end_step
        cmpx    <start_step
        blo     end_first@
        bhi     start_first@
        ldd     <line_start             ; both are on one step, so its direction orders them
        cmpa    <line_end
        bne     across@
        leax    1,x
        cmpb    <line_end+1
        lbeq    loop@
across@ lda     -2,x
        blo     rising@
        cmpa    ,x
        blo     end_first@
start_first@
        share_boundary right_half,start_step,end_step,left_half
        rts
rising@ cmpa    ,x
        blo     start_first@
end_first@
        share_boundary left_half,end_step,start_step,right_half
        rts
loop@   ldx     <line_corners_end       ; a line that ends on its start encloses the corner between
        ldu     <line_start             ; its first and last pieces: is that on its left?
        clrb
        cmpu    line_corners+2
        adcb    #0
        cmpu    -4,x
        adcb    #0
        cmpa    line_corners+2
        bne     turns@
        incb
turns@  lsrb
        bcc     end_first@
        jmp     start_first@

; Find a step of the boundary that holds a point.
; In:  D = the point.  Out: X = the address of the step's end.  Clobbers D.
find_step
        pack_point
        ldx     <boundary
        leax    1,x
next@   cmpb    ,x++
        beq     row@
        cmpa    -1,x
        bne     next@
        cmpb    -2,x
        blo     below@
        cmpb    ,x
        bhi     next@
found@  leax    -1,x
        rts
below@  cmpb    ,x
        blo     next@
        bra     found@
row@    cmpa    -3,x
        beq     found@
        blo     left@
        cmpa    -1,x
        bhi     next@
        bra     found@
left@   cmpa    -1,x
        blo     next@
        bra     found@

; Count the left half's edges that cross a ray going right from a cell. The search for the next
; edge to pass the cell's row needs no other test, because a low and a high point follow the ring.
; In:  D = the cell.  Out: ray_crossings, odd if it is inside.  Clobbers D, X, U.
left_half_holds
        ldx     <left_half_last
        leax    3,x
        stx     <ray_stop
        ldu     #MARGIN_BIT*$101
        stu     ,x
        ldu     #$FFFF
        stu     1,x
        pack_point
        clr     <ray_crossings
        ldx     <left_half
        leax    3,x
        cmpb    -2,x
        blo     above@
below@  cmpb    ,x++
        bhs     below@
        cmpx    <ray_stop
        bhi     done@
        cmpa    -3,x
        bhs     above@
        inc     <ray_crossings
above@  cmpb    ,x++
        blo     above@
        cmpx    <ray_stop
        bhi     done@
        cmpa    -3,x
        bhs     below@
        inc     <ray_crossings
        bra     below@
done@   rts
