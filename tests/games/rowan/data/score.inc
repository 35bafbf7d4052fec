; The score and the percentage.
;@class other
new_game
        clr     <score
        clr     <score+1
new_field
        clra
        clrb
        std     <claimed
        bra     spell

;@class decide count
; Ten points for 16 slow pixels, or for 32 fast ones.
; In: D = the pixels claimed.
fast_claim
        lsra
        rorb
slow_claim
        ldx     #4
!       lsra
        rorb
        leax    -1,x
        bne     <
        addd    <score
        std     <score
        ldd     job_value
        addd    <claimed
        std     <claimed

spell   ldu     #digits
        ldx     #score_units
        ldd     <score
        bsr     spell_number
        ldd     <claimed
        bsr     spell_number
        lda     -2,u
        suba    #'0
        ldb     #10
        mul
        addb    -1,u
        subb    #'0
        stb     percent
        rts

; In: D = a number, X = what each digit is worth, ending with 0, and U = where the digits go.
; Out: X and U are past them.
spell_number
        ldy     #'0-1
!       leay    1,y
        subd    ,x
        bcc     <
        addd    ,x++
        exg     d,y
        stb     ,u+
        tfr     y,d
        ldy     ,x
        bne     spell_number
        leax    2,x
        rts

score_units
        fdb     10000,1000,100,10,1,0
        fdb     10*PIXELS_A_PERCENT,PIXELS_A_PERCENT,0
