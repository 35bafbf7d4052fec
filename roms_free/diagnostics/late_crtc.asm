; The CRTC is set up after it has run for a few frames on its power-on registers.

LATE_CRTC       equ     1
        include "kit/begin.inc"

        ifdef   VIDEO_CPU
main    ldx     #4321
wait@   leax    -1,x
        bne     wait@
        ldx     #manual_crtc
        jsr     set_crtc
show@   lda     SCAN_LINE
        jsr     report
        jsr     relay
        bra     show@
        endc

        ifdef   DATA_CPU
main    lda     SOUND_PIA+PIA_CONTROL_B
        jsr     report
        lda     SOUND_PIA+PIA_B
        bra     main
        endc

        include "kit/end.inc"
