; Bytes go to the 6802 and back under interrupts on both sides, with the handshake and pulse strobes, while the
; 6802 masks and unmasks its IRQ in every way that it can.

        include "kit/begin.inc"

        ifdef   DATA_CPU
main    clr     SOUND_PIA+PIA_CONTROL_B
        lda     #$FF
        sta     SOUND_PIA+PIA_B
        lda     #UPRIGHT
        sta     SOUND_PIA+PIA_CONTROL_B
send@   orcc    #$10
        clr     SOUND_PIA+PIA_CONTROL_A
        lda     #$0F                    ; the low nibble goes out, the high one comes back
        sta     SOUND_PIA+PIA_A
        jsr     random
        anda    #$08
        ora     #PIA_C2_SHAKE+PIA_DATA+PIA_C1_IRQ
        sta     SOUND_PIA+PIA_CONTROL_A
        stb     SOUND_PIA+PIA_B
        stb     SOUND_PIA+PIA_A
        lda     SOUND_PIA+PIA_A         ; the strobe
        andcc   #$EF
        jsr     jitter
        tsta
        bne     busy@
        lda     SOUND_PIA+PIA_CONTROL_B
        ora     #PIA_C1_IRQ             ; VSYNC ends the sleep if the answer has come already
        sta     SOUND_PIA+PIA_CONTROL_B
        sync
busy@   jsr     jitter
        jsr     jitter
        bra     send@

irq     lda     #PIA_C2_HIGH+PIA_DATA
        sta     SOUND_PIA+PIA_CONTROL_A
        lda     SOUND_PIA+PIA_B
        lda     SOUND_PIA+PIA_A
        adda    11,s
        jsr     report
        rti
        endc

        ifdef   SOUND_CPU
main    ldaa    #$F0
        staa    PORT
        ldaa    #PIA_C2_PULSE+PIA_DATA+PIA_C1_IRQ
        staa    PORT_CONTROL
loop@   cli
        inx
        sei
        nop
        nop
        cli
        sei
        clra
        tap
        nop
        ldaa    #$10
        tap
        nop
        cli
        cli
        ldaa    PORT_CONTROL
        swi
        bra     loop@

irq     ldaa    PORT                    ; pulses CA2, which interrupts the data CPU
        tsx
        adda    6,x
        jsr     report
        rti
        endc

        include "kit/end.inc"
