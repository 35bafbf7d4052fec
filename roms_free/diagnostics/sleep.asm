; SYNC, CWAI and WAI, with the interrupt masked or not, arriving before, during and after the instruction.
; The CPUs take turns at sleeping and at waking each other.

        include "kit/begin.inc"

        ifndef  SOUND_CPU
; Sleep in one of four ways, and show when that ended.
doze    jsr     random
        bmi     stack@
        lsra
        bcs     masked@
        andcc   #$AF
masked@ sync
        bra     woke@
stack@  lsra
        bcs     both@
        cwai    #$BF
        bra     woke@
both@   cwai    #$AF
woke@   orcc    #$50
        lda     FIRQ_CLEAR
        inc     SHARED_RAM
        lda     SHARED_RAM
        jmp     report

firq    tst     FIRQ_CLEAR
        inc     SHARED_RAM
        rti

; Wake the other CPU a few times, since a strobe can be used up just before it falls asleep.
rouse   ldx     #3
next@   jsr     jitter
        clr     FIRQ_OTHER
        leax    -1,x
        bne     next@
        rts
        endc

ASLEEP_IS_VIDEO equ     $8001           ; which 6809 has the turn to sleep

        ifdef   DATA_CPU
main    ldd     #(PIA_C2_PULSE+PIA_DATA)*256+UPRIGHT+PIA_C1_IRQ
        sta     SOUND_PIA+PIA_CONTROL_A
        stb     SOUND_PIA+PIA_CONTROL_B
turn@   bsr     doze
        bsr     doze
        lda     SOUND_PIA+PIA_B
        inc     ASLEEP_IS_VIDEO
wake@   lda     SOUND_PIA+PIA_A         ; pulses CA2, which wakes the 6802
        jsr     report
        bsr     rouse
        tst     ASLEEP_IS_VIDEO
        bne     wake@
        bra     turn@

irq     lda     SOUND_PIA+PIA_B
        rti
        endc

        ifdef   VIDEO_CPU
main    jsr     relay
        bsr     rouse
        tst     ASLEEP_IS_VIDEO
        beq     main
        bsr     doze
        bsr     doze
        bsr     doze
        clr     ASLEEP_IS_VIDEO
        bra     main
        endc

        ifdef   SOUND_CPU
main    ldab    #PIA_DATA+PIA_C1_IRQ
        jsr     drive_port
loop@   sei
        jsr     random
        anda    #63
wait@   deca                            ; sometimes long enough for the IRQ to be pending
        bpl     wait@
        cli
        wai
        bra     loop@

irq     ldaa    PORT
        inca
        jsr     report
        rti
        endc

        include "kit/end.inc"
