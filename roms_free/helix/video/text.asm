; Text, rectangles and the logo.

;@class other
; Out: X = brush_point's address in the video window, which is set to its half.  Clobbers D.
point_window
        ldd     brush_point
        sta     LATCH_COLUMN
        anda    #$7F
        tfr     d,x
        rts

; glyph_row offset: write the pen or black there, by the next bit of B
glyph_row       macro
        lsrb
        bcs     ink@
        clr     \1,x
        bra     done@
ink@    sta     \1,x
done@
        endm

; Characters replace what was there, the gap after each included.
draw_text
        pulu    x
        stx     brush_point
        pulu    d
        sta     text_style
        stb     text_left
        anda    #$FF-SMALL_FONT
        sta     brush_pen
glyph@  ldb     ,u+
        subb    #32
        lda     #7
        ldy     #large_font
        tst     text_style
        bpl     find@
        lda     #5
        ldy     #small_font
find@   sta     brush_width
        mul
        leay    d,y
column@ bsr     point_window
        ldb     ,y+
        bsr     draw_glyph_column
        dec     brush_width
        bne     column@
        bsr     point_window
        clrb
        bsr     draw_glyph_column
        dec     text_left
        bne     glyph@
        rts

; In: X = the bottom pixel, B = the rows, bottom first.  Clobbers D.
draw_glyph_column
        inc     brush_point
        lda     brush_pen
        glyph_row 0
        glyph_row 1
        glyph_row 2
        glyph_row 3
        glyph_row 4
        tst     text_style
        bmi     small@
        glyph_row 5
        glyph_row 6
small@  rts

draw_rectangle
        pulu    x
        stx     brush_point
        pulu    d
        std     brush_width
        lda     ,u+
        sta     brush_pen
; In: the four brush variables.  Moves brush_point past it.  Clobbers D, X.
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
