; The emulator's worst ordinary case, for the benchmark. No CPU ever waits; the 6809s use shared RAM twice
; in each 40 or so cycles, with FIRQ unmasked on the video CPU; pixels change all over the screen; and the DAC
; never rests.

        include "kit/begin.inc"

        ifdef   DATA_CPU
main    ldx     #SHARED_RAM
        clrb
loop@   lda     b,x
        adda    seed
        rola
        sta     seed
        anda    #$3F
        stb     a,x
        incb
        andb    #$3F
        bne     loop@
        tst     FIRQ_OTHER
        bra     loop@
        endc

        ifdef   VIDEO_CPU
main    ldu     #SHARED_RAM
        andcc   #$BF
loop@   andb    #$3F
        adca    b,u
        eora    #$5B
        stx     LATCH
        sta     PIXEL
        leax    259,x
        incb
        sta     b,u
        bra     loop@

firq    tst     FIRQ_CLEAR
        rti
        endc

        include "kit/noise.inc"
        include "kit/end.inc"
