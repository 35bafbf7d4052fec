; Lettering, in one font that is stretched to each size.
;@class other

; A size is how often each row and column is repeated, then 0, then the distance between letters.
SMALL   fcb     1,1,1,1,1,0,6
SCORE   fcb     1,2,1,2,1,0,8
LARGE   fcb     2,2,2,2,2,0,12
HUGE    fcb     5,5,5,5,5,0,30
PITCH   equ     6

; A style: the column and row of the first letter's top left, its ink and paper, and its size.
STYLE   macro
        fcb     \1,\2,\3,\4
        fdb     \5
        endm
STYLE_BYTES equ 6

; In: U = a style. Out: X = its point, and U is past it.
use_style
        ldx     ,u++
        ldd     ,u++
        std     <ink
        ldd     ,u++
        std     <letter_size
        rts

; In: U = a list of styles, each followed by its words, and then 0.
print   bsr     use_style
!       lda     ,u+
        beq     >
        bsr     letter
        bra     <
!       tst     ,u
        bne     print
        rts

; Draw character A at point X. Out: X = the next letter's point. Keeps U.
letter  pshs    x,u
        ldu     #font-6
!       leau    6,u
        cmpa    ,u
        bne     <
        clr     <letter_row
row@    ldy     <letter_size
        ldb     <letter_row
        lda     b,y
        beq     done@
        sta     <letter_repeats
        inc     <letter_row
        leau    1,u
!       bsr     letter_line
        leax    -1,x
        dec     <letter_repeats
        bne     <
        bra     row@
done@   puls    x,u
        lda     PITCH,y
        clrb
        leax    d,x
        rts

; Draw the font's row at U rightwards from point X. Keeps X and U.
letter_line
        pshs    x
        lda     ,u
        lsla
        lsla
        lsla
        sta     <letter_dots
        ldy     <letter_size
dot@    ldb     ,y+
        beq     done@
        lda     <ink
        lsl     <letter_dots
        bcs     pixel@
        lda     <paper
pixel@  tsta
        bmi     >
        POKE
!       leax    COLUMN,x
        decb
        bne     pixel@
        bra     dot@
done@   puls    x,pc

        include "font.inc"
