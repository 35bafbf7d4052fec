; The data CPU. Once a frame it reads the stick, moves the brush, and tells the other two CPUs.
; Lines that start with ;@ are for the profiler: each ;@class names what the code below it does.

        include "../board.inc"

BEEP_PITCH      equ     80              ; the sound CPU's delay: a larger one is lower

        org     $C000
;@class other
reset
        lds     #OWN_RAM_END
        lda     #PORT_IS_DATA
        sta     INPUT_PIA+CONTROL_A     ; every pin is an input from power-on
        ldb     #$FF
        stb     SOUND_PIA+PORT_A        ; these become outputs
        sta     SOUND_PIA+CONTROL_A
        stb     SOUND_PIA+PORT_B        ; the volume, where 0 is loudest
        lda     #$30+PORT_IS_DATA+IRQ_ON_RISE
        sta     SOUND_PIA+CONTROL_B     ; $30 holds CB2 low, which keeps the screen upright
        ldd     #$8080                  ; the middle of the screen
        std     brush_column
        clr     brush_pen               ; a real board's RAM starts with anything in it

;@class waiting
await_frame
        cwai    #$EF                    ; sleep until VSYNC's IRQ
;@class input
        lda     INPUT_PIA+PORT_A
        coma                            ; now a held switch is a 1
        bsr     move_brush
        bsr     choose_sound
;@class other
        inc     brush_pen
        lda     FIRQ_OTHER              ; the video CPU draws it
;@event frame_done
        bra     await_frame

;@class input
; In: A = the switches.
move_brush
        bita    #STICK_RIGHT
        beq     left@
        inc     brush_column
left@   bita    #STICK_LEFT
        beq     up@
        dec     brush_column
up@     bita    #STICK_UP
        beq     down@
        inc     brush_row
down@   bita    #STICK_DOWN
        beq     done@
        dec     brush_row
done@   rts

; Beep while the brush moves or the button is held. In: A = the switches.  Clobbers B.
choose_sound
        clrb
        bita    #STICK_UP+STICK_RIGHT+STICK_DOWN+STICK_LEFT+BUTTON_FAST
        beq     send@
        ldb     #BEEP_PITCH
send@   stb     SOUND_PIA+PORT_A
        rts

;@class interrupt
vsync   lda     SOUND_PIA+PORT_B        ; reading the port ends the request
        rti

        org     $FFF8
        fdb     vsync                   ; IRQ
        org     $FFFE
        fdb     reset
