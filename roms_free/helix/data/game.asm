; A game from start to finish: players, turns and screens.

STASH_PARTS     equ     8               ; frames to empty it in
STASH_PART_COLUMNS equ  30              ; of its strip along the bottom
STASH_PART_ROWS equ     256/STASH_PARTS ; of its full columns

;@class other
; In: B = players. Does not return.
start_game
        lds     #DATA_STACK_END
        pshs    b
        jsr     end_demo
        set_byte mode,MODE_GAME
        ldd     frame_count             ; the moment of the press is the only chance there is
        orb     #1
        std     seed
        jsr     clear_stage
        puls    b
        jsr     set_up_players
        jsr     face_player
        lda     player_count
        deca
        beq     turn@
        bsr     empty_stash
turn@   jsr     play_life
        dec     lives
        stale   BAND_SCORE_1+BAND_SCORE_2
        tst     lives
        bne     next@
        jsr     game_over
next@   tst     lives+WAITING
        beq     alone@
        jsr     change_turn
        bra     turn@
alone@  tst     lives
        bne     turn@
        jmp     attract

; Give the waiting player an open field. Clobbers D, X, U.
empty_stash
        ldu     #STASH_START
        clrb
part@   pshs    b
        command CMD_RECTANGLE
        stu     ,x++
        ldd     #STASH_PART_COLUMNS*256+STASH_ROWS
        std     ,x++
        ldd     #MARGIN_BIT*256+CMD_RECTANGLE
        std     ,x++
        lda     #STASH_FULL_COLUMN
        ldb     ,s
        std     ,x++
        ldd     #(256-STASH_FULL_COLUMN)*256+STASH_PART_ROWS
        std     ,x++
        lda     #MARGIN_BIT
        sta     ,x+
        end_command
        jsr     next_bare_frame
        leau    STASH_PART_COLUMNS*256,u
        puls    b
        addb    #STASH_PART_ROWS
        bne     part@
        rts

; It takes most of a frame, so it ends that frame: a list sent so late would not be drawn in time.
; In: B = players. The field must be empty.  Clobbers everything.
;@event screen_change
set_up_players
        stb     player_count
        ldx     #player
        ldy     #2*WAITING
        jsr     clear_bytes
        inc     player_number
        cmpb    #2
        bne     first@
        bsr     set_up_player
first@  bsr     swap_players
        bsr     set_up_player
        stale   BAND_ALL
        jmp     next_bare_frame

set_up_player
        lda     starting_lives
        sta     lives
        inc     multiplier
; Move the current player on to the next screen. Draws nothing. Clobbers everything.
next_screen
        inc     screen_number
        bne     counted@
        dec     screen_number
counted@
        ldd     #0
        std     claimed
        std     hundredths
        sta     percent
        ldx     #BOTTOM_CENTRE
        stx     home_point
        stale   BAND_CLAIMED
        jmp     place_qix

; Clobbers D, X.
swap_players
        ldx     #player
byte@   lda     ,x
        ldb     WAITING,x
        sta     WAITING,x
        stb     ,x+
        cmpx    #player_end
        bne     byte@
        rts

; Give the waiting player the controls and their own field back. Clobbers everything.
change_turn
        bsr     swap_players
        jsr     face_player
        ldx     #status_text
        bsr     put_player
        jsr     end_status
        stale   BAND_CLAIMED
band@   jsr     next_frame
        tst     band_stale
        bne     band@
        bare_command CMD_SWAP_FIELD
        jmp     next_frame

; In: X = where to.  Out: X after "PLAYER 1" or "PLAYER 2".  Clobbers A, U.
put_player
        ldu     #player_label
        jsr     put_string
        lda     player_number
        adda    #$31
        sta     ,x+
        rts

game_over
        set_byte sound_effect,SOUND_GAME_OVER
        jsr     open_panel
        ldx     #text_buffer
        bsr     put_player
        ldy     #game_over_player
        jsr     print_buffer
        ldy     #game_over_text
        jsr     print
        ldx     #2*MESSAGE_FRAMES
        jsr     wait_frames
        jmp     offer_record

; Take everything off the field and silence the game, whatever it was doing. Clobbers everything.
;@event screen_change
clear_stage
        clr     sound_loop
        clr     phase
        ldx     #0
        stx     time_left
        jsr     hide_actors
        ldb     #BANK_FAST
        jsr     send_bank
        ldy     #no_time_line
        jsr     send_commands
        command CMD_SET_FILL
        lda     fill_wanted
        sta     fill_selected
        ldb     #CMD_NEW_FIELD
        std     ,x++
        end_command
        jmp     next_frame

no_time_line
        fcb     6,CMD_RECTANGLE
        fdb     TIME_LINE_POINT
        fcb     TIME_LINE_LENGTH,1,PEN_OPEN

player_label    fcn     "PLAYER "
game_over_player
        at      CENTRED,132,PEN_WHITE
game_over_text
        at      CENTRED,152,PEN_RED
        fcn     "GAME OVER"
