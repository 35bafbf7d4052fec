; Arrival, death, and flashing the field.

;@class other
; Sparks close in on the marker's place, and become it. Clobbers everything.
show_arrival
        clr     phase
        ldd     #SOUND_ARRIVAL*256+LOOP_SILENCE
        std     sound_effect
        ldb     #ARRIVAL_FRAMES
ring@   pshs    b
        aslb
        addb    ,s
        lda     #SHAPE_FUSE
        bsr     show_ring
        puls    b
        decb
        bne     ring@
        jsr     hide_actors
        ldd     home_point
        std     marker+ACTOR_POINT
        ldb     #UP                     ; between grid points, it must face along its wall
        lsra
        bcc     face@
        ldb     #RIGHT
face@   stb     marker+ACTOR_HEADING
        clr     marker+ACTOR_TRAVEL
        set_byte marker+ACTOR_SHAPE,SHAPE_MARKER
        jmp     next_frame

; The scene freezes and flashes, the marker bursts, and its line is rubbed out. Clobbers everything.
show_death
        set_byte phase,PHASE_DEATH
        ldd     #SOUND_DEATH*256+LOOP_SILENCE
        std     sound_effect
        ldx     marker+ACTOR_POINT
        stx     home_point
        ldd     #BANK_DEATH*256+DEATH_FREEZE_FRAMES
        bsr     flash_field
        ldb     #BANK_SLOW
        subb    line_fast
        jsr     send_bank
        ldb     #1
ring@   pshs    b
        aslb
        lda     #SHAPE_SPARX
        bsr     show_ring
        puls    b
        incb
        cmpb    #DEATH_BURST_FRAMES
        bls     ring@
        jsr     hide_actors
        tst     drawing
        beq     qix@
        command CMD_ERASE_TRAIL
        ldd     line_origin
        std     home_point
        std     ,x++
        end_command
qix@    jsr     next_frame
        jmp     erase_qix

; In: A = palette bank, B = frames.  Clobbers D, X.
flash_field
        pshs    d
frame@  ldb     #BANK_FAST
        lda     1,s
        bita    #8                      ; three and a half flashes a second
        beq     bank@
        ldb     ,s
bank@   jsr     send_bank
        jsr     next_frame
        dec     1,s
        bne     frame@
        puls    d,pc

; Show every actor for a frame, on a turning ring round home_point.
; In: A = the first of four shapes, B = the radius.  Clobbers everything.
show_ring
        std     scratch
        lsrb
        lsrb
        stb     scratch+2               ; the angle
        ldu     #actors
actor@  clr     ACTOR_SHAPE,u
        ldb     scratch+2
        lda     home_point
        bsr     ring_coordinate
        cmpd    #FIELD_RIGHT
        bhi     next@
        cmpb    #FIELD_LEFT
        blo     next@
        stb     ACTOR_POINT,u
        ldb     scratch+2
        addb    #SINE_STEPS/4
        lda     home_point+1
        bsr     ring_coordinate
        cmpd    #FIELD_TOP
        bhi     next@
        cmpb    #FIELD_BOTTOM
        blo     next@
        stb     ACTOR_POINT+1,u
        lda     scratch+2
        anda    #3
        adda    scratch
        sta     ACTOR_SHAPE,u
next@   lda     scratch+2
        adda    #SINE_STEPS/ACTOR_COUNT
        sta     scratch+2
        leau    ACTOR_SIZE,u
        cmpu    #actors_end
        bne     actor@
        jsr     show_actors
        jmp     next_frame

; In: A = the centre's coordinate, B = angle, scratch+1 = radius.  Out: D.  Clobbers X.
ring_coordinate
        pshs    a
        lda     scratch+1
        bsr     scaled_sine
        sex
        addb    ,s+
        adca    #0
        rts

SINE_STEPS      equ     64

; In: A = radius (below 128), B = angle.  Out: B = the radius times its sine.  Clobbers A, X.
scaled_sine
        pshs    b
        andb    #SINE_STEPS/2-1
        ldx     #half_sine
        ldb     b,x
        mul
        adca    #0
        tfr     a,b
        puls    a
        bita    #SINE_STEPS/2
        beq     done@
        negb
done@   rts

half_sine
        fcb     0,25,50,74,98,120,142,162,180,197,212,225,236,244,250,254
        fcb     255,254,250,244,236,225,212,197,180,162,142,120,98,74,50,25
