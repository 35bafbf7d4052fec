; Where the Qix wants to go. The video CPU finds out how far it can, and draws it.

END_VELOCITY    equ     2               ; within QIX_END_1 or QIX_END_2

;@class qix
; Put one or two Qix at their starting places, with no lines on screen. Clobbers everything.
place_qix
        ldx     #first_qix
        ldy     #2*QIX_SIZE
        jsr     clear_bytes
        set_byte qix_total,1
        ldy     #lone_start
        ldu     #first_qix
        lda     screen_number
        cmpa    #TWO_QIX_SCREEN
        blo     place@
        inc     qix_total
        ldy     #pair_starts
        bsr     place@
        ldu     #second_qix
place@  ldd     ,y++
        std     QIX_END_1,u
        ldd     ,y++
        std     QIX_END_2,u
        lda     ,y+
        sta     QIX_COLOUR,u
        ldd     #$0101                  ; its first plan ends this "dart" and this run of colour
        std     QIX_DARTING,u
        sta     QIX_RUN_LEFT,u
        jmp     plan_step

lone_start
        upright 110,96
        upright 146,112
        fcb     QIX_BLUE
pair_starts
        upright 58,96
        upright 94,112
        fcb     QIX_BLUE
        upright 198,96
        upright 162,112
        fcb     QIX_RED

; At most one Qix steps in a frame. Out: qix_stepping.  Clobbers everything.
send_qix_step
        ldu     #first_qix
        bsr     tick@
        lda     qix_total
        deca
        beq     done@
        ldu     #second_qix
tick@   lda     QIX_WAIT,u
        beq     due@
        dec     QIX_WAIT,u
done@   rts
due@    ldx     qix_stepping
        bne     done@
        stu     qix_stepping
        lda     #QIX_PERIOD-1
        sta     QIX_WAIT,u
        command CMD_QIX_STEP
        ldd     QIX_END_1,u
        std     ,x
        ldd     QIX_END_1+END_VELOCITY,u
        std     2,x
        ldd     QIX_END_2,u
        std     4,x
        ldd     QIX_END_2+END_VELOCITY,u
        std     6,x
        lda     QIX_COLOUR,u
        sta     8,x
        leax    9,x
        bsr     oldest_line
; In: X = the arguments' place in the list, Y = a line of the ring.  Clobbers D, X.
send_ring_line
        ldd     ,y
        std     ,x++
        ldd     2,y
        std     ,x++
        lda     4,y
        sta     ,x+
        end_command
        rts

; In: U = Qix.  Out: Y = the oldest line of its ring.  Clobbers B.
oldest_line
        ldb     QIX_OLDEST,u
        addb    #QIX_RING
        leay    b,u
        rts

; In: U = Qix.  Clobbers B.
turn_ring
        ldb     QIX_OLDEST,u
        addb    #QIX_LINE_SIZE
        cmpb    #QIX_LINES*QIX_LINE_SIZE
        bne     store@
        clrb
store@  stb     QIX_OLDEST,u
        rts

; With four Sparx there is no time to draw a long line and erase another, so a long oldest line
; goes early, in a frame without a step.  Out: Z set if none did.  Clobbers everything.
erase_long_lines
        lda     time_outs
        beq     done@
        ldu     list_end
        pshs    u
        ldu     #first_qix
        bsr     check@
        ldu     #second_qix
        bsr     check@
        ldu     list_end
        cmpu    ,s++
done@   rts
check@  bsr     oldest_line
        tst     4,y
        beq     done@
        lda     ,y
        ldb     2,y
        jsr     distance
        cmpa    #QIX_EARLY_ERASE
        bhi     erase_ring_line
        lda     1,y
        ldb     3,y
        jsr     distance
        cmpa    #QIX_EARLY_ERASE
        bls     done@
; In: Y = a line of the ring.  Clobbers D, X.
erase_ring_line
        command CMD_QIX_ERASE
        bsr     send_ring_line
        clr     4,y
        rts

; Take in the result of the last frame's step. Clobbers everything.
collect_qix_step
        ldu     qix_stepping
        beq     done@
        ldx     #0
        stx     qix_stepping
        lda     step_result
        cmpa    #STEP_BLOCKED
        beq     retry_step
        jsr     oldest_line
        jsr     turn_ring
        ldb     QIX_COLOUR,u
        stb     4,y
        ldx     step_ends
        stx     ,y
        ldx     step_ends+3
        stx     2,y
        tsta
        bne     done@                   ; past the player's line there might be a wall
        stx     QIX_END_2,u
        ldx     ,y
        stx     QIX_END_1,u
        clr     QIX_FAILURES,u
        lda     step_ends+2
        ldb     step_ends+5
        std     qix_bounces
        stu     qix_to_plan
done@   rts

; A wall lay between the two new ends. Each further try, one a frame, asks for less: bounce back,
; shrink, redraw the newest line, and at last a single pixel, which no wall can cross.
retry_step
        clr     QIX_WAIT,u
        inc     QIX_FAILURES,u
        lda     QIX_FAILURES,u
        cmpa    #2
        lbeq    shrink_qix
        bhi     wait@
        neg     QIX_END_1+END_VELOCITY,u
        neg     QIX_END_1+END_VELOCITY+1,u
        neg     QIX_END_2+END_VELOCITY,u
        neg     QIX_END_2+END_VELOCITY+1,u
        neg     QIX_COURSE,u
        neg     QIX_COURSE+1,u
        rts
wait@   ldx     #0
        stx     QIX_END_1+END_VELOCITY,u
        stx     QIX_END_2+END_VELOCITY,u
        stx     QIX_HOLDS,u
        cmpa    #3
        beq     done@
        ldx     QIX_END_1,u
        stx     QIX_END_2,u
done@   rts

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

; Take both Qix off the screen, oldest line first, a line of each in a frame. Clobbers everything.
erase_qix
        ldb     #QIX_LINES
line@   pshs    b
        ldu     #first_qix
        bsr     oldest@
        ldu     #second_qix
        bsr     oldest@
        jsr     next_bare_frame
        puls    b
        decb
        bne     line@
        rts
oldest@ jsr     oldest_line
        jsr     erase_ring_line
        jmp     turn_ring

; A fill that takes the wrong side buries a Qix; it then restarts in the open. Clobbers everything.
rescue_qix
        ldu     #first_qix
        bsr     check@
        lda     qix_total
        deca
        beq     done@
        ldu     #second_qix
check@  command CMD_PEEK
        ldd     QIX_END_1,u
        std     ,x++
        end_command
        jsr     next_frame
        lda     peeked_pixel
        bita    #SOLID_BIT
        beq     done@
        jsr     random_cell
        std     QIX_END_1,u
        std     QIX_END_2,u
        bra     check@
done@   rts
