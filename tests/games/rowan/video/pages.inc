; The field, the band above it, and the pages outside a game.
;@class other
LANGUAGES       equ     4
SETTING_PAGES   equ     4       ; after the language's
SELF_TEST_FRAMES equ    3300
TIME_LINE_HALF  equ     111
BANNER_STRIPES  equ     24
BANNER_WIDTH    equ     170

;@event screen_change
clear_screen
        jsr     hide_sprites
        lda     #WHITE_COLOUR
        sta     <wall_colour
        ldb     <fields_won
        andb    #1
        lslb
        ldx     #paints
        ldd     b,x
        std     <paint_colours
        lda     #BLACK
        ldx     #0
        ldy     #$FFFF
        jmp     block

; Fast and slow: violet and olive, then sea green and pink on every other field.
paints  fcb     $8D,$A1
        fcb     $29,$DA

open_ground
        lda     #OPEN
        ldx     #FIELD_LEFT*COLUMN+FIELD_BOTTOM
        ldy     #FIELD_RIGHT*COLUMN+FIELD_TOP
        jmp     block

draw_field
        lda     #JOB_NEW_FIELD
        jsr     post_job
        bsr     clear_screen
        bsr     open_ground
        lda     #WALL
        sta     <ink
        ldx     #FIELD_LEFT*COLUMN+FIELD_BOTTOM
        ldu     #strides
side@   ldd     ,u++
        std     <stride
        ldb     #FIELD_TOP-FIELD_BOTTOM
        lda     <stride+1
        bne     >
        ldb     #FIELD_RIGHT-FIELD_LEFT
!       jsr     rule
        cmpu    #strides+8
        bne     side@
        ldu     #band_text
        jsr     print
        ldx     #digits_shown
!       clr     ,x+
        cmpx    #digits_shown+DIGIT_COUNT
        bne     <
        bsr     draw_lives
        tst     <attracting
        beq     fill_time_line
        ldu     #lesson_text
        jsr     print

fill_time_line
        clr     <time_gone
        clr     <time_wait
        ldx     #(FIELD_LEFT+1)*COLUMN+TIME_ROW
        lda     #RED
        ldb     #2*TIME_LINE_HALF
!       POKE
        leax    COLUMN,x
        decb
        bne     <
        rts

burn_time
        inc     <time_wait
        lda     <time_wait
        cmpa    #TIME_LINE_PACE
        bne     done@
        clr     <time_wait
        lda     <time_gone
        cmpa    #TIME_LINE_HALF
        beq     fill_time_line
        inc     <time_gone
        adda    #FIELD_LEFT+1
        bsr     burn@
        lda     #FIELD_RIGHT-1
        suba    <time_gone
burn@   ldb     #TIME_ROW
        tfr     d,x
        lda     #BLACK
        POKE
done@   rts

; A dot for each life, down the right of the band.
draw_lives
        ldx     #235*COLUMN+246
        clrb
dot@    lda     #CHALK
        cmpb    <lives
        blo     >
        lda     #BLACK
!       bsr     pair@
        leax    COLUMN+1,x
        bsr     pair@
        leax    -COLUMN-4,x
        incb
        cmpb    #LIVES
        bne     dot@
        rts
pair@   POKE
        leax    -1,x
        POKE
        rts

; Redraw the first digit that is out of date. One a frame is all that there is time for.
update_digit
        ldx     #digits
        ldy     #digits_shown
        ldu     #digit_styles
!       lda     ,x+
        cmpa    ,y+
        bne     stale@
        leau    STYLE_BYTES,u
        cmpx    #digits+DIGIT_COUNT
        bne     <
        rts
stale@  sta     -1,y
        jsr     use_style
        lda     -1,y
        jmp     letter

title_page
        clr     <fields_won
        ldx     #0
        stx     <script
        jsr     clear_screen
        jsr     open_ground
        lda     #FAST_PAINT
        sta     <ink
        ldd     #COLUMN
        std     <stride
        ldd     #-1
        std     <sidestep
        ldx     #43*COLUMN+180
        ldb     #BANNER_WIDTH
!       jsr     stripe
        leax    -2,x
        cmpx    #43*COLUMN+180-2*BANNER_STRIPES
        bne     <
        ldu     #title_text
        jmp     print

start_page
        jsr     clear_screen
        ldu     #start_text
        jsr     print
        ldu     #start_prompts

; In: U = a list of texts, one for each language.
print_in_language
        ldb     <language
        lslb
        ldu     b,u
        jmp     print

; Test next moves through the languages. Test advance takes one, and then goes through the settings.
first_boot
        jsr     clear_screen
        ldu     #language_text
        jsr     print
show@   ldu     #language_names
        bsr     print_in_language
wait@   jsr     read_switches
        lda     <door_pressed
        bita    #TEST_ADVANCE
        bne     taken@
        bita    #TEST_NEXT
        beq     wait@
        lda     <language
        inca
        anda    #LANGUAGES-1
        sta     <language
        bra     show@
taken@  clrb
page@   pshs    b
        ldu     #setting_texts
        ldu     b,u
        jsr     print
        puls    b
!       jsr     read_switches
        lda     <door_pressed
        bita    #TEST_ADVANCE
        beq     <
        addb    #2
        cmpb    #2*SETTING_PAGES
        bne     page@
        lda     <language
        sta     kept_language
        ldd     #SIGNATURE
        std     kept_signature
        rts

; Test next, outside the operator's pages, takes the game out of service for a minute.
self_test
        jsr     clear_screen
        ldu     #self_test_text
        jsr     print
        ldx     #SELF_TEST_FRAMES
!       jsr     await_tick
        leax    -1,x
        bne     <
        jmp     reset

        include "texts.inc"
