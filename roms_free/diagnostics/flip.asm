; The data CPU flips the screen at random moments, while the video CPU draws, now busily and now seldom.

        include "kit/begin.inc"

        ifdef   DATA_CPU
main    jsr     random
        anda    #$1F
        tfr     d,x
wait@   leax    -8,x
        cmpx    #0
        bgt     wait@
        jsr     random
        anda    #$08
        ora     #UPRIGHT
        sta     SOUND_PIA+PIA_CONTROL_B
        bra     main
        endc

        ifdef   VIDEO_CPU
main    jsr     random
        jsr     report
        cmpa    #3
        bhs     main
        ldx     #1500
wait@   leax    -1,x
        bne     wait@
        bra     main
        endc

        include "kit/end.inc"
