; polygon's second half: paint a ring as rectangles, sweeping its vertical edges left to right.
;
; A span is a stretch of rows that has been inside since some column. Nothing is painted until an
; edge changes a span, so a box is one rectangle however wide it is.

; An edge's key is the first column that it changes: its own if the inside is on its left (it
; closes rows), the next if the inside is on its right (it opens them). So closing comes first.
EDGE_KEY        equ     0
EDGE_LOW        equ     1
EDGE_HIGH       equ     2
EDGE_NEXT       equ     3
EDGE_BYTES      equ     5
SPAN_FLOOR      equ     0
SPAN_CEILING    equ     1
SPAN_START      equ     2
SPAN_BYTES      equ     3

; line_sides still needs the line's first two points. A column has room for 50 spans, and one
; more for a moment; the rest holds 120 edges.
spans           equ     FILL_WORK+4
edges           equ     spans+51*SPAN_BYTES
edge_head       equ     edges                   ; key 0; the list ends at edge_tail, key 255
edge_tail       equ     edges+EDGE_BYTES

ring_last       equ     POLYGON_PAINT_DIRECT+0
spans_end       equ     POLYGON_PAINT_DIRECT+2
sweep_edge      equ     POLYGON_PAINT_DIRECT+4
sweep_key       equ     POLYGON_PAINT_DIRECT+6
new_floor       equ     POLYGON_PAINT_DIRECT+7
new_ceiling     equ     POLYGON_PAINT_DIRECT+8

;@class decide
; In:  X = the ring's two variables, with the margin in the window.  Clobbers D, X, Y, U.
paint_polygon
        ldd     2,x
        std     <ring_last
        ldy     ,x
        ldx     #edge_head
        clr     EDGE_KEY,x
        ldu     #edge_tail
        stu     EDGE_NEXT,x
        lda     #$FF
        sta     EDGE_KEY,u
corner@ ldd     ,y
        cmpb    3,y
        beq     next@
        leau    EDGE_BYTES,u
        cmpu    #FILL_WORK_END-EDGE_BYTES
        lbhi    fill_by_tracing
        cmpb    3,y
        blo     closes@
        asla
        inca
        sta     EDGE_KEY,u
        lda     3,y
        bra     rows@
closes@ asla
        sta     EDGE_KEY,u
        lda     1,y
        ldb     3,y
rows@   asla
        aslb
        std     EDGE_LOW,u
; Edges that follow each other round the ring are near in the order too: go on from the last one.
        lda     EDGE_KEY,u
        cmpa    EDGE_KEY,x
        bhs     seek@
        ldx     #edge_head
        bra     seek@
pass@   ldx     EDGE_NEXT,x
seek@   cmpa    [EDGE_NEXT,x]
        bhi     pass@
        ldd     EDGE_NEXT,x
        std     EDGE_NEXT,u
        stu     EDGE_NEXT,x
next@   leay    2,y
        cmpy    <ring_last
        bne     corner@
        ldx     #spans
        stx     <spans_end
        ldu     #edge_head
        bra     sweep_edges

sweep_next
        ldu     <sweep_edge
sweep_edges
        ldu     EDGE_NEXT,u
        stu     <sweep_edge
        ldx     EDGE_LOW,u
        stx     <new_floor
        ldx     #spans-SPAN_BYTES
        lda     EDGE_KEY,u
        sta     <sweep_key
        lsra
        bcs     open_rows
; The edge cuts its rows out of a span, leaving what is below and above them.
        lda     <new_floor
find@   leax    SPAN_BYTES,x
        cmpa    SPAN_FLOOR,x
        blo     find@
        cmpa    SPAN_CEILING,x
        bhs     find@
        bsr     retire_span
        lda     <rect_floor
        ldb     <new_floor
        cmpb    <rect_floor
        beq     above@
        bsr     add_span
above@  lda     <new_ceiling
        ldb     <rect_ceiling
        cmpa    <rect_ceiling
        beq     sweep_next
        bsr     add_span
        bra     sweep_next

; The edge's rows become a span, joined to any span that ends where it does.
open_rows
        cmpa    #$FF/2
        beq     done@
next@   leax    SPAN_BYTES,x
test@   ldd     <new_floor
        cmpx    <spans_end
        beq     add@
        cmpa    SPAN_CEILING,x
        beq     below@
        cmpb    SPAN_FLOOR,x
        bne     next@
        ldb     SPAN_CEILING,x
        bra     join@
below@  lda     SPAN_FLOOR,x
join@   std     <new_floor
        pshs    x
        bsr     retire_span
        puls    x
        bra     test@
add@    bsr     add_span
        bra     sweep_next
done@   rts

; Start a span at sweep_key. In: A = floor, B = ceiling.  Clobbers A, X.
add_span
        ldx     <spans_end
        std     ,x++
        lda     <sweep_key
        sta     ,x+
        stx     <spans_end
        rts

; Paint span X up to sweep_key, and put the last span in its place.
; Out: rect_floor and rect_ceiling = its rows.  Clobbers D, X, Y, U.
retire_span
        ldd     SPAN_FLOOR,x
        std     <rect_floor
        lda     SPAN_START,x
        ldb     <sweep_key
        subb    SPAN_START,x
        std     <rect_column
        ldu     <spans_end
        lda     ,-u
        sta     SPAN_START,x
        ldd     ,--u
        std     SPAN_FLOOR,x
        stu     <spans_end
        jmp     paint_rectangle
