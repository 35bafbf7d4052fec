; The marker, its line and the fuse; and how any actor moves along the grid.

;@class other
; In: U = actor.  Out: Z set if it is at a grid point.  Clobbers A.
at_grid_point
        lda     ACTOR_POINT,u
        ora     ACTOR_POINT+1,u
        bita    #1
        rts

; Move an actor along its heading. It stops at a grid point, to be told the ways on from there.
; In: U = actor, A = speed.  Clobbers D, X.
advance_actor
        adda    ACTOR_TRAVEL,u
pixel@  sta     ACTOR_TRAVEL,u
        suba    #PIXEL_STEP
        bcs     done@
        sta     ACTOR_TRAVEL,u
        ldb     ACTOR_HEADING,u
        aslb
        ldx     #heading_steps-2
        ldd     b,x
        addd    ACTOR_POINT,u
        std     ACTOR_POINT,u
        bsr     at_grid_point
        beq     done@
        lda     ACTOR_TRAVEL,u
        bra     pixel@
done@   rts

heading_steps
        fdb     1,256,0,-1,0,0,0,-256

; In: U = actor.  Out: A = the way it came from.  Clobbers X.
way_back
        ldx     #opposite_ways-1
        lda     ACTOR_HEADING,u
        lda     a,x
        rts

opposite_ways
        fcb     DOWN,LEFT,0,UP,0,0,0,RIGHT

; In: B = some directions.  Out: B = the first of them.
first_way
        pshs    b
        negb
        andb    ,s+
        rts

; Out: Z set if the line has reached a wall.  Clobbers A, U.
line_is_closed
        lda     drawing
        deca
        bne     done@
        ldu     #marker
        bsr     at_grid_point
        bne     done@
        lda     ACTOR_PEN,u
        cmpa    #PEN_WALL
done@   rts

; Clobbers everything.
move_marker
        ldu     #marker
        set_byte marker+ACTOR_PENDING,1 ; a passing Sparx may have rubbed some of it out
        clr     marker_moving
        ldb     controls_new
        andb    #STICK
        beq     steer@
        stb     newest_way
steer@  bsr     steer_marker
        beq     done@
        inc     marker_moving
        lda     #MIX_SPEED
        tst     mix_rules
        bne     fast@
        lda     #FAST_SPEED
        tst     drawing
        beq     move@
        tst     controls
        bmi     fast@
        lda     #SLOW_SPEED
        bra     move@
fast@   ldb     drawing
        stb     line_fast
move@   ldy     ACTOR_POINT,u
        jsr     advance_actor
        tst     drawing
        beq     done@
        ldb     #BANK_SLOW
        subb    line_fast
        jsr     send_bank
        command CMD_SEGMENT
        sty     ,x++
        ldd     ACTOR_POINT,u
        std     ,x++
        end_command
done@   rts

; Turn the stick into a heading, and start a line if it leads into the open.
; In: U = marker.  Out: Z set if it stays still.  Clobbers D, X.
steer_marker
        jsr     at_grid_point
        bne     between@
        clrb
        lda     controls
        bita    #BUTTONS
        beq     walls@
        ldb     ACTOR_OPEN,u
walls@  tst     drawing
        bne     choose@
        orb     ACTOR_LIVE,u
choose@ andb    controls
        beq     done@
        bitb    newest_way              ; of two directions held, the later one wins
        beq     turn@
        andb    newest_way
turn@   jsr     first_way
        stb     ACTOR_HEADING,u
        tst     drawing
        bne     go@
        bitb    ACTOR_OPEN,u
        bne     start_line
go@     andcc   #$FB
done@   rts
between@
        ldb     controls
        tst     drawing
        beq     stick@
        bitb    #BUTTONS
        beq     done@
stick@  andb    #STICK
        beq     done@
        jsr     way_back
        pshs    a
        cmpb    ,s+
        bne     go@                     ; a turn carries it on to the next grid point
        tst     drawing
        bne     stay@
        stb     ACTOR_HEADING,u
        rts
stay@   clrb
        rts

; In: U = marker, B = its heading.  Out: Z clear.  Clobbers D, X.
start_line
        stb     fuse+ACTOR_HEADING
        ldx     ACTOR_POINT,u
        stx     line_origin
        stx     fuse+ACTOR_POINT
        clr     line_fast
        set_byte fuse_delay,FUSE_DELAY
        lda     #PIXEL_STEP-SLOW_SPEED  ; even a slow line leaves the wall at once
        sta     ACTOR_TRAVEL,u
        inc     drawing
        rts

; Clobbers everything.
move_fuse
        ldu     #fuse
        lda     drawing
        beq     hide_fuse
        lda     marker_moving
        ora     mix_rules
        bne     hide_fuse
        lda     play_frames
        lsra
        anda    #3
        adda    #SHAPE_FUSE
        sta     ACTOR_SHAPE,u
        sta     ACTOR_PENDING,u
        lda     fuse_delay
        beq     burn@
        dec     fuse_delay
        rts
burn@   ldx     ACTOR_POINT,u
        cmpx    line_origin
        beq     move@
        jsr     at_grid_point
        bne     move@
        jsr     way_back
        coma
        anda    ACTOR_LINES,u
        beq     move@
        sta     ACTOR_HEADING,u
move@   lda     #FUSE_SPEED
        jsr     advance_actor
        command CMD_BURN
        ldd     ACTOR_POINT,u
        std     ,x++
        end_command
        cmpd    marker+ACTOR_POINT
        bne     done@
        inc     sparx_touched
done@   rts

; Clobbers A.
hide_fuse
        lda     fuse+ACTOR_SHAPE
        beq     done@
        sta     fuse+ACTOR_PENDING
        clr     fuse+ACTOR_SHAPE
done@   rts
