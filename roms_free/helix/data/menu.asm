; The operator's menu. Its items are the bytes of `settings` after the version, in order.

ITEM_LEAST      equ     0
ITEM_MOST       equ     1
ITEM_NAMES      equ     2               ; its values' names, or 0 for a number
ITEM_SIZE       equ     4
ITEM_COUNT      equ     settings_check-threshold
MENU_TOP_ROW    equ     255-76
MENU_PITCH      equ     12
MENU_LEFT       equ     26
MENU_VALUE      equ     19              ; characters from the left
MENU_WIDTH      equ     34

; item least, most, names
item    macro
        fcb     \1,\2
        fdb     \3
        endm

menu_items
        item    10,99,0
        item    10,99,0
        item    1,5,0
        item    0,3,0
        item    0,1,rule_names
        item    0,1,switch_names
        item    0,1,switch_names
        item    0,1,switch_names
        item    0,1,switch_names
        item    0,FILL_COUNT-1,fill_names

menu_labels
        fcn     "TARGET PERCENT"
        fcn     "TIME LINE SECS"
        fcn     "LIVES"
        fcn     "DIFFICULTY"
        fcn     "RULES"
        fcn     "FREE PLAY"
        fcn     "ATTRACT SOUND"
        fcn     "COCKTAIL FLIP"
        fcn     "FILL PACING"
        fcn     "FILL STRATEGY"
rule_names
        fcn     "CLASSIC"
        fcn     "MIX"
switch_names
        fcn     "OFF"
        fcn     "ON"
fill_names
        fcn     "FLOOD"
        fcn     "PALETTE"
        fcn     "PROBE"
        fcn     "SMALLER"
        fcn     "POLYGON"
        fcn     "PARITY"
        fcn     "PARITY-BOUNDED"
        fcn     "QUADTREE"
        fcn     "TRACE"
        fcn     "ALTERNATE"

;@class other
; The menu ends a game, so during one test advance only puts a question in the status line, and
; play goes on. Does not return if it is pressed again in time. Clobbers A.
ask_before_menu
        lda     door_new
        bita    #TEST_ADVANCE
        bne     pressed@
        lda     menu_question
        deca
        beq     drop_menu_question
        cmpa    #$FF
        beq     done@
        sta     menu_question
done@   rts
pressed@
        tst     menu_question
        bne     operator_menu
        set_byte sound_effect,SOUND_BLIP
        set_byte menu_question,MENU_QUESTION_FRAMES
        bra     restate_status

; Clobbers A.
drop_menu_question
        tst     menu_question
        bne     drop@
        rts
drop@   clr     menu_question
restate_status
        stale   BAND_STATUS
        rts

; Does not return.
operator_menu
        lds     #DATA_STACK_END
        clr     menu_question
        jsr     end_demo
        set_byte mode,MODE_MENU
        ldx     #player
        ldy     #2*WAITING
        jsr     clear_bytes
        jsr     face_player
        clr     menu_item
        ldy     #menu_page
        jsr     show_page
        ldb     #ITEM_COUNT-1
row@    jsr     print_item
        decb
        bpl     row@
frame@  jsr     next_frame
        lda     door_new
        bita    #TEST_ADVANCE
        bne     leave@
        bsr     follow_menu_switches
        bra     frame@
leave@  lda     stored_fill
        sta     fill_wanted
        jsr     save_settings
        lbeq    attract
        jsr     open_panel
        ldy     #not_saved_page
        jsr     print_page
        ldx     #2*MESSAGE_FRAMES
        jsr     wait_frames
        jmp     attract

; The stick works too. Clobbers everything.
follow_menu_switches
        lda     controls_new
        ldb     door_new
        bitb    #TEST_NEXT
        bne     down@
        bitb    #SLEW_UP
        bne     more@
        bitb    #SLEW_DOWN
        bne     less@
        bita    #DOWN
        bne     down@
        bita    #UP
        bne     up@
        bita    #RIGHT
        bne     more@
        bita    #LEFT
        bne     less@
        rts
down@   lda     #1
        bra     move@
up@     lda     #ITEM_COUNT-1
move@   ldb     menu_item
        adda    menu_item
        cmpa    #ITEM_COUNT
        blo     moved@
        suba    #ITEM_COUNT
moved@  sta     menu_item
        bsr     print_item
        bra     show@
more@   bsr     find_item
        inca
        cmpa    ITEM_MOST,y
        bls     store@
        lda     ITEM_LEAST,y
        bra     store@
less@   bsr     find_item
        deca
        cmpa    ITEM_LEAST,y
        bge     store@
        lda     ITEM_MOST,y
store@  sta     ,u
show@   set_byte sound_effect,SOUND_BLIP
        ldb     menu_item
; In: B = item.  Clobbers A, X, Y, U.
print_item
        pshs    b
        ldx     #text_buffer
        ldd     #$2020
        std     ,x++
        lda     #PEN_WHITE+SMALL_FONT
        ldb     ,s
        cmpb    menu_item
        bne     place@
        set_byte text_buffer,$3E
        lda     #PEN_GREEN+SMALL_FONT
place@  pshs    a
        lda     #MENU_PITCH
        mul
        negb
        addb    #MENU_TOP_ROW
        lda     #MENU_LEFT
        pshs    d
        ldu     #menu_labels
        ldb     3,s
        jsr     put_nth_string
        ldy     #text_buffer+MENU_VALUE
        jsr     pad_to
        ldb     3,s
        bsr     find_nth_item
        tfr     a,b
        ldu     ITEM_NAMES,y
        beq     number@
        jsr     put_nth_string
        bra     print@
number@ clra
        jsr     put_number
print@  ldy     #text_buffer+MENU_WIDTH
        jsr     pad_to
        leay    ,s
        jsr     print_buffer
        leas    3,s
        puls    b,pc

find_item
        ldb     menu_item
; In: B = item.  Out: Y = its row of menu_items, U = its setting, A = the value.  Clobbers B.
find_nth_item
        ldu     #threshold
        leau    b,u
        lda     #ITEM_SIZE
        mul
        ldy     #menu_items
        leay    d,y
        lda     ,u
        rts

menu_page
        at      CENTRED,58,PEN_YELLOW
        fcn     "OPERATOR MENU"
        at      CENTRED,200,PEN_SKY+SMALL_FONT
        fcn     "NEXT OR UP/DOWN: CHOOSE"
        at      CENTRED,208,PEN_SKY+SMALL_FONT
        fcn     "SLEW OR LEFT/RIGHT: CHANGE"
        at      CENTRED,222,PEN_YELLOW+SMALL_FONT
        fcn     "TO SAVE AND LEAVE, PRESS"
        at      CENTRED,230,PEN_YELLOW+SMALL_FONT
        fcn     "TEST ADVANCE AGAIN"
        fcb     $FF
not_saved_page
        at      CENTRED,128,PEN_RED
        fcn     "NOT SAVED"
        at      CENTRED,148,PEN_WHITE+SMALL_FONT
        fcn     "THE COIN DOOR WAS SHUT"
        at      CENTRED,158,PEN_WHITE+SMALL_FONT
        fcn     "IN USE UNTIL POWER OFF"
        fcb     $FF
