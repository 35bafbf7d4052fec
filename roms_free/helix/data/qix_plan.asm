; Where the Qix wants to go: its colour, its course and each end's velocity.

;@class qix
; Plan the next step of the Qix that has just made one. Clobbers everything.
plan_qix_step
        ldu     qix_to_plan
        bne     plan@
        rts
plan@   ldx     #0
        stx     qix_to_plan
        ldb     qix_bounces
        leax    QIX_END_1+END_VELOCITY,u
        bsr     bounce_end
        ldb     qix_bounces+1
        leax    QIX_END_2+END_VELOCITY,u
        bsr     bounce_end
; In: U = Qix.  Clobbers D, X, scratch.
plan_step
        bsr     choose_colour
        bsr     choose_course
        jsr     measure_qix
        cmpa    #QIX_TOO_LONG
        lbhi    shrink_qix
        ldb     #QIX_PULL
        cmpa    #QIX_LONG
        bhi     pull@
        negb
        cmpa    #QIX_SHORT
        blo     pull@
        clrb
pull@   jsr     pull_along_line
        leax    QIX_END_1+END_VELOCITY,u
        dec     QIX_HOLDS,u
        bgt     second@
        jsr     choose_velocity
        sta     QIX_HOLDS,u
second@ neg     scratch
        neg     scratch+1
        leax    QIX_END_2+END_VELOCITY,u
        dec     QIX_HOLDS+1,u
        bgt     done@
        jsr     choose_velocity
        sta     QIX_HOLDS+1,u
done@   rts

; In: U = Qix, X = an end's velocity, B = BOUNCE bits.  Clobbers D, X, Y.
bounce_end
        leay    QIX_COURSE,u
        bsr     axis@
axis@   lsrb
        bcc     next@
        neg     ,x
        lda     ,x
        eora    ,y
        bpl     next@
        neg     ,y
next@   leax    1,x
        leay    1,y
        rts

; Runs of 4 to 7 lines, in turn, mean that a new line never has the colour of the one it replaces.
choose_colour
        dec     QIX_RUN_LEFT,u
        bne     done@
        jsr     random
        anda    #3
        adda    #QIX_SHORTEST_RUN
        sta     QIX_RUN_LEFT,u
        lda     QIX_COLOUR,u
        cmpa    #QIX_BLUE
        bne     next@
        clra
next@   inca
        sta     QIX_COLOUR,u
done@   rts

; It drifts, then darts: at the player, or at any point of the field. Clobbers D, scratch.
choose_course
        dec     QIX_MOOD_LEFT,u
        beq     change@
        rts
change@ ldd     #0
        std     QIX_HOLDS,u
        bsr     aggression
        lda     QIX_DARTING,u
        eora    #1
        sta     QIX_DARTING,u
        bne     dart@
        lda     #QIX_DRIFT_CUT
        mul
        stb     scratch
        jsr     random
        anda    #15
        adda    #QIX_SHORTEST_DRIFT
        suba    scratch
        sta     QIX_MOOD_LEFT,u
        bsr     drift@
        sta     QIX_COURSE,u
        bsr     drift@
        sta     QIX_COURSE+1,u
        rts
drift@  ldb     #3
        jsr     random_below
        deca
        rts
dart@   lda     #QIX_AIM_STEP
        mul
        addb    #QIX_AIM_STEP-1
        stb     scratch
        jsr     random
        anda    #7
        adda    #QIX_SHORTEST_DART
        sta     QIX_MOOD_LEFT,u
        jsr     random
        cmpa    scratch
        bhi     anywhere@
        ldd     marker+ACTOR_POINT
        bra     aim_course
anywhere@
        jsr     random_cell
; In: U = Qix, D = a point.  Clobbers D.
aim_course
        suba    QIX_END_1,u
        rora                            ; half the difference, with its sign
        subb    QIX_END_1+1,u
        rorb
halve@  std     QIX_COURSE,u
        adda    #QIX_DART_SPEED
        addb    #QIX_DART_SPEED
        cmpa    #2*QIX_DART_SPEED
        bhi     far@
        cmpb    #2*QIX_DART_SPEED
        bls     done@
far@    ldd     QIX_COURSE,u
        asra
        asrb
        bra     halve@
done@   rts

; Out: B = the level of aggression.
aggression
        ldb     screen_number
        decb
        addb    difficulty
        bcs     top@
        cmpb    #QIX_TOP_AGGRESSION
        bls     done@
top@    ldb     #QIX_TOP_AGGRESSION
done@   rts

; Out: D = any cell of the field.
random_cell
        ldb     #FIELD_TOP-FIELD_BOTTOM
        jsr     random_below
        pshs    a
        ldb     #FIELD_RIGHT-FIELD_LEFT
        jsr     random_below
        puls    b
        addd    #FIELD_LEFT*256+FIELD_BOTTOM
        ora     #1
        orb     #1
        rts

; In: U = Qix.  Out: A = its length, or up to an eighth more.  Clobbers B.
measure_qix
        lda     QIX_END_1,u
        ldb     QIX_END_2,u
        jsr     distance
        pshs    a
        lda     QIX_END_1+1,u
        ldb     QIX_END_2+1,u
        jsr     distance
        ldb     ,s
        cmpa    ,s
        bhs     sorted@
        exg     a,b
sorted@ lsrb
        stb     ,s
        adda    ,s+
        rts

; In:  U = Qix, B = a speed, negative to push the ends apart
; Out: scratch, scratch+1 = that speed on each axis, from the first end towards the second.
; Clobbers A.
pull_along_line
        stb     scratch
        stb     scratch+1
        lda     QIX_END_2,u
        cmpa    QIX_END_1,u
        bhs     rows@
        neg     scratch
rows@   lda     QIX_END_2+1,u
        cmpa    QIX_END_1+1,u
        bhs     done@
        neg     scratch+1
done@   rts

; Send the ends towards each other, but not past. In: U = Qix.  Clobbers D.
shrink_qix
        lda     QIX_END_2,u
        suba    QIX_END_1,u
        bsr     speed@
        sta     QIX_END_1+END_VELOCITY,u
        stb     QIX_END_2+END_VELOCITY,u
        lda     QIX_END_2+1,u
        suba    QIX_END_1+1,u
        bsr     speed@
        sta     QIX_END_1+END_VELOCITY+1,u
        stb     QIX_END_2+END_VELOCITY+1,u
        ldd     #$0202
        std     QIX_HOLDS,u
        rts
speed@  rora
        asra
        asra
        ldb     #QIX_SHRINK_SPEED
        bsr     limit_speed
        tfr     a,b
        negb
        rts

; In: A = a speed, B = the most either way.  Out: A.  Clobbers B.
limit_speed
        pshs    b
        cmpa    ,s
        bgt     limit@
        neg     ,s
        cmpa    ,s
        bge     done@
limit@  lda     ,s
done@   puls    b,pc

; In:  U = Qix, X = an end's velocity, scratch = its pull
; Out: A = steps to hold it.  Clobbers B, X.
choose_velocity
        lda     QIX_COURSE,u
        adda    scratch
        bsr     wobble@
        lda     QIX_COURSE+1,u
        adda    scratch+1
        bsr     wobble@
        ldb     #5
        jsr     random_below
        adda    #QIX_SHORTEST_HOLD
        rts
wobble@ sta     ,x
        ldb     #2*QIX_DRIFT_WOBBLE+1
        tst     QIX_DARTING,u
        beq     range@
        ldb     #2*QIX_DART_WOBBLE+1
range@  pshs    b
        jsr     random_below
        lsr     ,s
        suba    ,s+
        adda    ,x
        ldb     #QIX_TOP_SPEED
        bsr     limit_speed
        sta     ,x+
        rts
