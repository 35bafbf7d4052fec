; Sprite shapes, as straight-line code: one routine draws a shape and another erases it, at 20 to
; 23 cycles a dot. Each takes X = the actor's point and DP = PIXEL_PAGE, and clobbers A and X.

        setdp   PIXEL_PAGE

ERASE   equ     0               ; in place of a colour

; dot colour, columns right, rows up
dot     macro
        leax    (\2)*256+(\3)-last_dot,x
last_dot set    (\2)*256+(\3)
        stx     LATCH
        lda     PIXEL
        ifeq    \1
        anda    #$FF-SPRITE_BITS
        else
        ora     #\1
        endc
        sta     PIXEL
        endm

end_shape       macro
        rts
last_dot set    0
        endm

last_dot set    0

; A dot, and the one opposite.
pair    macro
        dot     \1,\2,\3
        dot     \1,-(\2),-(\3)
        endm

; A dot, and its three quarter turns about the centre.
ring    macro
        pair    \1,\2,\3
        pair    \1,\3,-(\2)
        endm

; Each of these takes its outer colour and its inner one.
diamond macro
        ring    \1,0,3
        ring    \1,1,2
        ring    \1,2,1
        dot     \2,0,0
        end_shape
        endm

; Then a dot of each of three rings. The white one keeps off the wall, where it would not show.
twinkle macro
        ring    \1,\3,\4
        ring    \1,\5,\6
        ring    \2,\7,\8
        end_shape
        endm

; Then a dot of a ring, and of an inner pair.
spark   macro
        ring    \1,\3,\4
        pair    \2,\5,\6
        end_shape
        endm

; sparx_frames name, outer colour, inner colour
sparx_frames    macro
\1_0    twinkle \2,\3,1,4,1,0,2,2
\1_1    twinkle \2,\3,3,3,2,0,1,1
\1_2    twinkle \2,\3,4,1,1,1,1,2
\1_3    twinkle \2,\3,0,3,1,0,2,1
        endm

fuse_frames     macro
\1_0    spark   \2,\3,1,2,1,1
\1_1    spark   \2,\3,2,2,1,-1
\1_2    spark   \2,\3,2,1,-1,2
\1_3    spark   \2,\3,1,1,2,1
        endm

;@class sprites
draw_marker
        diamond SPRITE_RED,SPRITE_WHITE
erase_marker
        diamond ERASE,ERASE
        sparx_frames draw_sparx,SPRITE_RED,SPRITE_WHITE
        sparx_frames draw_super,SPRITE_BLUE,SPRITE_WHITE
        sparx_frames erase_sparx,ERASE,ERASE
        fuse_frames draw_fuse,SPRITE_RED,SPRITE_WHITE
        fuse_frames erase_fuse,ERASE,ERASE
no_shape
        rts

four_frames     macro
        fdb     \1_0,\1_1,\1_2,\1_3
        endm

shape_drawers
        fdb     no_shape,draw_marker
        four_frames draw_sparx
        four_frames draw_super
        four_frames draw_fuse
shape_erasers
        fdb     no_shape,erase_marker
        four_frames erase_sparx
        four_frames erase_sparx
        four_frames erase_fuse

        setdp   VIDEO_PAGE
