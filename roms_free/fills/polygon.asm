; polygon: keep the open boundary as a corner list. Splice the line into it, test the Qix against
; one half by ray crossings, and paint the other. It reads no pixel of the field.
;
; Three rings of 512 corners take turns in FILL_MARGIN: the boundary and its two halves. A ring
; runs anticlockwise and repeats its first corner at the end. A corner is packed for the margin:
; each byte halved, with MARGIN_BIT set. When a list is full, fill_by_tracing does the capture.

RING_BYTES      equ     1024

boundary        equ     FILL_DIRECT+0   ; a ring is its start and the address of its last corner
boundary_last   equ     FILL_DIRECT+2   ; a ring that was cut short is too full for any line
left_half       equ     FILL_DIRECT+4   ; left of the line as it was drawn
left_half_last  equ     FILL_DIRECT+6
right_half      equ     FILL_DIRECT+8
right_half_last equ     FILL_DIRECT+10
start_edge      equ     FILL_DIRECT+12  ; the boundary's corners before the line's two ends
end_edge        equ     FILL_DIRECT+14
packed_point    equ     FILL_DIRECT+16
arc_last        equ     FILL_DIRECT+18
POLYGON_PAINT_DIRECT equ FILL_DIRECT+20

pack_point macro
        lsra
        lsrb
        ora     #MARGIN_BIT
        orb     #MARGIN_BIT
        endm

;@class other
; In:  D = an open cell
polygon_adopt
        ldx     #FILL_MARGIN+RING_BYTES
        stx     <left_half
        ldx     #FILL_MARGIN+2*RING_BYTES
        stx     <right_half
        ldx     #FILL_MARGIN
        stx     <boundary
;@class decide upkeep
; Read the boundary round cell D from the picture.
trace_corners
        ldx     <boundary
        stx     <boundary_last
        ldx     #visit@
        jmp     trace_boundary
visit@  ldd     <boundary_last
        subd    <boundary
        cmpd    #RING_BYTES-2
        bhs     done@
        clra
        sta     LATCH_COLUMN
        ldx     <boundary_last
        ldd     <segment_from
        pack_point
        std     ,x++
        ldd     <segment_to
        pack_point
        std     ,x
        stx     <boundary_last
done@   rts

;@class decide
; Capture without the lists, then read the new boundary from the picture.
polygon_untracked
        jsr     fill_by_tracing
        jsr     paint_rectangle
        ldd     <qix_points
        bra     trace_corners

polygon_capture
        ldd     <line_start
        cmpd    <line_end
        beq     polygon_untracked        ; a loop: its ends do not tell which way it runs
        ldd     <line_corners_end
        cmpd    #FILL_WORK_END
        bhi     polygon_untracked
        subd    #line_corners
        addd    <boundary_last
        subd    <boundary
        cmpd    #RING_BYTES-2
        bhi     polygon_untracked
        clra
        sta     LATCH_COLUMN
        bsr     splice_line
        clr     <qix_met
        ldd     <qix_points+2
        jsr     left_half_holds
        rol     <qix_met
        ldd     <qix_points
        cmpd    <qix_points+2
        beq     same@
        jsr     left_half_holds
        bra     judge@
same@   lda     <qix_met
        lsra
judge@  rol     <qix_met
        ldx     #left_half
        ldu     #right_half
        jsr     judge_side
        beq     keep@
        bcs     done@
        exg     x,u
keep@   ldd     2,u                     ; ring U becomes the boundary, and ring X is painted
        std     <boundary_last
        ldd     ,u
        ldy     <boundary
        std     <boundary
        sty     ,u
        jmp     paint_polygon
done@   rts

; Build both halves: the line one way or the other, then the boundary on from where it lands.
; Clobbers D, X, Y, U.
splice_line
        ldd     <line_start
        bsr     find_edge
        stx     <start_edge
        ldd     <line_end
        bsr     find_edge
        stx     <end_edge
        ldu     <left_half
        ldx     #line_corners
forward@
        ldd     ,x++
        pack_point
        std     ,u++
        cmpx    <line_corners_end
        bne     forward@
        ldx     <right_half
        leay    ,u
back@   ldd     ,--y
        std     ,x++
        cmpy    <left_half
        bne     back@
        pshs    x
        ldx     <end_edge
        ldd     <start_edge
        ldy     <left_half
        bsr     append_arc
        stu     <left_half_last
        puls    u
        ldx     <start_edge
        ldd     <end_edge
        ldy     <right_half
        bsr     append_arc
        stu     <right_half_last
        rts

; Find the boundary's edge that holds a point. A corner belongs to the edge that it starts.
; In:  D = the point.  Out: X = the edge's first corner.  Clobbers D.
find_edge
        pack_point
        std     <packed_point
        ldx     <boundary
        bra     test@
next@   leax    2,x
test@   cmpa    ,x
        beq     near@
        cmpb    1,x
        bne     next@
        cmpb    3,x
        bne     next@
        bra     between@
near@   cmpa    2,x
        beq     between@
        cmpb    1,x
        bne     next@
; On one row or column, points compare as words.
between@
        cmpd    2,x
        beq     next@
        blo     below@
        cmpd    ,x
        bhi     next@
        rts
below@  cmpd    ,x
        blo     next@
        rts

; Close a half with the boundary's corners between the line's ends.
; In:  Y = the half, U = past its last corner, X = that corner's edge, D = its first corner's edge
; Out: U = the address of its last corner.  Clobbers D, X.
append_arc
        std     <arc_last
        cmpx    <arc_last
        bne     corner@
        ldd     ,y                      ; both ends are on one edge: no corners, or all of them
        cmpd    -2,u
        bhi     rising@
        ldd     2,x
        cmpd    ,x
        blo     close@
        bra     corner@
rising@ ldd     2,x
        cmpd    ,x
        bhi     close@
corner@ leax    2,x
        cmpx    <boundary_last
        bne     copy@
        ldx     <boundary
copy@   ldd     ,x
        std     ,u++
        cmpx    <arc_last
        bne     corner@
close@  ldd     ,y
        std     ,u
        rts

; Count the left half's edges that cross a ray going right from a cell.
; In:  D = the cell.  Out: C set if it is inside.  Clobbers D, X.
left_half_holds
        pack_point
        clr     ,-s
        ldx     <left_half
edge@   cmpa    ,x
        bhs     next@
        cmpb    1,x
        blo     from_above@
        cmpb    3,x
        bhs     next@
        bra     cross@
from_above@
        cmpb    3,x
        blo     next@
cross@  inc     ,s
next@   leax    2,x
        cmpx    <left_half_last
        bne     edge@
        lsr     ,s+
        rts
