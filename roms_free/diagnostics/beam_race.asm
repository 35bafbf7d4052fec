; The video CPU changes pixels on and around the line that the beam is on, then colours, then the palette bank,
; at every phase of the line.

        include "kit/begin.inc"

        ifdef   VIDEO_CPU
main    jsr     jitter
        ldb     SCAN_LINE
        stb     variables
        jsr     random
        lda     variables
        inca
        sta     LATCH_COLUMN
        anda    #$7F
        orb     #$10
        tfr     d,u
        ldx     seed
        leay    $1234,x
        pshu    d,x,y                   ; one pixel a cycle, on the line about to start
        pshu    d,x,y
        lda     SCAN_LINE
        sta     ,-u
        jsr     random
        cmpa    #24
        bhs     main
        cmpa    #8
        bhs     colour@
        stb     PALETTE_BANK+$155
        bra     main
colour@ anda    #3
        ora     #PALETTE/256
        bitb    #1
        beq     any@
        clrb                            ; pen 0 covers most of the screen
any@    tfr     d,x
        com     ,x
        bra     main
        endc

        include "kit/end.inc"
