; Text, rectangles and the logo.

;@class other
; Out: X = brush_point's address in the video window, which is set to its half.  Clobbers D.
point_window
        ldd     brush_point
        sta     LATCH_COLUMN
        anda    #$7F
        tfr     d,x
        rts

; glyph_row offset: write the pen there if the next bit of B is set
glyph_row       macro
        lsrb
        bcc     blank@
        sta     \1,x
blank@
        endm

; glyph_column rows: replace the column at X with the next one from Y, and move right
glyph_column    macro
        ldd     #0
        std     ,x
        std     2,x
        sta     4,x
        ifeq    \1-7
        std     5,x
        endc
        ldb     ,y+
        lda     brush_pen
        glyph_row 0
        glyph_row 1
        glyph_row 2
        glyph_row 3
        glyph_row 4
        ifeq    \1-7
        glyph_row 5
        glyph_row 6
        endc
        jsr     next_column
        endm

; Each character replaces the one that was there: 650 cycles in the small font, 1,100 in the large.
;@allow tear a character takes longer than blanking can spare, and is whole a frame later
draw_text
        pulu    x
        stx     brush_point
        bsr     point_window
        pulu    d
        stb     text_left
        tsta
        bpl     draw_large_text
        anda    #$FF-SMALL_FONT
        sta     brush_pen
glyph@  ldy     #small_font
        lda     #5
        bsr     find_glyph
column@ glyph_column 5
        dec     brush_width
        bne     column@
        bsr     next_column
        dec     text_left
        bne     glyph@
        rts

; In: Y = font, A = its width, U = the character.  Out: Y = the glyph, U after it.  Clobbers D.
find_glyph
        sta     brush_width
        ldb     ,u+
        subb    #32
        mul
        leay    d,y
        rts

; Move X a column right, into the window's other half if need be. Clobbers A.
next_column
        leax    256,x
        cmpx    #VIDEO_WINDOW+$8000
        blo     done@
        leax    $8000,x
        lda     #$80
        sta     LATCH_COLUMN
done@   rts

;@allow tear a character takes longer than blanking can spare, and is whole a frame later
draw_large_text
        sta     brush_pen
glyph@  ldy     #large_font
        lda     #7
        bsr     find_glyph
column@ glyph_column 7
        dec     brush_width
        bne     column@
        bsr     next_column
        dec     text_left
        bne     glyph@
        rts

;@allow tear the time line is wider than blanking is long, and is whole a frame later
draw_rectangle
        pulu    x
        stx     brush_point
        pulu    d
        std     brush_width
        lda     ,u+
        sta     brush_pen
        decb
        bne     paint_brush
row@    stx     LATCH                   ; a single row is quicker through the latch
        sta     PIXEL
        leax    256,x
        dec     brush_width
        bne     row@
        rts

; In: the four brush variables.  Moves brush_point past it.  Clobbers D, X.
;@allow tear a panel's strip is drawn where the beam may be, and is whole a frame later
paint_brush
        jsr     point_window
        lda     brush_pen
        ldb     brush_height
pixel@  sta     ,x+
        decb
        bne     pixel@
        inc     brush_point
        dec     brush_width
        bne     paint_brush
        rts

; Each dot of the logo is a square of the given size. Large ones are cut short, into stripes.
;@event screen_change
draw_logo
        pulu    x
        lda     ,u+
        sta     logo_scale
        cmpa    #3
        blo     height@
        deca
height@ sta     brush_height
        pshs    x,u
        ldu     #logo_columns
column@ ldd     ,u++
        std     logo_bits
        ldy     #logo_pens
        ldx     ,s
row@    stx     brush_point
        lda     ,y+
        beq     next@
        lsr     logo_bits
        ror     logo_bits+1
        bcc     above@
        sta     brush_pen
        lda     logo_scale
        sta     brush_width
        pshs    x
        bsr     paint_brush
        puls    x
above@  ldb     logo_scale
        abx
        bra     row@
next@   lda     ,s
        adda    logo_scale
        sta     ,s
        cmpu    #logo_end
        bne     column@
        puls    x,u,pc

logo_pens                               ; bottom row first
        fcb     PEN_VIOLET,PEN_VIOLET,PEN_PINK,PEN_PINK,PEN_RED,PEN_RED
        fcb     PEN_ORANGE,PEN_ORANGE,PEN_AMBER,PEN_AMBER,PEN_YELLOW,PEN_YELLOW,0

logo_columns                            ; lying on its side: the top is on the left
        fdb     %111111111111
        fdb     %111111111111
        fdb     %000001100000
        fdb     %000001100000
        fdb     %111111111111
        fdb     %111111111111
        fdb     %000000000000
        fdb     %111111111111
        fdb     %111111111111
        fdb     %110001100011
        fdb     %110001100011
        fdb     %110001100011
        fdb     %110000000011
        fdb     %000000000000
        fdb     %111111111111
        fdb     %111111111111
        fdb     %000000000011
        fdb     %000000000011
        fdb     %000000000011
        fdb     %000000000011
        fdb     %000000000000
        fdb     %111111111111
        fdb     %111111111111
        fdb     %000000000000
        fdb     %100000000001
        fdb     %111000000111
        fdb     %111100001111
        fdb     %011110011110
        fdb     %000111111000
        fdb     %000111111000
        fdb     %011110011110
        fdb     %111100001111
        fdb     %111000000111
        fdb     %100000000001
logo_end
