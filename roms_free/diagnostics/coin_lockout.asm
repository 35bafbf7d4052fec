; The coin switches are held while the lockout and the counter are driven at random moments.

        include "kit/begin.inc"

        ifdef   DATA_CPU
main    lda     #PIA_DATA
        sta     INPUT_PIA_0+PIA_CONTROL_B
        ldb     #$FF
        stb     INPUT_PIA_2+PIA_B
        sta     INPUT_PIA_2+PIA_CONTROL_B
watch@  lda     INPUT_PIA_0+PIA_B
        jsr     report
        jsr     random
        cmpa    #2
        bhs     watch@
        jsr     random
        sta     INPUT_PIA_2+PIA_B
        bra     watch@
        endc

        include "kit/end.inc"
