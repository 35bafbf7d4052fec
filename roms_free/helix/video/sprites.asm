; Sprites are two overlay bits, set to draw and cleared to erase. Each is redrawn only while the
; beam is away from its columns, so every frame shows it whole.

SPRITE_REACH    equ     4               ; no dot lies further from its actor's point
SPRITE_LEAD     equ     15              ; columns that the beam crosses during the longest redraw

;@class sprites
try_sprites
        pshs    u
        bsr     redraw_pending
        puls    u,pc

finish_sprites
        pshs    u
again@  bsr     redraw_pending
        lda     sprites_left
        beq     done@
;@class waiting
        ldb     #80                     ; five columns
pause@  decb
        bne     pause@
        bra     again@
;@class sprites
done@   puls    u,pc

; Out: sprites_left = how many the beam was too near.  Clobbers everything.
redraw_pending
        clr     sprites_left
        ldy     #actors
actor@  lda     ACTOR_PENDING,y
        beq     next@
        bsr     beam_is_near
        bcc     redraw@
        inc     sprites_left
        bra     next@
redraw@ bsr     erase_sprite
        ldx     ACTOR_POINT,y
        stx     ACTOR_OLD_POINT,y
        lda     ACTOR_SHAPE,y
        sta     ACTOR_OLD_SHAPE,y
        clr     ACTOR_PENDING,y
        bsr     draw_sprite
next@   leay    ACTOR_SIZE,y
        cmpy    #actors_end
        bne     actor@
        rts

; In:  Y = actor
; Out: C set if the beam could reach its old or new columns during a redraw.  Clobbers D.
beam_is_near
        lda     ACTOR_POINT,y
        bsr     column@
        bcs     done@
        lda     ACTOR_OLD_POINT,y
column@ eora    video_flip
        ldb     SCAN_LINE
        incb                            ; blanking counts as just before column 0
        pshs    b
        adda    #SPRITE_REACH+2
        suba    ,s+
        bcs     past@
        cmpa    #2*SPRITE_REACH+SPRITE_LEAD
        bcc     done@
        tstb
        bne     done@
past@   andcc   #$FE
done@   rts

; In:  Y = actor
; Out: U = the shape on screen, Z set if none; sprite_origin.  Clobbers D.
find_shape
        ldd     ACTOR_OLD_POINT,y
        subd    #SHAPE_ORIGIN
        std     sprite_origin
        ldb     ACTOR_OLD_SHAPE,y
        aslb
        ldu     #shape_table
        ldu     b,u
        rts

; In: Y = actor.  Clobbers D, U.  35 cycles a dot.
erase_sprite
        bsr     find_shape
        bne     colour@
        rts
dot@    addd    sprite_origin
        std     LATCH
        lda     PIXEL
        anda    #$FF-SPRITE_BITS
        sta     PIXEL
next@   ldd     ,u++
        bne     dot@
colour@ lda     ,u+
        bne     next@
        rts

; In: Y = actor.  Clobbers D, U.  37 cycles a dot.
draw_sprite
        bsr     find_shape
        bne     colour@
        rts
dot@    addd    sprite_origin
        std     LATCH
        lda     PIXEL
        ora     sprite_colour
        sta     PIXEL
next@   ldd     ,u++
        bne     dot@
colour@ lda     ,u+
        sta     sprite_colour
        bne     next@
        rts

; Draw every sprite again where it stands. Clobbers D, Y, U.
mend_sprites
        ldy     #actors
actor@  bsr     draw_sprite
        leay    ACTOR_SIZE,y
        cmpy    #actors_end
        bne     actor@
        rts
