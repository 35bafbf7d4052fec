; The ten high scores: showing them, and adding one with its initials.

RECORD_INITIALS equ     4
RECORD_TOP_ROW  equ     255-84
RECORD_PITCH    equ     15

;@class other
show_records
        ldy     #records_page
        jsr     show_page
        clrb
row@    ldx     #record_pens
        lda     b,x
        bsr     print_record
        incb
        cmpb    #RECORD_COUNT
        bne     row@
        ldx     #SCORES_FRAMES
        jmp     wait_frames

record_pens
        fcb     PEN_YELLOW,PEN_AMBER,PEN_ORANGE,PEN_RED,PEN_PINK
        fcb     PEN_VIOLET,PEN_SKY,PEN_FAST,PEN_GREEN,PEN_WHITE

; In: B = rank from 0, A = pen.  Clobbers A, X, Y, U.
print_record
        pshs    d
        lda     #RECORD_PITCH
        mul
        negb
        addb    #RECORD_TOP_ROW
        clra
        pshs    d                       ; with the pen above it, a centred place
        ldx     #text_buffer
        ldb     3,s
        incb
        jsr     put_two_digits
        bsr     gap@
        ldb     3,s
        bsr     find_record
        ldb     #3
        leay    RECORD_INITIALS,u
        jsr     move_bytes
        bsr     gap@
        jsr     put_bcd
        leay    ,s
        jsr     print_buffer
        leas    2,s
        puls    d,pc
gap@    ldd     #$2020
        std     ,x++
        rts

; In: B = rank from 0.  Out: U = its record.  Clobbers D.
find_record
        lda     #RECORD_SIZE
        mul
        addd    #record_table
        tfr     d,u
        rts

; If the score beats one in the table, take the player's initials and save it. Clobbers everything.
offer_record
        ldx     #score
        ldy     #record_table
rank@   jsr     compare_scores
        bhi     insert@
        leay    RECORD_SIZE,y
        cmpy    #records_check
        bne     rank@
        rts
insert@ pshs    y
        bsr     enter_initials
        ldx     #records_check
down@   leax    -1,x
        lda     -RECORD_SIZE,x
        sta     ,x
        cmpx    ,s
        bne     down@
        puls    x
        ldy     #score
        ldb     #4
        jsr     move_bytes
        ldy     #initials
        ldb     #3
        jsr     move_bytes
        jsr     save_records
        clr     phase
        tst     lives+WAITING
        lbne    show_records
        set_byte mode,MODE_ATTRACT      ; the next game need not wait for the table to go
        jmp     show_records

; The stick turns each letter, and a button keeps it. Clobbers everything.
enter_initials
        set_byte sound_effect,SOUND_RECORD
        ldy     #initials_page
        jsr     show_page
        ldx     #text_buffer
        jsr     put_player
        ldy     #initials_player
        jsr     print_buffer
        set_byte phase,PHASE_INITIALS
        ldd     #$2E2E                  ; dots
        std     initials
        sta     initials+2
        ldx     #INITIALS_FRAMES
        stx     time_left
        ldu     #initials
letter@ lda     #$41
        sta     ,u
frame@  bsr     show_initials
        ldx     time_left
        leax    -1,x
        stx     time_left
        beq     done@
        bsr     turn_letter
        lda     controls_new
        bita    #BUTTONS
        beq     frame@
        set_byte sound_effect,SOUND_COIN
        leau    1,u
        cmpu    #initials+3
        bne     letter@
done@   rts

; In: U = the letter being chosen.  Takes a frame.  Clobbers D, X, Y.
show_initials
        pshs    u
        ldu     #initials
        ldy     #initials_places
letter@ cmpu    ,s
        bne     send@
        leay    3,y
        ldb     #1
        jsr     send_text
        leay    3,y
        bra     next@
send@   ldb     #1
        jsr     send_text
        leay    6,y
next@   cmpu    #initials+3
        bne     letter@
        jsr     next_frame
        puls    u,pc

; In: U = the letter. It runs through A to Z and a full stop.  Clobbers D.
turn_letter
        ldb     controls_new
        andb    #STICK
        bne     turn@
        ldb     controls
        andb    #STICK
        beq     done@
        dec     repeat_wait
        bne     done@
turn@   set_byte repeat_wait,REPEAT_FRAMES
        set_byte sound_effect,SOUND_BLIP
        lda     ,u
        cmpa    #$2E
        bne     step@
        lda     #$40                    ; just before A,
        bitb    #UP+RIGHT
        bne     step@
        lda     #$5B                    ; or just after Z
step@   inca
        bitb    #UP+RIGHT
        bne     range@
        suba    #2
range@  cmpa    #$41
        blo     stop@
        cmpa    #$5A
        bls     store@
stop@   lda     #$2E
store@  sta     ,u
done@   rts

initials_places                         ; each as kept, then as being chosen
        at      109,160,PEN_WHITE
        at      109,160,PEN_GREEN
        at      125,160,PEN_WHITE
        at      125,160,PEN_GREEN
        at      141,160,PEN_WHITE
        at      141,160,PEN_GREEN
initials_player
        at      CENTRED,100,PEN_WHITE
initials_page
        at      CENTRED,80,PEN_YELLOW
        fcn     "A HIGH SCORE!"
        at      CENTRED,132,PEN_SKY
        fcn     "YOUR INITIALS"
        at      CENTRED,170,PEN_RED
        fcn     "- - -"
        at      CENTRED,204,PEN_YELLOW+SMALL_FONT
        fcn     "THE STICK TURNS THE LETTER"
        at      CENTRED,214,PEN_YELLOW+SMALL_FONT
        fcn     "A DRAW BUTTON KEEPS IT"
        fcb     $FF
records_page
        at      CENTRED,60,PEN_GREEN
        fcn     "HIGH SCORES"
        fcb     $FF
