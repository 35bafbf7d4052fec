; The demonstration: a real life of the game, with a script at the controls. It always has the
; factory's rules and the same seed, so it always goes the same way.

DEMO_SEED       equ     24              ; one with which the Qix leaves the script alone

;@class other
play_demo
        ldx     #saved_settings
        ldy     #settings
        ldb     #settings_end-settings
        jsr     move_bytes
        ldx     #threshold
        ldy     #factory_settings+1
        ldb     #mix_rules+1-threshold
        jsr     move_bytes
        set_byte mode,MODE_DEMO
        jsr     clear_stage
        ldx     #DEMO_SEED
        stx     seed
        ldx     #demo_script
        stx     demo_step
        clr     demo_wait
        ldb     #1
        jsr     set_up_players
        jsr     play_life
; Put the operator's rules back, if the demonstration has them. Clobbers D, X, Y.
end_demo
        lda     mode
        cmpa    #MODE_DEMO
        bne     done@
        set_byte mode,MODE_ATTRACT
        ldx     #player
        ldy     #WAITING
        jsr     clear_bytes
        ldx     #settings
        ldy     #saved_settings
        ldb     #settings_end-settings
        jmp     move_bytes
done@   rts

; Replace the controls with the script's. Its last step lasts until the marker dies.
; Clobbers everything.
steer_demo
        ldu     demo_step
        lda     demo_wait
        bne     hold@
step@   ldd     ,u++
        tsta
        bne     new@
        jsr     set_status
        bra     step@
new@    sta     demo_wait
        stu     demo_step
hold@   cmpu    #demo_end
        beq     press@
        dec     demo_wait
press@  lda     -1,u
        sta     controls
        sta     controls_new
        rts

; hold frames, controls
hold    macro
        fcb     \1,\2
        endm

; A caption for the status line; fcn gives its words.
caption macro
        fdb     0
        endm

demo_script
        caption
        fcn     "DRAW FROM WALL TO WALL"
        hold    20,0
        hold    20,LEFT
        hold    44,UP+FAST_BUTTON
        hold    60,RIGHT+FAST_BUTTON
        hold    46,DOWN+FAST_BUTTON
        caption
        fcn     "SLOW LINES SCORE DOUBLE"
        hold    30,UP
        hold    64,RIGHT+SLOW_BUTTON
        hold    60,DOWN+SLOW_BUTTON
        caption
        fcn     "DRAW TO DODGE THE SPARKS"
        hold    80,UP+FAST_BUTTON
        hold    60,LEFT+FAST_BUTTON
        hold    36,DOWN+FAST_BUTTON
        hold    124,LEFT+FAST_BUTTON
        caption
        fcn     "A SPIRAL IS A TRAP"
        hold    20,UP
        hold    40,RIGHT+FAST_BUTTON
        hold    24,UP+FAST_BUTTON
        hold    24,LEFT+FAST_BUTTON
        hold    16,DOWN+FAST_BUTTON
        hold    16,RIGHT+FAST_BUTTON
        hold    8,UP+FAST_BUTTON
        hold    8,LEFT+FAST_BUTTON
        caption
        fcn     "THE FUSE IS COMING"
        hold    1,0
demo_end
