; The video CPU. It starts the picture, and then paints the brush each time that the data CPU wakes it.

        include "../board.inc"

BRUSH_SIZE      equ     8

        org     $C000
;@class other
reset
        lds     #OWN_RAM_END
        bsr     start_crtc              ; first, so that the frames are regular from the start
        bsr     clear_screen
        bsr     load_palette
        lda     FIRQ_CLEAR

;@class waiting
await_frame
        sync                            ; a FIRQ ends this even while it is masked
;@class other
        lda     FIRQ_CLEAR
        bsr     draw_brush
;@event frame_done
        bra     await_frame

; 256 by 256 pixels, at 55.84 frames a second. Clobbers D, X.
start_crtc
        ldx     #crtc_values
        clra
next@   ldb     ,x+
        std     CRTC_SELECT
        inca
        cmpa    #10
        bne     next@
        rts

crtc_values
        fcb     40,32,35,3,31,17,32,32,0,7

; Pen 0 is black, and the others get bright colours, four pens to each. A real board allows this only
; while the beam is away, which is time for half of them. Clobbers D, X.
load_palette
        ldx     #PALETTE
        lda     #%00000011              ; full intensity
half@   tst     FIRQ_CLEAR
        sync                            ; until the next VSYNC
pens@   tfr     a,b
        std     ,x++
        std     ,x++
        adda    #4
        bita    #%01111100
        bne     pens@
        tsta
        bmi     half@
        clr     PALETTE
        rts

; Video RAM shows at 0000-7FFF, a half at a time. Clobbers D, X, Y, U.
clear_screen
        lda     #$80                    ; in the latch, this picks the right half
        ldx     #0
        ldy     #0
half@   sta     LATCH
        ldu     #$8000
push@   pshu    x,y
        pshu    x,y
        cmpu    #0
        bne     push@
        eora    #$80
        beq     half@
        rts

;@class paint
; A square of the brush's pen, up and to the right of its place. Clobbers D, X, Y.
draw_brush
        ldx     brush_column            ; and the row: together, a pixel's address
        lda     brush_pen
        ldy     #BRUSH_SIZE
column@ ldb     #BRUSH_SIZE
pixel@  stx     LATCH
        sta     PIXEL
        leax    1,x                     ; up
        decb
        bne     pixel@
        leax    256-BRUSH_SIZE,x        ; the foot of the next column
        leay    -1,y
        bne     column@
        rts

        org     $FFFE
        fdb     reset
