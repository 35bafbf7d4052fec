; Drawing, and finding the way along walls. The fills share these routines with the rest of the game.
; They carry a fill's classes, which is exact for a capture's cost: nothing else calls them during one.

;@class paint
; Lay `ink` on the open pixels among B, going from point X by `stride`, and count them in `laid`.
; It draws the border and the player's line too.
; Out: X = the point after the last. Clobbers D and Y.
rule    stb     <length
        ldy     <laid
pixel@  PEEK
        bita    #OPEN
        beq     >
        lda     <ink
        sta     PIXEL
        leay    1,y
!       ldd     <stride
        leax    d,x
        dec     <length
        bne     pixel@
        sty     <laid
        rts

; Rule twice, the second time `sidestep` away. It paints the title's banner too.
; Keeps B and X.
stripe  pshs    b,x
        bsr     rule
        ldx     1,s
        ldd     <sidestep
        leax    d,x
        ldb     ,s
        bsr     rule
        puls    b,x,pc

; Set `ink` to the paint that the line has earned.
choose_paint
        lda     <line_pen
        suba    #FAST_LINE-FAST_PAINT
        sta     <ink
        rts

;@class decide
; Move point X one pixel on heading B.
; Out: A = the ground there. Keeps B and Y.
ahead   pshs    b
        ldu     #strides
        ldd     b,u
        leax    d,x
        PEEK
        anda    #GROUND
        puls    b,pc

strides fdb     1,COLUMN,-1,-COLUMN

; Move point X one step along the wall, turning towards `hand` wherever the wall does. The Sparx move so too.
; In and out: B = the heading. Keeps Y.
steer   addb    <hand
try@    andb    #HEADING_BITS
        pshs    x
        bsr     ahead
        cmpa    #WALL
        beq     found@
        puls    x
        subb    <hand
        bra     try@
found@  leas    2,s
        bra     ahead

;@class decide recolour
; Turn the finished line into wall.
seal_line
        lda     #WALL
        sta     <ink
        ldx     <line_start
!       bsr     redraw_step
        beq     <
        rts

; The line is kept nowhere but in the picture. Redraw in `ink` the step of it that leaves point X.
; Out: Z is set if there was one, and X is its far end.
redraw_step
        ldb     #LEFT
try@    pshs    x
        bsr     redraw_pixel
        beq     found@
        puls    x
        subb    #TURN_RIGHT
        bpl     try@
        rts
found@  leas    2,s
        bsr     redraw_pixel
        clra
        rts

; Move X as `ahead` does. If the line is there, redraw it and set Z.
redraw_pixel
        bsr     ahead
        anda    #~SLOW_BIT
        cmpa    #FAST_LINE
        bne     >
        lda     <ink
        sta     PIXEL
        clra
!       rts

;@class other
; Set every pixel from point X to point Y to pen A. This alone uses the window, so it shuts out the FIRQ.
block   orcc    #FIRQ_MASK
        tfr     a,b
        tfr     d,u
        pshs    x,y
column@ ldd     ,s
        sta     LATCH
        anda    #$7F
        tfr     d,x
        ldb     3,s
        decb
        tfr     d,y
        stu     ,y              ; the top pair, which an odd height would miss
        subb    1,s
        lsrb
        incb
!       stu     ,x++
        decb
        bne     <
        lda     ,s
        inc     ,s
        cmpa    2,s
        bne     column@
        andcc   #~FIRQ_MASK
        puls    x,y,pc
