; Video RAM through the latch and through both halves of the window, by way of mirrors, and reads of everything
; that is write-only or unmapped.

        include "kit/begin.inc"

        ifdef   VIDEO_CPU
main    jsr     random
        std     LATCH+$3FC
        sta     PIXEL+$104
        inc     PIXEL
        anda    #$7F
        tfr     d,x
        com     1,x
        ldd     ,x
        stb     LATCH_ROW
        adda    PIXEL
        sta     PIXEL+1
        sta     $7FFF
        jsr     report
        jsr     random
        anda    #$3F
        ora     #$80
        tfr     d,x
        lda     ,x
        jsr     report
        jsr     random
        sta     CRTC_SELECT+$2A
        anda    #$1F
        cmpa    #14                     ; the registers that shape the picture are left alone
        blo     read@
        stb     CRTC_DATA
read@   lda     CRTC_DATA+$100
        jsr     report
        jsr     relay
        bra     main
        endc

        ifdef   DATA_CPU
main    jsr     random
        tfr     d,x
        lda     ,x
        cmpx    #SHARED_RAM
        bhs     seen@
        stb     ,x
seen@   jsr     report
        bra     main
        endc

        include "kit/end.inc"
