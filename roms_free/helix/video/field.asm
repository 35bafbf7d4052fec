; The field, the player's unfinished line, and the way in to the capture code.

LAST_LINE_TO_ERASE equ  245

;@class other
;@event screen_change
start_field
        pshs    u
        jsr     new_field
        puls    u,pc

set_strategy
        lda     ,u+
        pshs    u
        jsr     set_fill
        puls    u,pc

; Play stands still for the ten frames that it takes to hand over the field.
;@event screen_change
select_strategy
        lda     ,u+
        pshs    u
        jsr     select_fill
        puls    u,pc

run_capture
        pulu    x
        stx     line_start
        pulu    d
        sta     fill_pen
        stb     fill_pace
        pulu    a,x,y
        sta     qix_count
        stx     qix_points
        sty     qix_points+2
        pshs    u
        jsr     capture
        orcc    #FIRQ_MASK
        ldd     filled_pixels
        addd    line_pixels
        std     claimed_pixels
        lda     qix_split
        sta     capture_split
        puls    u,pc

;@class sprites
; Draw the line along a row or column, leaving solid pixels as they are. Drawing over a Qix kills.
draw_segment
        pulu    x,y
        sty     line_to
        tfr     x,d
        ldy     #1
        cmpa    line_to
        beq     sign@
        ldy     #256
sign@   cmpx    line_to
        tfr     y,d
        bls     step@
        coma
        comb
        addd    #1
step@   tfr     d,y
pixel@  stx     LATCH
        lda     PIXEL
        bita    #SOLID_BIT
        bne     next@
        bita    #QIX_BITS
        beq     draw@
        sta     qix_touched
draw@   anda    #SPRITE_BITS
        ora     #PEN_LINE
        sta     PIXEL
next@   cmpx    line_to
        beq     done@
        tfr     y,d
        leax    d,x
        bra     pixel@
done@   rts

burn_pixel
        pulu    x
        stx     LATCH
        lda     PIXEL
        bita    #LINE_BIT
        beq     done@
        ora     #PEN_BURNT
        sta     PIXEL
done@   rts

;@class other
; Rub the line out by following it: its parallel stretches are never next to each other. A long one
; takes several frames, so this must end its list.
erase_trail
        pulu    x
pixel@  lda     SCAN_LINE
        inca
        cmpa    #LAST_LINE_TO_ERASE
        bls     erase@
        jsr     await_vsync
erase@  ldy     #neighbour_steps
look@   ldd     ,y++
        beq     done@
        pshs    x
        addd    ,s++
        std     LATCH
        pshs    d
        lda     PIXEL
        bita    #LINE_BIT
        bne     found@
        leas    2,s
        bra     look@
found@  anda    #SPRITE_BITS
        sta     PIXEL
        puls    x
        bra     pixel@
done@   rts

neighbour_steps
        fdb     1,256,-1,-256,0

; Clobbers everything.
clear_video_ram
        clra
        bsr     half@
        lda     #$80
half@   sta     LATCH_COLUMN
        ldu     #VIDEO_WINDOW+$8000
        ldd     #0
        tfr     d,x
        tfr     d,y
block@  pshu    d,x,y
        pshu    d,x,y
        pshu    d,x
        cmpu    #VIDEO_WINDOW
        bne     block@
        rts
