; Sprites are two overlay bits, set to draw and cleared to erase. Each is redrawn only while the
; beam is away from its columns, so every frame shows it whole.

PIXEL_PAGE      equ     PIXEL/256
SPRITE_REACH    equ     4               ; no dot lies further from its actor's point
SPRITE_LEAD     equ     12              ; columns that the beam crosses during the longest redraw

;@class sprites
finish_sprites
        bsr     try_sprites
        lda     sprites_left
        beq     done@
;@class waiting
        ldb     #80                     ; five columns
pause@  decb
        bne     pause@
        bra     finish_sprites
;@class sprites
done@   rts

; The marker goes first, to stay ahead of the beam in as much of the field as it can.
; Out: sprites_left = how many the beam was too near.
try_sprites
        clr     sprites_left
        pshs    dp,u
        lda     #PIXEL_PAGE
        tfr     a,dp
        setdp   PIXEL_PAGE
        ldy     #actors_end-ACTOR_SIZE
actor@  lda     ACTOR_PENDING,y
        beq     next@
        bsr     beam_is_near
        bcc     redraw@
        inc     sprites_left
        bra     next@
redraw@ ldu     #shape_erasers
        bsr     run_shape
        ldx     ACTOR_POINT,y
        stx     ACTOR_OLD_POINT,y
        lda     ACTOR_SHAPE,y
        sta     ACTOR_OLD_SHAPE,y
        clr     ACTOR_PENDING,y
        ldu     #shape_drawers
        bsr     run_shape
next@   leay    -ACTOR_SIZE,y
        cmpy    #actors
        bhs     actor@
        puls    dp,u,pc

; In: Y = actor, U = shape_drawers or shape_erasers.  Clobbers D, X.
run_shape
        ldx     ACTOR_OLD_POINT,y
        ldb     ACTOR_OLD_SHAPE,y
        aslb
        jmp     [b,u]

; In:  Y = actor
; Out: C set if the beam could reach its old or new columns during a redraw.  Clobbers D.
beam_is_near
        ldb     SCAN_LINE
        incb                            ; blanking counts as clear of everything
        beq     clear@
        subb    #SPRITE_REACH+2
        pshs    b
        lda     ACTOR_POINT,y
        eora    video_flip
        suba    ,s
        cmpa    #2*SPRITE_REACH+SPRITE_LEAD
        bcs     near@
        lda     ACTOR_OLD_POINT,y
        eora    video_flip
        suba    ,s
        cmpa    #2*SPRITE_REACH+SPRITE_LEAD
near@   puls    b,pc
clear@  clra
        rts

; Draw every sprite again where it stands. Clobbers D, X, Y, U.
mend_sprites
        pshs    dp
        lda     #PIXEL_PAGE
        tfr     a,dp
        ldu     #shape_drawers
        ldy     #actors
actor@  bsr     run_shape
        leay    ACTOR_SIZE,y
        cmpy    #actors_end
        bne     actor@
        puls    dp,pc

        setdp   VIDEO_PAGE
