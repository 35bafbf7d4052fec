; The data CPU acknowledges one VSYNC in each of the cycles around the next, and reports whether that one's IRQ comes.

        include "kit/begin.inc"

        ifdef   DATA_CPU
phase           equ     variables
taken           equ     variables+1
DELAY_TURNS     equ     2794            ; of 8 cycles; with the rest of the loop, nearly a frame

main    lda     #UPRIGHT+PIA_C1_RISING+PIA_C1_IRQ
        sta     SOUND_PIA+PIA_CONTROL_B
        ldy     #slide@
loop@   lda     SOUND_PIA+PIA_B
        sync
        ldx     #DELAY_TURNS
delay@  leax    -1,x
        bne     delay@
        ldb     phase
        andb    #15
        lsrb
        bcc     even@
        brn     even@
even@   jmp     b,y
slide@  fill    $12,7                   ; NOP
        lda     SOUND_PIA+PIA_B
        mul
        andcc   #$EF
        orcc    #$10
        lda     taken
        jsr     report
        inc     phase
        bra     loop@

irq     inc     taken
        lda     SOUND_PIA+PIA_B
        rti
        endc

        include "kit/end.inc"
