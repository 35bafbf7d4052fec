; ROWAN, data CPU: reads the switches, and does the video CPU's arithmetic. It never sleeps.
        include "../common.inc"

SOUND_PORT_B    equ     $9002   ; its CB1 is VSYNC
PANEL_PORT      equ     $9400
DOOR_PORT       equ     $9402
PIA_PINS        equ     $04
PIA_VSYNC_IRQ   equ     $37
PIXELS_A_PERCENT equ    444

        org     $8400
        setdp   $84
rung            rmb     1       ; a job is waiting
spinner         rmb     2
score           rmb     2
claimed         rmb     2       ; pixels of this field
last_corner     rmb     2
STACK_TOP       equ     $8480

        org     $C000
reset   lds     #STACK_TOP
        lda     #$84
        tfr     a,dp
        clr     <rung
        clra
        clrb
        std     <spinner
        std     panel_switches
        sta     coins_taken
        lda     #PIA_PINS
        sta     PANEL_PORT+1
        sta     DOOR_PORT+1
        lda     #PIA_VSYNC_IRQ
        sta     SOUND_PORT_B+1
        andcc   #$AF

; Spin the dice until there is a job.
;@class waiting
idle    ldd     <spinner
        addd    #$6D2B
        std     <spinner
        lda     <rung
        beq     idle
; Every job but the two that start a game or a field is part of a capture.
;@class decide
        clr     <rung
        ldx     #jobs-2
        ldb     job
        abx
        ldd     job_value
        jsr     [,x]
        clr     job
        bra     idle

jobs    fdb     new_game,new_field,fast_claim,slow_claim
        ifeq    METHOD-1
        fdb     begin_outline,add_corner
        include "outline.inc"
        endc
        include "score.inc"

;@class interrupt
on_ring tst     ANSWER_RING
        inc     <rung
        rti

on_vsync
        lda     SOUND_PORT_B
        ldd     <spinner
        std     dice
        lda     PANEL_PORT
        coma
        sta     panel_switches
        lda     DOOR_PORT
        ora     door_switches   ; a 0 is now a switch that has just closed
        coma
        bita    #COIN_SLOTS
        beq     >
        inc     coins_taken
!       lda     DOOR_PORT
        coma
        sta     door_switches
        tst     RING_OTHER
;@event frame_done
        rti

        org     $FFF0
        fdb     reset,reset,reset,on_ring,on_vsync,reset,reset,reset
