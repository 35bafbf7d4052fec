; The frame loop and the cabinet's hardware: switches, coins, sound and the screen's flip.

STROBE_HIGH     equ     $3C             ; the sound PIA's side A: CA2 an output, no interrupt
STROBE_LOW      equ     $34
VSYNC_UPRIGHT   equ     $37             ; its side B: interrupt as VSYNC rises, CB2 low
VSYNC_FLIPPED   equ     $3F
PIA_DATA        equ     $04
COIN_SLOT_OPEN  equ     $04
COIN_COUNTER    equ     $02
MAX_CREDITS     equ     99
ALARM_CYCLES    equ     19000           ; from the start of a frame's wait: at about line 220

;@class other
set_up_pias
        ldx     #SOUND_PIA
        ldd     #$FF00+STROBE_HIGH
        bsr     port@
        ldd     #$FF00+VSYNC_UPRIGHT    ; the port stays 0: full volume
        bsr     port@
        ldx     #INPUT_PIA_0
        ldd     #PIA_DATA
        bsr     port@
        bsr     port@
        ldx     #INPUT_PIA_2
        bsr     port@
        lda     #$FF
        bsr     port@
        set_byte INPUT_PIA_2+PIA_B,COIN_SLOT_OPEN
        rts
port@   clr     1,x                     ; A = directions, B = control
        std     ,x++
        rts

;@class interrupt
vsync_interrupt
        lda     SOUND_PIA+PIA_B
unused_interrupt
        rti

;@class other
; In: A = a byte for the command list.  Clobbers X.
send_byte
        ldx     list_end
        sta     ,x+
        stx     list_end
        rts

; In: Y = a count, then that many bytes for the command list.  Clobbers D, X, Y.
send_commands
        ldb     ,y+
        ldx     list_end
        jsr     move_bytes
        stx     list_end
        rts

; In: B = palette bank.  Clobbers A, X.
send_bank
        command CMD_PALETTE
        stb     ,x+
        end_command
        rts

; Clobbers A, X.
submit_list
        ldx     list_end
        clr     ,x
        ldx     #command_list
        stx     list_end
        set_byte video_busy,1
        lda     FIRQ_OTHER
        rts

; In: X = frames.  Clobbers X.
wait_frames
        bsr     next_frame
        leax    -1,x
        bne     wait_frames
        rts

; Send the list, with a stale part of the top band, and return once it is drawn. Clobbers nothing.
next_frame
        pshs    d,x,y,u
        jsr     refresh_band
        bra     send@
next_bare_frame
        pshs    d,x,y,u
send@   bsr     submit_list
        bsr     await_video
        puls    d,x,y,u,pc

; Sleep until a VSYNC finds the video CPU idle. Does not return if a switch changes the mode.
; Clobbers D, X.
await_video
        clr     controls_new
        clr     door_new
sleep@  bsr     send_sound
        jsr     pulse_coin_counter
        bsr     ring_frame_alarm
;@event frame_done
        cwai    #$EF
        orcc    #$10
        lda     FIRQ_OTHER              ; the beat of a paced fill, and the time to write Qix lines
        ldd     frame_count
        addd    #1
        std     frame_count
        jsr     read_switches
        lda     video_busy
        bne     sleep@
        clr     alarm_wanted
        jmp     follow_switches

; In a paced fill, tell the video CPU when the frame is nearly over. Clobbers A, X.
ring_frame_alarm
        lda     alarm_wanted
        beq     done@
;@class waiting
        ldx     #ALARM_CYCLES/8
count@  leax    -1,x
        bne     count@
        lda     FIRQ_OTHER
;@class other
done@   rts

; Clobbers D.
send_sound
        lda     sound_effect
        ldb     sound_loop
        clr     sound_effect
        tst     attract_sound
        bne     heard@
        pshs    a
        lda     mode
        cmpa    #MODE_GAME
        puls    a
        bhs     heard@
        clrb
        cmpa    #SOUND_COIN
        beq     heard@
        clra
heard@  tsta
        bne     send@
        cmpb    sound_loop_sent
        bne     send@
        tstb
        beq     done@
        lda     drone_message
        beq     done@
        clr     drone_message
        bra     strobe@
send@   stb     sound_loop_sent
        ora     sound_loop_sent
strobe@ sta     SOUND_PIA+PIA_A
        set_byte SOUND_PIA+PIA_CONTROL_A,STROBE_LOW
        set_byte SOUND_PIA+PIA_CONTROL_A,STROBE_HIGH
done@   rts

; Player 2 has the second panel, and on an upright cabinet the first as well. Clobbers D.
read_switches
        ldb     INPUT_PIA_0+PIA_A
        lda     player_number
        beq     panel@
        lda     cocktail
        beq     second@
        orb     #STICK+BUTTONS
second@ andb    INPUT_PIA_2+PIA_A
panel@  lda     controls
        comb
        stb     controls
        coma
        anda    controls
        ora     controls_new
        sta     controls_new
        ldb     door
        lda     INPUT_PIA_0+PIA_B
        coma
        sta     door
        comb
        andb    door
        bne     door@
        rts
door@   tfr     b,a
        ora     door_new
        sta     door_new
        bsr     slew_fill
        andb    #COINS
coin@   aslb
        bcc     other@
        inc     coins_to_count
        set_byte sound_effect,SOUND_COIN
        lda     credits
        cmpa    #MAX_CREDITS
        beq     other@
        inc     credits
other@  tstb
        bne     coin@
        rts

; In: B = door switches just pressed.  Clobbers A.
slew_fill
        lda     mode
        cmpa    #MODE_GAME
        bne     done@
        lda     fill_wanted
        bitb    #SLEW_UP
        beq     down@
        inca
        cmpa    #FILL_COUNT
        blo     down@
        clra
down@   bitb    #SLEW_DOWN
        beq     store@
        deca
        bpl     store@
        lda     #FILL_COUNT-1
store@  sta     fill_wanted
done@   rts

; The counter gets a pulse for each coin, and a rest as long. Clobbers D.
pulse_coin_counter
        ldb     coin_pulse
        bne     pulse@
        lda     coins_to_count
        beq     done@
        dec     coins_to_count
        ldb     #2*COIN_PULSE_FRAMES
pulse@  decb
        stb     coin_pulse
        lda     #COIN_SLOT_OPEN
        cmpb    #COIN_PULSE_FRAMES
        blo     drive@
        ora     #COIN_COUNTER
drive@  sta     INPUT_PIA_2+PIA_B
done@   rts

; The switches that abandon whatever is going on: test advance, a start button, a coin.
follow_switches
        ldb     mode
        cmpb    #MODE_MENU
        beq     done@
        cmpb    #MODE_GAME
        lbeq    ask_before_menu
        jsr     drop_menu_question
        lda     door_new
        bita    #TEST_ADVANCE
        lbne    operator_menu
        ldb     #1
        lda     controls_new
        bita    #START_1
        bne     start@
        incb
        bita    #START_2
        beq     coin@
start@  tst     free_play
        lbne    start_game
        cmpb    credits
        bhi     coin@
        lda     credits
        pshs    b
        suba    ,s+
        sta     credits
        jmp     start_game
coin@   lda     door_new
        bita    #COINS
        beq     done@
        stale   BAND_CLAIMED+BAND_TARGET
        lda     mode
        lbne    attract
done@   rts

; Turn the picture towards the current player of a cocktail table. Clobbers D.
face_player
        ldd     #VSYNC_UPRIGHT*256
        tst     cocktail
        beq     turn@
        tst     player_number
        beq     turn@
        ldd     #VSYNC_FLIPPED*256+$FF
turn@   sta     SOUND_PIA+PIA_CONTROL_B
        stb     video_flip
        rts
