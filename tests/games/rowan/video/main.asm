; ROWAN, video CPU: the game. It never sleeps, and its FIRQ handler draws the sprites.
        include "../common.inc"
        include "defs.inc"

        org     $C000
reset   orcc    #FIRQ_MASK
        ldx     #raster
        clra
!       ldb     a,x
        std     CRTC
        inca
        cmpa    #16
        bne     <
        lds     #STACK_TOP
        lda     #$84
        tfr     a,dp
        ldx     #variables
!       clr     ,x+
        cmpx    #variables_end
        bne     <
        clr     job
        jsr     load_palette
        lda     coins_taken
        sta     <coins_spent
        ldd     kept_signature
        cmpd    #SIGNATURE
        beq     >
        jsr     first_boot
!       lda     kept_language
        anda    #LANGUAGES-1
        sta     <language

attract lda     #1
        sta     <attracting
        jsr     title_page
        ldb     #150
        jsr     pause
        ldx     #demonstration
        clr     <script_wait
        lda     #1
        ldy     #DEMONSTRATION_SEED
        bsr     play
        bra     attract

; A coin leads here from anywhere in the attract mode.
await_start
        lds     #STACK_TOP
        clr     <attracting
        ldx     #0
        stx     <script
        jsr     start_page
!       jsr     next_frame
        lda     <stick
        bita    #START_BUTTON
        beq     <
        inc     <coins_spent
        ldx     #0
        lda     #LIVES
        ldy     dice
        bsr     play
        ldu     #game_over_text
        jsr     print
        ldb     #180
        jsr     pause
        bra     attract

; In: A = lives, X = a script or 0, and Y = the seed.
play    sta     <lives
        stx     <script
        sty     <seed
        clr     <fields_won
        clr     <beat
        clr     <gait
        lda     #JOB_NEW_GAME
        jsr     post_job
field@  jsr     draw_field
        ldx     #FIELD_MIDDLE*COLUMN+FIELD_BOTTOM
        stx     <marker.place
        jsr     place_qix
life@   clr     <killed
        clr     <line_pen
        ldx     #marker_film
        stx     <marker.film
        jsr     place_sparx
frame@  jsr     next_frame
        jsr     update_digit
        jsr     burn_time
        jsr     move_qix
        jsr     move_sparx
        tst     <killed
        bne     death@
        jsr     move_marker
        tst     <line_closed
        beq     frame@
        bsr     capture
        lda     percent
        cmpa    #THRESHOLD
        blo     frame@
        ldb     #90
!       jsr     next_frame
        pshs    b
        jsr     update_digit
        puls    b
        decb
        bne     <
        inc     <fields_won
        bra     field@
death@  jsr     die
        dec     <lives
        jsr     draw_lives
        tst     <lives
        bne     life@
        rts

; Everything stands still for a capture, and for a moment after it. Only the Sparx twinkle.
;@class decide
;@event capture_begin
capture clr     <line_closed
        ldd     <qix_ends
        ora     #1
        orb     #1
        std     qix_cell
        jsr     fill
;@class decide count
        lda     <line_pen
        anda    #SLOW_BIT
        lsla
        adda    #JOB_FAST_CLAIM
        ldy     <laid
        jsr     post_job
        clr     <line_pen
;@class waiting
        ldb     #CAPTURE_PAUSE
!       bsr     await_tick
        decb
        bne     <
;@class other
;@event capture_end
        rts

; In: B = frames.
pause   bsr     next_frame
        decb
        bne     pause
        rts

;@class waiting
;@event frame_done
await_tick
        lda     <ticks
!       cmpa    <ticks
        beq     <
        rts

;@class other
; Wait for a frame, and read the switches. Keeps B.
read_switches
        bsr     await_tick
        lda     <door_held
        coma
        anda    door_switches
        sta     <door_pressed
        ora     <door_held
        anda    door_switches
        sta     <door_held
        lda     panel_switches
        sta     <stick
        rts

; The same, for all but the operator's pages. Keeps B.
next_frame
        bsr     read_switches
        inc     <beat
        lda     <door_pressed
        bita    #TEST_NEXT
        lbne    self_test
        tst     <attracting
        beq     done@
        lda     coins_taken
        cmpa    <coins_spent
        lbne    await_start
        ldx     <script
        beq     done@
        lda     1,x
        sta     <stick
        inc     <script_wait
        lda     ,x++
        beq     done@
        cmpa    <script_wait
        bne     done@
        clr     <script_wait
        stx     <script
done@   rts

; Frames, and the switches to hold. The last move lasts until the Qix finds the line.
DEMONSTRATION_SEED equ $1357
demonstration
        fcb     20,0
        fcb     15,STICK_LEFT
        fcb     36,STICK_UP+FAST_BUTTON
        fcb     39,STICK_LEFT+FAST_BUTTON
        fcb     36,STICK_DOWN+FAST_BUTTON
        fcb     20,0
        fcb     15,STICK_LEFT
        fcb     90,STICK_UP+FAST_BUTTON
        fcb     120,STICK_RIGHT+FAST_BUTTON
        fcb     0,0

; Give the data CPU a job, once it has finished the last.
; In: A = the job, and Y = its value. Keeps all registers.
;@class decide
post_job
        bsr     await_job
        sty     job_value
        sta     job
        tst     RING_OTHER
        rts

;@class waiting
await_job
        tst     job
        bne     await_job
        rts

;@class other
raster  fcb     40,32,35,3,31,17,32,32,0,7,0,0,0,0,0,0

        include "draw.inc"
        include "sprites.inc"
        include "marker.inc"
        include "qix.inc"
        include "lettering.inc"
        include "pages.inc"
        ifeq    METHOD-1
        include "edge_fill.inc"
        else
        include "flood_fill.inc"
        endc

        org     $FFF0
        fdb     reset,reset,reset,on_vsync,reset,reset,reset,reset
