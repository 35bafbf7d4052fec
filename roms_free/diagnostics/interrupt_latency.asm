; Interrupts arrive in every cycle of short and long instructions. Each handler reports where it broke in.
; The data CPU takes VSYNC on either edge, and strobes the video CPU's FIRQ at random times.

        include "kit/begin.inc"

        ifndef  SOUND_CPU
; Instructions of many lengths, and a stretch with interrupts masked.
workload
        nop
        mul
        ldd     [workload,pcr]
        pshs    d,x,y,u
        puls    d,x,y,u
        orcc    #$50
        exg     x,y
        andcc   #$AF
        lbrn    workload
        inc     variables
        swi2
        rts
        endc

        ifdef   DATA_CPU
main    lda     #UPRIGHT+PIA_C1_IRQ
        sta     SOUND_PIA+PIA_CONTROL_B
loop@   bsr     workload
        jsr     jitter
        tst     FIRQ_OTHER
        bsr     workload
        bsr     workload
        bra     loop@

irq     lda     11,s
        jsr     report
        lda     SOUND_PIA+PIA_CONTROL_B
        eora    #PIA_C1_RISING
        sta     SOUND_PIA+PIA_CONTROL_B
        lda     SOUND_PIA+PIA_B
        rti
        endc

        ifdef   VIDEO_CPU
main    bsr     workload
        jsr     relay
        bra     main

firq    pshs    a
        lda     3,s
        jsr     report
        lda     1,s
        jsr     report
        lda     FIRQ_CLEAR
        puls    a
        rti
        endc

        include "kit/end.inc"
