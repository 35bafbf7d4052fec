; The marker, its death, and the Sparx. All move in steps of two pixels.
;@class other

; The marker steps in two frames out of three, and in the third alone while it draws slowly.
move_marker
        dec     <gait
        bpl     >
        lda     #2
        sta     <gait
!       lda     <stick
        ldb     #-TURN_RIGHT
!       addb    #TURN_RIGHT
        cmpb    #LEFT
        bhi     done@
        lsra
        bcc     <
        ldx     <marker.place
        jsr     ahead
        bita    #OPEN
        bne     draw_step
        cmpa    #WALL
        bne     done@
        tst     <gait
        beq     done@
        lda     #TURN_LEFT
        jsr     open_beside
        bne     walk@
        lda     #TURN_RIGHT
        jsr     open_beside
        beq     done@           ; that wall is buried
walk@   jsr     ahead
        stx     <marker.place
done@   rts

; In: B = the heading, X = the open pixel next to the marker, and A = its ground.
draw_step
        pshs    a,x
        lda     <stick
        bita    #FAST_BUTTON
        bne     fast@
        bita    #SLOW_BUTTON
        beq     done@
        lda     #SLOW_LINE
        tst     <gait
        beq     step@
        bra     done@
fast@   lda     #FAST_LINE
        tst     <gait
        beq     done@
step@   sta     <ink
        jsr     ahead
        bita    #OPEN
        bne     free@
        cmpa    #WALL
        bne     done@           ; the line may not meet itself
        tst     <line_pen
        beq     close@
        cmpx    <line_start
        beq     done@
close@  inc     <line_closed
free@   bsr     touch
        lda     ,s
        bsr     touch
        tst     <killed
        beq     >
        clr     <line_closed
        bra     done@
!       tst     <line_pen
        bne     >
        bsr     begin_line
!       lda     <line_pen       ; one fast step makes it a fast line
        anda    <ink
        sta     <line_pen
        stx     <marker.place
        ldu     #strides
        ldd     b,u
        std     <stride
        ldx     1,s
        ldb     #2
        jsr     rule
done@   puls    a,x,pc

; Drawing across the Qix is fatal. In: A = the ground.
touch   cmpa    #FIRST_QIX_PEN
        blo     >
        cmpa    #LAST_QIX_PEN
        bhi     >
        sta     <killed
!       rts

; In: B = the heading. Keeps B and X.
begin_line
        stb     <line_heading
        ldu     <marker.place
        stu     <line_start
        ldu     #0
        stu     <laid
        lda     #SLOW_LINE
        sta     <line_pen
        rts

; Clear Z if there is open ground next to point X, a turn of A from heading B. Keeps B and X.
open_beside
        pshs    d,x
        addb    ,s
        andb    #HEADING_BITS
        jsr     ahead
        bita    #OPEN
        puls    d,x,pc

; The marker spins while the walls flash red. It slides back down its line, rubbing it out, and is gone for a while.
; The Qix dances on throughout.
die     jsr     hide_sparx
        ldx     #dying_film
        stx     <marker.film
        ldb     #FLASH_FRAMES
flash@  lda     #WHITE_COLOUR
        bitb    #8
        beq     >
        lda     #RED_COLOUR
!       sta     <wall_colour
        bsr     dying_frame
        decb
        bne     flash@
        tst     <line_pen
        beq     absent@
        ldx     <marker.place
        lda     #OPEN
        POKE
rewind@ ldb     #REWIND_STEPS
        bsr     dying_frame
        lda     #OPEN
        sta     <ink
!       pshs    b
        ldx     <marker.place
        jsr     redraw_step
        puls    b
        bne     absent@
        stx     <marker.place
        decb
        bne     <
        bra     rewind@
absent@ jsr     hide_sprites
        ldb     #ABSENT_FRAMES
!       bsr     dying_frame
        decb
        bne     <
        rts

; Keeps B.
dying_frame
        pshs    b
        jsr     next_frame
        jsr     move_qix
        puls    b,pc

; The Sparx set out in both directions from the middle of the top, or of the bottom if that is farther from the marker.
place_sparx
        ldx     #FIELD_MIDDLE*COLUMN+FIELD_TOP
        ldd     #LEFT*256+RIGHT
        tst     <marker.place+1
        bpl     >
        ldx     #FIELD_MIDDLE*COLUMN+FIELD_BOTTOM
        exg     a,b
!       stx     <first_spark.place
        stx     <second_spark.place
        sta     <first_spark.heading
        stb     <second_spark.heading
        lda     #TURN_LEFT
        sta     <first_spark.hand
        nega
        sta     <second_spark.hand
        ldx     #spark_film
        stx     <first_spark.film
        stx     <second_spark.film
        rts

; They take turns, a step each frame, and kill a marker that is on the wall within a step of them.
move_sparx
        ldy     #first_spark
        lda     <beat
        lsra
        bcc     >
        ldy     #second_spark
!       ldx     Sprite.place,y
        ldb     Sprite.heading,y
        eorb    #TURN_BACK
        jsr     ahead
        ldb     Sprite.heading,y
        lda     Sprite.hand,y
        jsr     open_beside
        bne     >
        nega                    ; buried: turn the other way, to get out
!       sta     <hand
        ldx     Sprite.place,y
        jsr     steer
        stx     Sprite.place,y
        stb     Sprite.heading,y
        tst     <line_pen
        bne     done@
        ldd     Sprite.place,y
        suba    <marker.place
        subb    <marker.place+1
        adda    #2
        addb    #2
        cmpa    #4
        bhi     done@
        cmpb    #4
        bhi     done@
        inc     <killed
done@   rts
