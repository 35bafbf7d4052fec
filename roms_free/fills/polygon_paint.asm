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

; A column has room for 50 spans, and one more for a moment; the rest holds 121 edges.
spans           equ     FILL_WORK
edges           equ     spans+51*SPAN_BYTES
edge_head       equ     edges                   ; key 0; the list ends at edge_tail, key 255
edge_tail       equ     edges+EDGE_BYTES
MOST_EDGES      equ     (FILL_WORK_END-edge_tail)/EDGE_BYTES-1

ring_last       equ     POLYGON_PAINT_DIRECT+0
spans_end       equ     POLYGON_PAINT_DIRECT+2
sweep_edge      equ     POLYGON_PAINT_DIRECT+4
sweep_key       equ     POLYGON_PAINT_DIRECT+6
joined_span     equ     POLYGON_PAINT_DIRECT+7

; Make the rectangle's columns those of span X up to sweep_key, where it starts again. Clobbers D.
cut_span macro
        lda     SPAN_START,x
        ldb     <sweep_key
        stb     SPAN_START,x
        sta     <rect_column
        subb    <rect_column
        stb     <rect_width
        endm

; Start a span at sweep_key. In: A = floor, B = ceiling, \1 = spans_end.  Clobbers A, U.
add_span macro
        std     ,\1
        lda     <sweep_key
        sta     SPAN_START,\1
        leau    SPAN_BYTES,\1
        stu     <spans_end
        endm

;@class decide
; Paint a half that has no ring, or too many edges, by a flood from beside the line's first step.
; In:  X = the half's two variables.  Clobbers D, X, Y, U.
flood_half
        ldd     #$0101                  ; ahead and to the left, of a line that starts to the right
        cmpx    #left_half
        beq     forward@
        negb
forward@
        ldx     <line_start
        cmpx    line_corners+2
        blo     level@
        nega
        negb
level@  pshs    a
        lda     <line_start
        cmpa    line_corners+2
        puls    a
        bne     flood@
        exg     a,b
        nega
flood@  adda    <line_start
        addb    <line_start+1
        jmp     paint_region

; In:  X = the ring's two variables, with the margin in the window.  Clobbers D, X, Y, U.
paint_polygon
        ldy     ,x
        ldd     2,x
        std     <ring_last
        subd    ,x
        cmpd    #2*MOST_EDGES
        lbhi    flood_half
        ldx     #edge_head
        ldu     #edge_tail
        ldd     #$00FF
        sta     EDGE_KEY,x
        stb     EDGE_KEY,u
        stu     EDGE_NEXT,x
step@   leay    2,y
        ldd     ,y
        cmpb    -1,y
        beq     next@
        leau    EDGE_BYTES,u
        bhi     closes@
        asla
        inca
        aslb
        std     EDGE_KEY,u
        ldb     -1,y
        aslb
        stb     EDGE_HIGH,u
        cmpa    EDGE_KEY,x
        bhs     seek@
        bra     restart@
closes@ asla
        aslb
        stb     EDGE_HIGH,u
        ldb     -1,y
        aslb
        std     EDGE_KEY,u
        cmpa    EDGE_KEY,x              ; neighbours round the ring are near in the order too, so
        bhs     seek@                   ; the search goes on from the last one if it can
restart@
        ldx     #edge_head
        bra     seek@
pass@   ldx     EDGE_NEXT,x
seek@   cmpa    [EDGE_NEXT,x]
        bhi     pass@
        ldd     EDGE_NEXT,x
        std     EDGE_NEXT,u
        stu     EDGE_NEXT,x
next@   cmpy    <ring_last
        bne     step@
        ldx     #spans
        stx     <spans_end
        ldu     #edge_head
        bra     sweep_edges

; Paint span X so far, and go on to the next edge. In: rect_floor and rect_ceiling = its old rows.
paint_changed_span
        cut_span
        jsr     paint_rectangle
sweep_next
        ldu     <sweep_edge
sweep_edges
        ldu     EDGE_NEXT,u
        stu     <sweep_edge
        ldd     EDGE_KEY,u
        sta     <sweep_key
        ldx     #spans
        lsra
        bcs     open_rows
        bra     test@
; The edge cuts its rows out of a span, leaving what is below and above them.
find@   leax    SPAN_BYTES,x
test@   cmpb    SPAN_CEILING,x
        bhs     find@
        cmpb    SPAN_FLOOR,x
        blo     find@
        bne     below@
        ldd     SPAN_FLOOR,x
        std     <rect_floor
        cmpb    EDGE_HIGH,u
        beq     paint_ended_span
        lda     EDGE_HIGH,u
        sta     SPAN_FLOOR,x
        bra     paint_changed_span
below@  ldy     SPAN_FLOOR,x
        sty     <rect_floor
        stb     SPAN_CEILING,x
        lda     EDGE_HIGH,u
        cmpa    <rect_ceiling
        beq     paint_changed_span
        ldb     <rect_ceiling
        ldu     <spans_end
        add_span u
        bra     paint_changed_span

; As paint_changed_span, and the last span takes its place.
paint_ended_span
        cut_span
        ldu     <spans_end
        leau    -SPAN_BYTES,u
        stu     <spans_end
        ldd     SPAN_FLOOR,u
        std     SPAN_FLOOR,x
        lda     SPAN_START,u
        sta     SPAN_START,x
        jsr     paint_rectangle
        bra     sweep_next

; The edge's rows become a span, or join a span that ends where they do.
open_rows
        cmpa    #$FF/2
        beq     done@
        ldd     EDGE_LOW,u
        bra     test@
next@   cmpa    SPAN_CEILING,x
        beq     below@
        cmpb    SPAN_FLOOR,x
        beq     above@
        leax    SPAN_BYTES,x
test@   cmpx    <spans_end
        bne     next@
        add_span x
        jmp     sweep_next
done@   rts
below@  ldu     SPAN_FLOOR,x
        stb     SPAN_CEILING,x
        bra     joined@
above@  ldu     SPAN_FLOOR,x
        sta     SPAN_FLOOR,x
joined@ stu     <rect_floor
        stx     <joined_span
        cut_span
        jsr     paint_rectangle
; The rows may have closed the gap to a second span, further on in the list.
        ldx     <joined_span
        ldd     SPAN_FLOOR,x
other@  leax    SPAN_BYTES,x
        cmpx    <spans_end
        lbeq    sweep_next
        cmpa    SPAN_CEILING,x
        beq     under@
        cmpb    SPAN_FLOOR,x
        bne     other@
        ldb     SPAN_CEILING,x
        bra     merge@
under@  lda     SPAN_FLOOR,x
merge@  std     [joined_span]
        ldd     SPAN_FLOOR,x
        std     <rect_floor
        jmp     paint_ended_span
