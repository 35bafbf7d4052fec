; The Qix: a new line in every other frame, with the oldest rubbed out.
;@class qix

place_qix
        ldx     #qix_trail
        ldd     #110*COLUMN+140
        ldu     #134*COLUMN+156
        std     <qix_ends
        stu     <qix_ends+2
!       std     ,x++
        stu     ,x++
        cmpx    #qix_trail+4*QIX_LINES
        bne     <
        lda     #FIRST_QIX_PEN
        sta     <qix_pen
        sta     <qix_pen_lines

; Give each end a new drift of up to 5 pixels each way.
veer    ldx     #qix_drift
!       bsr     random
        ldb     #11
        mul
        suba    #5
        sta     ,x+
        cmpx    #qix_drift+4
        bne     <
        rts

; Out: A = a random byte. The seed becomes 5 times itself, plus an odd number.
random  ldd     <seed
        lslb
        rola
        lslb
        rola
        addd    <seed
        addd    #$3619
        std     <seed
        rts

move_qix
        lda     <beat
        lsra
        bcs     >
        rts
!       ldx     #qix_ends
!       lda     ,x+
        adda    qix_drift-qix_ends-1,x
        sta     qix_trial-qix_ends-1,x
        cmpx    #qix_ends+4
        bne     <
        ldd     <qix_trial
        suba    <qix_trial+2
        subb    <qix_trial+3
        adda    #QIX_SPAN
        addb    #QIX_SPAN
        cmpa    #2*QIX_SPAN
        bhi     veer
        cmpb    #2*QIX_SPAN
        bhi     veer
        clr     <qix_blocked
        lda     <killed
        pshs    a
        ldu     #feel_pixel
        ldx     <qix_ends       ; each end's path too, or it could jump a wall
        ldd     <qix_trial
        jsr     stroke
        ldx     <qix_ends+2
        ldd     <qix_trial+2
        jsr     stroke
        ldx     <qix_trial
        ldd     <qix_trial+2
        bsr     stroke
        puls    a
        tst     <qix_blocked
        beq     advance_qix
        sta     <killed         ; a line that is never drawn kills nobody
        bra     veer

advance_qix
        ldb     <qix_oldest
        subb    #4
        bpl     >
        ldb     #4*(QIX_LINES-1)
!       stb     <qix_oldest
        ldx     #qix_trail
        abx
        pshs    x
        lda     #OPEN
        sta     <ink
        ldd     2,x
        ldx     ,x
        ldu     #draw_pixel
        bsr     stroke
        lda     <qix_pen
        sta     <ink
        puls    y
        ldx     <qix_trial
        stx     <qix_ends
        stx     ,y
        ldd     <qix_trial+2
        std     <qix_ends+2
        std     2,y
        bsr     stroke
        dec     <qix_pen_lines
        bne     done@
        jsr     random
        lsra
        lsra
        lsra
        lsra
        adda    #4
        sta     <qix_pen_lines
        lda     <qix_pen
        inca
        cmpa    #LAST_QIX_PEN
        bls     >
        lda     #FIRST_QIX_PEN
!       sta     <qix_pen
done@   rts

; Call routine U for each pixel from point X to point D, with its point in X and its ground in A. Keeps U.
stroke  pshs    x
        ldy     #COLUMN
        suba    ,s
        bcc     >
        nega
        ldy     #-COLUMN
!       ldx     #1
        subb    1,s
        bcc     >
        negb
        ldx     #-1
!       pshs    b
        cmpa    ,s+
        bhs     >
        exg     a,b
        exg     x,y
!       sty     <major_step
        stx     <minor_step
        std     <major
        sta     <length
        lsra
        sta     <slope_error
        puls    x
pixel@  PEEK
        anda    #GROUND
        jsr     ,u
        dec     <length
        bmi     done@
        ldd     <major_step
        leax    d,x
        lda     <slope_error
        suba    <minor
        sta     <slope_error
        bcc     pixel@
        adda    <major
        sta     <slope_error
        ldd     <minor_step
        leax    d,x
        bra     pixel@
done@   rts

feel_pixel
        bita    #OPEN
        bne     done@
        anda    #~SLOW_BIT
        cmpa    #FAST_LINE
        beq     >
        inc     <qix_blocked
        rts
!       sta     <killed
done@   rts

; The Qix passes behind lettering.
draw_pixel
        suba    #OPEN
        cmpa    #LAST_QIX_PEN-OPEN
        bhi     >
        lda     <ink
        sta     PIXEL
!       rts
