; A capture from end to end: the line becomes wall, then the strategy fills.

;@class decide
; In:  line_start, qix_count, qix_points, fill_pen, fill_pace
; Out: filled_pixels, line_pixels, qix_split.  Clobbers D, X, Y, U.
capture
;@event capture_begin
        ldd     #0
        std     <filled_pixels
        std     <paced_pixels
        sta     <qix_split
        sta     <rect_width
        lda     <fill_pen
        sta     <paint_pens
        sta     <paint_pens+1
        ldd     <qix_points             ; the cell above and right of an open pixel is open too
        ora     #1
        orb     #1
        std     <qix_points
        ldx     <qix_count              ; the count is X's high byte
        cmpx    #$200
        blo     second@
        ldd     <qix_points+2
        ora     #1
        orb     #1
second@ std     <qix_points+2
        bsr     recolour_line
        jsr     [fill_entry]
        jsr     paint_rectangle         ; what paint_span still holds
;@event capture_end
        rts

;@class decide recolour
; Follow the unfinished line from line_start, turning it into wall. Only the pixel between two
; grid points is tested: it says whether the line goes on.
; Out: line_end, line_pixels, line_corners, line_corners_end.  Clobbers D, X, Y, U.
; 8 cycles a pixel up and down, 16 across.
recolour_line
        ldd     #-1                     ; the last step lands on wall
        std     <line_pixels
        ldy     #line_corners
        ldd     <line_start
corner@ std     <line_end
        cmpy    #FILL_WORK_END
        bhs     full@
        std     ,y
full@   leay    2,y
        map_point
        ldu     #PEN_WALL*$101
        ldb     #LINE_BIT
        bitb    1,x
        bne     up@
        bitb    -1,x
        bne     down@
        ldx     #PIXEL
        ldu     #LATCH
        ldd     <line_end
        inca
        std     ,u
        ldb     #LINE_BIT
        bitb    ,x
        bne     right@
        suba    #2
        sta     ,u
        bitb    ,x
        bne     left@
        sty     <line_corners_end
        rts
up@     leax    1,x
rise@   stu     ,x++
        bitb    ,x
        bne     rise@
        leax    -1,x
        bra     vertical@
down@   stu     ,--x
        bitb    -1,x
        bne     down@
vertical@
        tfr     x,d
        lda     <line_end
        tfr     d,x
        subb    <line_end+1
        bra     length@
right@  ldb     #PEN_WALL
        stb     ,x
        inca
        sta     ,u
        stb     ,x
        inca
        sta     ,u
        ldb     #LINE_BIT
        bitb    ,x
        bne     right@
        deca
        bra     across@
left@   ldb     #PEN_WALL
        stb     ,x
        deca
        sta     ,u
        stb     ,x
        deca
        sta     ,u
        ldb     #LINE_BIT
        bitb    ,x
        bne     left@
        inca
across@ ldb     <line_end+1
        tfr     d,x
        tfr     a,b
        subb    <line_end
length@ bcc     count@
        negb
count@  clra
        addd    <line_pixels
        std     <line_pixels
        tfr     x,d
        lbra    corner@

;@class decide
; Find the cells either side of the line's first step. The side that the line bends towards is
; more often the smaller; for a straight line, the guess is the side away from the Qix.
; In:  the first two line_corners
; Out: X = a cell of the likelier side to fill, U = a cell of the other.  Clobbers D.
line_sides
        ldd     <line_start
        cmpa    line_corners+2
        beq     vertical@
        blo     right@
        suba    #2
right@  inca
        cmpb    <line_end+1
        blo     above@
        bhi     below@
        cmpb    <qix_points+1
        blo     below@
above@  incb
        tfr     d,x
        leau    -2,x
        rts
below@  decb
        tfr     d,x
        leau    2,x
        rts
vertical@
        cmpb    line_corners+3
        blo     up@
        subb    #2
up@     incb
        cmpa    <line_end
        blo     east@
        bhi     west@
        cmpa    <qix_points
        blo     west@
east@   inca
        tfr     d,x
        leau    -$200,x
        rts
west@   deca
        tfr     d,x
        leau    $200,x
        rts

; Judge a side by the Qix that were met in it.
; In:  qix_met
; Out: Z set if it holds none; else C set, and qix_split, if it holds one of two.  Clobbers A.
judge_side
        lda     <qix_met
        beq     empty@
        cmpa    #BOTH_QIX
        beq     both@
        sta     <qix_split              ; C is set
        rts
both@   andcc   #$FA
        rts
empty@  clra
        rts
