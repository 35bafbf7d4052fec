; HELIX sound ROM (MC6802): a two-voice wavetable synthesiser that plays the scripts of
; scripts.asm, and sleeps in WAI when there is nothing to play.

        include "../sounds.inc"

COMMAND_PORT    equ $4000
COMMAND_CONTROL equ $4001
DAC             equ $4002
DAC_CONTROL     equ $4003
DAC_SILENCE     equ 128
STACK_TOP       equ $7F

SAMPLE_RATE     equ 9910        ; 921,600 Hz over the 93 cycles of one sample
TICK_SAMPLES    equ 48          ; with the tick's own work, 5 ms

phase_1         equ $00         ; 2 bytes each, down to sample_2
phase_2         equ $02
pitch_1         equ $04
pitch_2         equ $06
slide           equ $08
script          equ $0A
sample_1        equ $0C         ; the wave's page, then position and level
sample_2        equ $0E
noise           equ $10         ; 2 bytes: a shift register
envelope        equ $12         ; the level is its top three bits
decay           equ $13
level           equ $14
samples_left    equ $15
ticks_left      equ $16
wave_kind       equ $17
loop_number     equ $18
effect_playing  equ $19
repeats_done    equ $1A
transpose       equ $1B         ; 2 bytes
detune          equ $1D         ; added to the second voice's pitch
swell           equ $1E         ; added to the envelope
qix_speed       equ $1F         ; as last told, times 16
qix_length      equ $20
heard_speed     equ $21         ; these glide after those
heard_length    equ $22

        org $F800
        include "waves.asm"
        include "scripts.asm"

reset
        lds #STACK_TOP
        clra
        staa COMMAND_CONTROL
        staa COMMAND_PORT       ; all inputs
        staa phase_1
        staa phase_1+1
        staa phase_2
        staa phase_2+1
        staa noise+1
        staa loop_number
        staa qix_speed
        staa qix_length
        staa heard_speed
        staa heard_length
        ldab #$04               ; load the DAC before its pins turn to outputs: no click
        stab DAC_CONTROL
        ldab #DAC_SILENCE
        stab DAC
        staa DAC_CONTROL
        coma
        staa DAC
        staa noise
        ldaa #$04
        staa DAC_CONTROL
        ldaa #$05               ; interrupt when the data CPU's strobe falls
        staa COMMAND_CONTROL
        bra start_loop

; A new command. An effect starts at once; a new loop waits for a playing effect to end.
command
        ldaa COMMAND_PORT
        tab
        cmpa #DRONE_SPEED
        bcc note_qix
        andb #$0F
        lsra
        lsra
        lsra
        anda #$1E
        bne start_effect
        cmpb loop_number
        beq ignore
        stab loop_number
        tst effect_playing
        beq start_loop
ignore
        rti

; In: A and B = DRONE_SPEED or DRONE_LENGTH, with its measure
note_qix
        aslb
        aslb
        aslb
        aslb
        cmpa #DRONE_LENGTH
        bcc note_length
        stab qix_speed
        rti
note_length
        stab qix_length
        rti

; In: A = twice the effect's number, B = the loop to follow it
start_effect
        stab loop_number
        staa effect_playing
        ldx #effect_scripts-2
        bra start_script

start_loop
        sei
        clr effect_playing
        ldx #loop_scripts
        ldaa loop_number
        asla
        bne start_script
        ldaa #DAC_SILENCE
        staa DAC
        lds #STACK_TOP
        cli
sleep
        wai
        bra sleep

; In: X = a table of scripts, which lies within one page; A = offset into it
start_script
        lds #STACK_TOP
        stx script
        adda script+1
        staa script+1
        ldx script
        ldx 0,x
        clra
        staa repeats_done
        staa transpose
        staa transpose+1
        staa detune
        staa swell
        cli                     ; falls into read_step

        include "synth.asm"

        org $FFF8
        fdb command,ignore,ignore,reset
