; The attract loop: the title, the rules, a demonstration game and the high scores.

HELIX_LEFT      equ     40
HELIX_ROW       equ     255-146
HELIX_RADIUS    equ     22
HELIX_RUNGS     equ     57
HELIX_PITCH     equ     3               ; columns from rung to rung
HELIX_SLANT     equ     8

;@class other
; Does not return: follow_switches leaves it for a game or the operator's menu.
attract
        lds     #DATA_STACK_END
        jsr     end_demo
        tst     player_number
        beq     facing@
        jsr     swap_players
facing@ jsr     face_player
        bsr     show_title
        set_byte mode,MODE_ATTRACT
        jsr     show_rules
        jsr     play_demo
        jsr     show_records
        bra     attract

; In: Y = the page's texts.  Clobbers everything.
show_page
        pshs    y
        ldu     #no_text
        jsr     set_status
        stale   BAND_ALL
        jsr     clear_stage
band@   jsr     next_frame
        tst     band_stale
        bne     band@
        puls    y
        jmp     print_page

; With a credit, the title stays.
show_title
        clr     mode
        ldy     #title_page
        bsr     show_page
        ldy     #title_logo
        jsr     send_commands
        jsr     next_frame
        ldx     #0
frame@  pshs    x
        cmpx    #HELIX_RUNGS
        bhs     riders@
        bsr     draw_rung
riders@ ldb     1,s
        jsr     ride_helix
        ldb     1,s
        andb    #31
        bne     next@
        bsr     show_prompt
next@   jsr     next_frame
        puls    x
        leax    1,x
        tst     credits
        bne     frame@
        cmpx    #TITLE_FRAMES
        blo     frame@
        rts

show_prompt
        ldy     #coin_prompt
        lda     credits
        ora     free_play
        beq     print@
        ldy     #start_prompt
print@  jmp     print_page

; The helix is made of the Qix's own lines. In: X = which.  Clobbers everything.
draw_rung
        tfr     x,d
        stb     scratch
        lda     #HELIX_PITCH
        mul
        addb    #HELIX_LEFT
        stb     scratch+1
        ldb     scratch
        aslb
        lda     #HELIX_RADIUS
        jsr     scaled_sine
        stb     scratch+2
        command CMD_QUEUE_STEP
        lda     scratch+1
        addb    #HELIX_ROW
        ldy     #0
        std     ,x++
        sty     ,x++
        adda    #HELIX_SLANT
        ldb     #HELIX_ROW
        subb    scratch+2
        std     ,x++
        sty     ,x++
        ldb     scratch
        lsrb
        lsrb
colour@ subb    #3
        bcc     colour@
        addb    #3+QIX_RED
        stb     ,x
        clr     QIX_LINE_SIZE,x         ; nothing to erase
        leax    1+QIX_LINE_SIZE,x
        end_command
        rts

; A Sparx runs along each strand. In: B = the time.  Clobbers everything.
ride_helix
        andb    #127
        stb     play_frames
        ldu     #sparx
        clr     ACTOR_SHAPE,u
        clr     ACTOR_SIZE+ACTOR_SHAPE,u
        cmpb    #2*HELIX_RUNGS
        bhs     show@
        lda     #HELIX_PITCH
        mul
        lsra
        rorb
        addb    #HELIX_LEFT
        stb     ACTOR_POINT,u
        addb    #HELIX_SLANT
        stb     ACTOR_SIZE+ACTOR_POINT,u
        lda     #HELIX_RADIUS
        ldb     play_frames
        jsr     scaled_sine
        addb    #HELIX_ROW
        stb     ACTOR_POINT+1,u
        negb
        addb    #2*HELIX_ROW
        stb     ACTOR_SIZE+ACTOR_POINT+1,u
        lda     play_frames
        lsra
        anda    #3
        adda    #SHAPE_SPARX
        sta     ACTOR_SHAPE,u
        adda    #SHAPE_SUPER-SHAPE_SPARX
        sta     ACTOR_SIZE+ACTOR_SHAPE,u
show@   jmp     show_actors

title_logo
        fcb     4,CMD_LOGO
        upright 43,112
        fcb     5

title_page
        at      CENTRED,232,PEN_GREY+SMALL_FONT
        fcn     "FREE SOFTWARE, MIT LICENCE"
        fcb     $FF
coin_prompt
        at      CENTRED,194,PEN_WHITE
        fcn     "INSERT COIN"
        at      CENTRED,210,PEN_YELLOW+SMALL_FONT
        fcn     "ONE CREDIT FOR EACH PLAYER"
        fcb     $FF
start_prompt
        at      CENTRED,194,PEN_GREEN
        fcn     "PRESS START"
        at      CENTRED,210,PEN_YELLOW+SMALL_FONT
        fcn     "  FOR ONE PLAYER OR TWO   "
        fcb     $FF

show_rules
        ldy     #rules_page
        jsr     show_page
        ldy     #classic_rules_text
        tst     mix_rules
        beq     print@
        ldy     #mix_rules_text
print@  jsr     print_page
        ldy     #rules_pictures
        jsr     send_commands
        ldx     #RULES_FRAMES
frame@  pshs    x
        ldb     1,s
        lsrb
        andb    #3
        ldu     #actors
        ldy     #rules_actors
actor@  ldx     ,y++
        stx     ACTOR_POINT,u
        lda     ,y+
        cmpa    #SHAPE_MARKER
        beq     shape@
        pshs    b
        adda    ,s+
shape@  sta     ACTOR_SHAPE,u
        leau    ACTOR_SIZE,u
        cmpy    #rules_pictures
        bne     actor@
        jsr     show_actors
        jsr     next_frame
        puls    x
        leax    -1,x
        bne     frame@
        rts

; rules_qix x, y, x, y, colour: a line of the pictured Qix
rules_qix       macro
        fcb     CMD_QIX_STEP,\1,255-\2,0,0,\3,255-\4,0,0,\5,0,0,0,0,0
        endm

rules_actors
        upright 34,80
        fcb     SHAPE_MARKER
        upright 28,180
        fcb     SHAPE_SPARX
        upright 40,180
        fcb     SHAPE_SUPER
        upright 34,204
        fcb     SHAPE_FUSE
rules_pictures
        fcb     rules_page-*-1
        fcb     CMD_RECTANGLE,23,255-112,11,16,PEN_FAST
        fcb     CMD_RECTANGLE,35,255-112,11,16,PEN_SLOW
        rules_qix 22,138,32,160,QIX_RED
        rules_qix 28,135,35,159,QIX_RED
        rules_qix 35,134,38,157,QIX_GREEN
        rules_qix 42,136,41,156,QIX_GREEN
        rules_qix 47,141,44,158,QIX_BLUE

RULES_LEFT      equ     54
RULE_HEAD       equ     PEN_YELLOW+SMALL_FONT
RULE_BODY       equ     PEN_WHITE+SMALL_FONT

rules_page
        at      CENTRED,60,PEN_GREEN
        fcn     "HOW TO PLAY"
        at      RULES_LEFT,78,RULE_HEAD
        fcn     "HOLD A BUTTON TO DRAW A LINE"
        at      RULES_LEFT,86,RULE_BODY
        fcn     "FROM WALL TO WALL"
        at      RULES_LEFT,102,RULE_HEAD
        fcn     "THE EMPTY SIDE BECOMES YOURS"
        at      RULES_LEFT,110,RULE_BODY
        fcn     "CLAIM THE TARGET TO WIN"
        at      RULES_LEFT,142,RULE_HEAD
        fcn     "THE HELIX KILLS IF IT TOUCHES"
        at      RULES_LEFT,150,RULE_BODY
        fcn     "A LINE YOU HAVE NOT CLOSED"
        at      RULES_LEFT,158,RULE_BODY
        fcn     "SPLIT TWO TO MULTIPLY SCORES"
        at      RULES_LEFT,178,RULE_HEAD
        fcn     "SPARKS PATROL THE WALLS"
        at      CENTRED,230,PEN_SKY+SMALL_FONT
        fcn     "A STICK AND TWO DRAW BUTTONS"
        fcb     $FF
classic_rules_text
        at      RULES_LEFT,118,RULE_BODY
        fcn     "SLOW LINES SCORE DOUBLE"
        at      RULES_LEFT,186,RULE_BODY
        fcn     "BLUE ONES CLIMB YOUR LINE"
        at      RULES_LEFT,202,RULE_HEAD
        fcn     "STOP WHILE DRAWING AND A FUSE"
        at      RULES_LEFT,210,RULE_BODY
        fcn     "BURNS AFTER YOU"
        fcb     $FF
mix_rules_text
        at      RULES_LEFT,186,RULE_BODY
        fcn     "FENCE THEM OFF TO KILL THEM"
        at      RULES_LEFT,202,RULE_HEAD
        fcn     "WHEN THE RED LINE RUNS OUT"
        at      RULES_LEFT,210,RULE_BODY
        fcn     "YOU LOSE A LIFE"
        fcb     $FF
