; The painter. A pixel about to be filled holds nothing that must survive, so PSHU writes ten at a
; time: every register but PC holds the pen, CC and S included. That leaves nothing to count with,
; so the loop runs in RAM with its operands patched. A column costs 1.5 cycles a pixel plus 23.

;@class paint
painter_template
        fdb     $367F,$367F,$367F,$367F,$367F,$367F,$367F,$367F,$367F,$367F     ; pshu cc,d,dp,x,y,s
        fdb     $367F,$367F,$367F,$367F,$367F,$367F,$367F,$367F,$367F
        pshu    a                       ; paint_rest: the pixels left over
        leau    $100,u                  ; paint_stride: to the top of the next column
        dec     >paint_columns          ; N, Z and V stay clear, so CC is still the pen
        bne     *                       ; paint_repeat: back to paint_entry
        jmp     >0                      ; paint_return

; PSHU operands that store 0 to 9 pixels.
paint_rest_masks
        fcb     $00,$02,$06,$0E,$16,$1E,$36,$3E,$76,$7E

SHORT_SPAN      equ     14              ; below this, a byte loop beats setting up the pushes

; Run the loop in RAM on U and paint_columns, then carry on below. Clobbers D, X, Y.
run_painter macro
        ldx     #\1
        stx     paint_return+1
        sts     <paint_stack
        ldd     <paint_pens
        ldx     <paint_pens
        leay    ,x
        leas    ,x
        tfr     a,dp
        tfr     a,cc
        jmp     [paint_entry]
\1      lda     #VIDEO_PAGE
        tfr     a,dp
        lds     <paint_stack
        endm

; Paint part of a column, sooner or later: neighbours with the same rows are gathered into one
; rectangle. What is left is painted when the strategy returns, or by paint_rectangle.
; In:  A = column, X = floor and ceiling
; Clobbers D, X, Y, U.
paint_span
        cmpx    <rect_floor
        bne     apart@
        tfr     a,b
        subb    <rect_column
        cmpb    <rect_width
        beq     widen@
        incb
        bne     apart@
        sta     <rect_column
widen@  inc     <rect_width
        rts
apart@  pshs    a,x
        bsr     paint_rectangle
        puls    a,x
        ldb     #1
        std     <rect_column
        stx     <rect_floor
        rts

; Paint a rectangle with fill_pen, and add it to filled_pixels.
; In:  rect_column = its left column, rect_width (0 paints nothing),
;      rect_floor and rect_ceiling = the rows just below and above it, at most 200 apart
; Out: rect_width = 0.  Clobbers D, X, Y, U.
paint_rectangle
        lda     <rect_width
        beq     done@
        ldb     <rect_ceiling
        subb    <rect_floor
        decb
        stb     <rect_height
;@class decide count
        mul
        addd    <filled_pixels
        std     <filled_pixels
;@class paint
        ldb     <rect_height
        cmpb    #SHORT_SPAN
        bhs     patch@
        lda     <rect_width
        deca
        bne     patch@
        sta     <rect_width
        lda     <rect_column
        ldb     <rect_ceiling
        map_point
        lda     <paint_pens
        ldb     <rect_height
pixel@  sta     ,-x
        decb
        bne     pixel@
done@   rts
patch@  stb     paint_stride+3          ; 256 + height
        lda     #205                    ; height / 10, as height * 205 / 2048
        mul
        lsra
        lsra
        anda    #$3E                    ; two bytes of code a push
        ldb     #paint_rest&$FF
        pshs    a
        subb    ,s+
        stb     paint_entry+1
        subb    #paint_return&$FF
        stb     paint_repeat+1
        ldb     #5
        mul
        negb
        addb    <rect_height
        ldx     #paint_rest_masks
        lda     b,x
        sta     paint_rest+1
paint_next_half
        lda     <rect_column
        sta     LATCH_COLUMN
        sta     <paint_half
        anda    #$7F
        ldb     <rect_ceiling
        tfr     d,u
        nega
        adda    #$80                    ; the columns left in this half of video RAM
        cmpa    <rect_width
        bls     fits@
        lda     <rect_width
fits@   sta     paint_columns
        adda    <rect_column
        ldb     <rect_width
        subb    paint_columns
        std     <rect_column
        lda     <fill_pace
        bne     paint_paced
        run_painter painted_half
        lda     <rect_width
        bne     paint_next_half
        rts

;@class other
; The same columns one at a time, pausing for a frame after every fill_pace * 256 pixels. Pacing is
; no part of a fill's cost.
paint_paced
        lda     paint_columns
        sta     <paced_columns
paint_paced_column
        lda     #1
        sta     paint_columns
        run_painter painted_column
        clra
        ldb     <rect_height
        addd    <paced_pixels
        std     <paced_pixels
        suba    <fill_pace
        blo     more@
        sta     <paced_pixels
        pshs    u
        jsr     capture_pause
        puls    u
        lda     <paint_half
        sta     LATCH_COLUMN
more@   dec     <paced_columns
        bne     paint_paced_column
        lda     <rect_width
        lbne    paint_next_half
        rts
