; The palette, and the FIRQ handler, which draws the marker and the Sparx whatever the main program is doing.
; Ground is always written without sprite bits, so a dot that is painted over is back a frame later.

;@class other
load_palette
        clr     PALETTE_BANK
        ldx     #PALETTE
        clrb
pen@    pshs    b
        ldu     #ground_colours
        bitb    #SPRITE_BITS
        beq     >
        ldu     #sprite_colours-2
        lsrb
        lsrb
        lsrb
        lsrb
        andb    #SPRITE_BITS/16
!       andb    #GROUND
        ldb     b,u
;@class waiting
!       lda     SCAN_LINE
        inca
        bne     <
;@class other
        stb     ,x+
        puls    b
        incb
        bpl     pen@
        rts

ground_colours
        fcb     0,WHITE_COLOUR,0,0,0,0,RED_COLOUR,$F3
        fcb     0,RED_COLOUR,$33,$0F,WHITE_COLOUR,0,0,0
sprite_colours
        fdb     RED_COLOUR*256,WHITE_COLOUR*256,$F3*256

hide_sprites
        ldx     #no_film
        stx     <marker.film
hide_sparx
        ldx     #no_film
        stx     <first_spark.film
        stx     <second_spark.film
        rts

;@class interrupt
on_vsync
        pshs    d,x,y,u
        tst     ANSWER_RING
        inc     <ticks
        lda     SCAN_LINE
        inca
        bne     >
        lda     <wall_colour
        sta     PALETTE+WALL
        ldd     <paint_colours
        std     PALETTE+FAST_PAINT
        std     PALETTE+FAST_LINE
!       ldy     #marker
erase@  bsr     erase_sprite
        leay    sizeof{Sprite},y
        cmpy    #sprites_end
        bne     erase@
draw@   leay    -sizeof{Sprite},y
        bsr     draw_sprite
        cmpy    #marker
        bne     draw@
        puls    d,x,y,u
        stx     LATCH
        rti

; In: Y = the sprite.
erase_sprite
        ldu     Sprite.drawn_shape,y
        beq     done@
dot@    lda     ,u+
        beq     done@
        ldd     ,u++
        addd    Sprite.drawn_place,y
        std     LATCH
        lda     PIXEL
        anda    #~SPRITE_BITS
        sta     PIXEL
        bra     dot@
done@   rts

; In: Y = the sprite.
draw_sprite
        ldd     Sprite.place,y
        std     Sprite.drawn_place,y
        ldu     Sprite.film,y
        ldb     <ticks
        andb    #6
        ldu     b,u
        stu     Sprite.drawn_shape,y
dot@    lda     ,u+
        beq     done@
        ldd     ,u++
        addd    Sprite.place,y
        std     LATCH
        lda     PIXEL
        anda    #~SPRITE_BITS
        ora     -3,u
        sta     PIXEL
        bra     dot@
done@   rts

;@class other
no_film         fdb     no_shape,no_shape,no_shape,no_shape
marker_film     fdb     diamond,diamond,diamond,diamond
dying_film      fdb     cross,cross,saltire,saltire
spark_film      fdb     glint_1,glint_2,glint_3,glint_2

; A shape is a list of dots, and then 0. Each has a colour, and its way right and up from the sprite's place.
DOT     macro
        fcb     SPRITE_\1
        fdb     (\2)*COLUMN+(\3)
        endm

; A dot and its three images under quarter turns.
DOTS    macro
        DOT     \1,\2,\3
        DOT     \1,\3,-(\2)
        DOT     \1,-(\2),-(\3)
        DOT     \1,-(\3),\2
        endm

diamond DOTS    RED,3,0
        DOTS    RED,2,1
        DOTS    RED,1,2
        DOT     WHITE,0,0
no_shape
        fcb     0
cross   DOTS    GOLD,2,0
        DOTS    GOLD,4,0
        DOTS    WHITE,6,0
        fcb     0
saltire DOTS    GOLD,1,1
        DOTS    GOLD,3,3
        DOTS    WHITE,5,5
        fcb     0
glint_1 DOTS    GOLD,1,2
        DOTS    RED,4,1
        fcb     0
glint_2 DOTS    RED,1,1
        DOTS    GOLD,3,2
        fcb     0
glint_3 DOTS    GOLD,2,1
        DOTS    RED,2,4
        fcb     0
