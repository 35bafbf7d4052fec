; Closing a line: the fill, its points, and the end of a screen.

;@class other
; Out: Z clear if that ends the screen.  Clobbers everything.
claim_area
        set_byte phase,PHASE_FILL
        jsr     hide_fuse
        bare_command CMD_SPRITES_ALL
        ldd     #SOUND_FILL_FAST*256+LOOP_FILL_FAST
        ldy     #PEN_FAST*256+FAST_FILL_PACE
        tst     line_fast
        bne     send@
        ldd     #SOUND_FILL_SLOW*256+LOOP_FILL_SLOW
        ldy     #PEN_SLOW*256+SLOW_FILL_PACE
send@   std     sound_effect
        command CMD_CAPTURE
        ldd     line_origin
        std     ,x++
        ldb     fill_paced
        stb     alarm_wanted
        tfr     y,d
        tst     alarm_wanted
        bne     paced@
        clrb
paced@  std     ,x++
        lda     qix_total
        sta     ,x+
        ldd     first_qix+QIX_END_1
        std     ,x++
        ldd     second_qix+QIX_END_1
        std     ,x++
        end_command
        jsr     show_actors
        bare_command CMD_SENSE
        jsr     next_bare_frame         ; the fill's last frame has no time for the top band
        clr     drawing
        clr     marker+ACTOR_TRAVEL
        lda     capture_split
        bne     done@
        ldd     claimed_pixels
        bsr     score_pixels
        lda     percent
        cmpa    threshold
        bhs     won@
        jsr     rescue_qix
        tst     mix_rules
        beq     done@
        jsr     suspect_sparx
        clra
done@   rts
won@    andcc   #$FB
        rts

; Points follow the running total in hundredths of a percent, so no fraction is ever lost.
; In: D = pixels newly claimed.  Clobbers everything.
score_pixels
        addd    claimed
        std     claimed
        ldy     #FIELD_PIXELS
        ldx     #100*POINTS_PER_PERCENT
        jsr     scale_share
        tfr     x,d
        subd    hundredths
        stx     hundredths
        tst     line_fast
        bne     add@
        aslb
        rola
add@    jsr     add_points
        stale   BAND_CLAIMED
        ldd     hundredths
        clr     percent
count@  subd    #POINTS_PER_PERCENT
        bcs     done@
        inc     percent
        bra     count@
done@   rts

; Celebrate, pay the bonuses and draw the next screen's field. Clobbers everything.
finish_screen
        set_byte phase,PHASE_WIN
        ldd     #SOUND_WIN*256+LOOP_SILENCE
        tst     capture_split
        beq     sound@
        lda     #SOUND_SPLIT
sound@  std     sound_effect
        ldd     #BANK_WIN*256+WIN_FLASH_FRAMES
        jsr     flash_field
        jsr     hide_actors
        jsr     next_frame
        jsr     erase_qix
        jsr     open_panel
        tst     capture_split
        bne     split@
        bsr     pay_threshold_bonus
        jsr     pay_time_bonus
        bra     next@
split@  ldy     #split_text
        jsr     print
        bsr     pay_rest_of_field
        jsr     pay_time_bonus
        bsr     raise_multiplier
next@   ldx     #MESSAGE_FRAMES
        jsr     wait_frames
        jsr     next_screen
        jmp     clear_stage

pay_threshold_bonus
        ldu     #claimed_label
        jsr     begin_text
        ldb     percent
        jsr     put_two_digits
        lda     #$25
        sta     ,x+
        ldy     #panel_heading
        jsr     print_buffer
        ldb     percent
        subb    threshold
        ldu     #threshold_bonus
        bra     pay_bonus

pay_rest_of_field
        tst     mix_rules
        beq     done@
        ldd     #100*POINTS_PER_PERCENT
        subd    hundredths
        jmp     add_points
done@   rts

raise_multiplier
        ldb     multiplier
        cmpb    #TOP_MULTIPLIER
        beq     show@
        inc     multiplier
show@   ldu     #now_scoring_text
        jsr     begin_text
        lda     multiplier
        adda    #$30
        sta     ,x+
        ldy     #panel_line_1
        jmp     print_buffer

pay_time_bonus
        tst     mix_rules
        bne     mix@
        rts
mix@    clra
        ldb     time_line
        tfr     d,x
        ldd     time_left
        ldy     time_total
        jsr     scale_share
        tfr     x,d
        ldu     #time_bonus
        tst     capture_split
        beq     pay_bonus
        ldu     #double_time_bonus
; Show "label count X points", and count it into the score.
; In: B = the count, U = the points, the text's place, then its label.  Clobbers everything.
pay_bonus
        pshs    b
        pulu    x,y
        pshs    x
        jsr     begin_text
        clra
        ldb     2,s
        jsr     put_number
        ldu     #times_text
        jsr     put_string
        ldd     ,s
        jsr     put_number
        jsr     print_buffer
        ldx     #MESSAGE_FRAMES/2
        jsr     wait_frames
part@   dec     2,s
        bmi     done@
        set_byte sound_loop,LOOP_TALLY
        ldd     ,s
        jsr     add_points
        ldx     #TALLY_FRAMES
        jsr     wait_frames
        bra     part@
done@   clr     sound_loop
        leas    3,s
        rts

threshold_bonus
        fdb     BONUS_PER_PERCENT,panel_line_1
        fcn     "BONUS "
time_bonus
        fdb     MIX_POINTS_PER_SECOND,panel_line_2
        fcn     "TIME "
double_time_bonus
        fdb     2*MIX_POINTS_PER_SECOND,panel_line_2
        fcn     "TIME "

panel_heading   at      CENTRED,128,PEN_YELLOW
panel_line_1    at      CENTRED,148,PEN_WHITE
panel_line_2    at      CENTRED,162,PEN_WHITE
split_text      at      CENTRED,128,PEN_YELLOW
                fcn     "SPLIT!"
now_scoring_text
                fcn     "NOW SCORING X"
times_text      fcn     " X "
