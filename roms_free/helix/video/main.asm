; HELIX's video CPU: it sleeps until the data CPU sends a command.

        include "../hardware.inc"
        include "../pens.inc"
        include "../memory.inc"
        include "../commands.inc"

        setdp   VIDEO_PAGE
        org     ROM_START
reset   lds     #VIDEO_STACK_END
        lda     #VIDEO_PAGE
        tfr     a,dp
        ldx     #crtc_settings
        clra
crtc@   ldb     a,x
        std     CRTC_SELECT
        inca
        cmpa    #10
        bne     crtc@
blank@  lda     SCAN_LINE
        inca
        bne     blank@
        ldx     #solid_colours
        ldu     #PALETTE+SOLID_BIT
pen@    lda     ,x+
        sta     ,u+
        cmpx    #solid_colours_end
        bne     pen@
        jsr     capture_reset
;@class waiting
idle@   sync
;@class other
        lda     FIRQ_CLEAR
        ldx     #command_routines
        ldb     command
        aslb
        lda     command_arguments
        jsr     [b,x]
        lda     FIRQ_OTHER
        bra     idle@

crtc_settings   fcb     40,32,35,3,31,17,32,32,0,7
solid_colours   fcb     $3C,$D1,$FF,$FF,$F3,$C3,$FF,$33,$3C,$56
solid_colours_end
command_routines
        fdb     new_field,set_fill,select_fill,draw_line,start_capture

draw_line
        ldx     command_arguments
        ldd     command_arguments+2
        subd    command_arguments
        ldy     #$100
        tstb
        beq     step@
        ldy     #1
step@   tfr     y,d
        cmpx    command_arguments+2
        blo     walk@
        coma
        negb
        sbca    #-1
walk@   tfr     d,y
pixel@  tfr     y,d
        leax    d,x
        stx     LATCH
        lda     PIXEL
        bita    #SOLID_BIT
        bne     next@
        lda     #PEN_LINE
        sta     PIXEL
next@   cmpx    command_arguments+2
        bne     pixel@
        rts

start_capture
        ldx     #command_arguments
        ldu     #line_start
copy@   lda     ,x+
        sta     ,u+
        cmpu    #fill_strategy
        bne     copy@
        jmp     capture

;@class waiting
capture_pause
        sync
        lda     FIRQ_CLEAR
        rts

        include "capture/capture.inc"

        org     VECTORS
        fdb     reset,reset,reset,reset,reset,reset,reset,reset
