; FIRQs both ways, raised by reads and by writes, through mirrors, and cleared in the cycle they are raised.

        include "kit/begin.inc"

        ifndef  SOUND_CPU
main    andcc   #$BF
        jsr     jitter
        lda     FIRQ_OTHER+$1F0
        jsr     report
        orcc    #$40
        jsr     jitter
        sta     FIRQ_OTHER
        sta     FIRQ_CLEAR+$3FE
        std     FIRQ_OTHER              ; raises theirs, then clears ours
        andcc   #$BF
        ifdef   VIDEO_CPU
        jsr     relay
        endc
        bra     main

firq    pshs    a
        lda     FIRQ_CLEAR
        adda    3,s
        jsr     report
        puls    a
        rti
        endc

        include "kit/end.inc"
