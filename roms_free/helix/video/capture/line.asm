; A capture from end to end: the strategy turns the line into wall, and fills.

LAST_LINE_TO_FINISH equ 128

;@class decide
; In:  line_start, qix_count, qix_points, fill_pen, fill_pace
; Out: filled_pixels, line_pixels, qix_split.  Clobbers D, X, Y, U, and may unmask FIRQ.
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
        jsr     [fill_entry]
        lda     <rect_width
        beq     ended@
        jsr     paint_rectangle         ; what paint_span still holds
;@event capture_end
;@class other
ended@  lda     <fill_pace
        beq     done@
        lda     SCAN_LINE               ; leave the game time to redraw its sprites in this frame
        inca
        cmpa    #LAST_LINE_TO_FINISH
        lbhi    capture_pause
done@   rts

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
