; Sparx run along the walls. Super Sparx also take short cuts towards the marker and climb its line.

SPARX_ABSENT    equ     0
SPARX_RUNNING   equ     1
SPARX_SUSPECT   equ     2               ; Mix rules: dies at its next grid point, unless that is live
SPARX_RETURNING equ     3

;@class other
; Clobbers everything.
release_first_sparx
        lda     screen_number
        suba    #SPARX_RAMP_SCREEN
        bcc     ramp@
        clra
ramp@   cmpa    #SPARX_TOP_SPEED-SPARX_SPEED
        bls     speed@
        lda     #SPARX_TOP_SPEED-SPARX_SPEED
speed@  adda    #SPARX_SPEED
        sta     sparx_speed
        ldu     #sparx
; In: U = the first of two actors.  Clobbers D, X, U.
release_sparx_pair
        bsr     release_sparx
        leau    ACTOR_SIZE,u
; In: U = actor: the even ones go left, the odd ones right.  Clobbers D, X.
release_sparx
        tfr     u,d
        subd    #sparx
        lda     #LEFT
        bitb    #ACTOR_SIZE
        beq     heading@
        lda     #RIGHT
heading@
        sta     ACTOR_HEADING,u
        sta     ACTOR_LIVE,u
        sta     ACTOR_WALLS,u
        clr     ACTOR_LINES,u
        clr     ACTOR_TRAVEL,u
        lda     #SPARX_RUNNING
        sta     ACTOR_STATE,u
        ldx     #TOP_CENTRE
        stx     ACTOR_POINT,u
        bsr     gap_to_marker
        cmpa    #SPARX_SAFE_GAP
        bhi     dress_sparx
        ldx     #BOTTOM_CENTRE
        stx     ACTOR_POINT,u
; In: U = actor.  Clobbers D.
dress_sparx
        tfr     u,d                     ; each twinkles out of step with the others
        lsrb
        lsrb
        lsrb
        addb    play_frames
        lsrb
        andb    #3
        addb    #SHAPE_SPARX
        lda     time_outs
        cmpa    #2
        bne     shape@
        addb    #SHAPE_SUPER-SHAPE_SPARX
shape@  stb     ACTOR_SHAPE,u
        stb     ACTOR_PENDING,u
        rts

; In: U = actor.  Out: A = pixels across plus along to the marker, at most 255.  Clobbers B.
gap_to_marker
        lda     ACTOR_POINT,u
        ldb     marker+ACTOR_POINT
        jsr     distance
        pshs    a
        lda     ACTOR_POINT+1,u
        ldb     marker+ACTOR_POINT+1
        jsr     distance
        adda    ,s+
        bcc     done@
        lda     #255
done@   rts

; In: U = actor.  Out: B = the directions that lead nearer the marker.  Clobbers A.
ways_to_marker
        clrb
        lda     marker+ACTOR_POINT
        cmpa    ACTOR_POINT,u
        beq     along@
        ldb     #RIGHT
        bcc     along@
        ldb     #LEFT
along@  lda     marker+ACTOR_POINT+1
        cmpa    ACTOR_POINT+1,u
        beq     done@
        bcs     down@
        orb     #UP
done@   rts
down@   orb     #DOWN
        rts

; Clobbers D, X, U.
move_sparx
        ldu     #sparx
actor@  lda     ACTOR_STATE,u
        beq     next@
        cmpa    #SPARX_RETURNING
        bne     alive@
        dec     ACTOR_TIMER,u
        bne     next@
        set_byte sound_effect,SOUND_SPARX
        jsr     release_sparx
        bra     next@
alive@  jsr     at_grid_point
        bne     move@
        lda     ACTOR_STATE,u
        cmpa    #SPARX_SUSPECT
        bne     steer@
        dec     ACTOR_STATE,u
        tst     ACTOR_LIVE,u
        bne     steer@
        ldd     #SPARX_RETURNING*256+MIX_SPARX_RETURN
        std     ACTOR_STATE,u
        sta     ACTOR_PENDING,u
        clr     ACTOR_SHAPE,u
        bra     next@
steer@  bsr     steer_sparx
move@   lda     sparx_speed
        jsr     advance_actor
        jsr     dress_sparx
next@   leau    ACTOR_SIZE,u
        cmpu    #fuse
        bne     actor@
        rts

; In: U = a Sparx at a grid point.  Clobbers D, X.
steer_sparx
        jsr     way_back
        coma
        sta     scratch                 ; the ways on
        ldb     time_outs
        cmpb    #2
        bne     plain@
        ldb     ACTOR_LINES,u
        andb    scratch
        bne     choose@
        ldb     play_frames             ; it is at a grid point in one of any two frames
        andb    #SUPER_TURN_PERIOD-2
        bne     walls@
        bsr     is_fleeing
        beq     back@
        bra     walls@
plain@  ldb     ACTOR_LIVE,u
        andb    scratch
        bne     choose@
walls@  ldb     ACTOR_WALLS,u
        andb    scratch
        bne     choose@
back@   ldb     scratch
        comb
choose@ stb     scratch
        decb
        andb    scratch
        beq     only@
        jsr     random                  ; a little chance keeps it from circling a buried box
        cmpa    #64
        blo     any@
        jsr     ways_to_marker
        andb    scratch
        beq     any@
        stb     scratch
any@    jsr     random
        anda    scratch
        beq     any@
        tfr     a,b
        jsr     first_way
        stb     scratch
only@   ldb     scratch
        stb     ACTOR_HEADING,u
        rts

; In: U = a Sparx.  Out: Z set if it is on a wall and running straight away from the marker,
; along the axis on which they are further apart.  Clobbers D, X.
is_fleeing
        lda     ACTOR_POINT,u
        ldb     marker+ACTOR_POINT
        jsr     distance
        pshs    a
        lda     ACTOR_POINT+1,u
        ldb     marker+ACTOR_POINT+1
        jsr     distance
        ldb     #UP+DOWN
        cmpa    ,s
        bhs     axis@
        ldb     #LEFT+RIGHT
axis@   stb     ,s
        jsr     ways_to_marker
        andb    ,s
        andb    ACTOR_WALLS,u
        stb     ,s
        jsr     way_back
        cmpa    ,s+
        rts

; Clobbers D, U.
check_sparx_touch
        ldu     #sparx
actor@  lda     ACTOR_SHAPE,u
        beq     next@
        jsr     gap_to_marker
        cmpa    #SPARX_REACH
        bhi     next@
        inc     sparx_touched
next@   leau    ACTOR_SIZE,u
        cmpu    #fuse
        bne     actor@
        rts

; Mix rules, after a capture. Clobbers A, X.
suspect_sparx
        ldx     #sparx
actor@  lda     ACTOR_STATE,x
        cmpa    #SPARX_RUNNING
        bne     next@
        inc     ACTOR_STATE,x
next@   leax    ACTOR_SIZE,x
        cmpx    #fuse
        bne     actor@
        rts
