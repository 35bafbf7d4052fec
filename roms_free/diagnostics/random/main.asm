; The frame of a random program. The generator writes cases.inc: each case runs one instruction, on `cell` if it
; uses memory, and then SWI. That folds every register and `cell` into the reports, and deals new values to all
; of them, so each pass over the cases has other data.

        include "../kit/begin.inc"

        ifndef  SOUND_CPU
cell            equ     variables
CELL_SIZE       equ     12
cell_end        equ     cell+CELL_SIZE
STACKED_SIZE    equ     10              ; every register but PC
STACKED_DP      equ     3
VIDEO_ASLEEP    equ     SHARED_RAM

swi     lda     #OWN_RAM/256
        tfr     a,dp
        lda     cell_end
        leax    ,s
        ldb     #STACKED_SIZE
        bsr     stir
        ldx     #cell
        ldb     #CELL_SIZE
        bsr     stir
        jsr     report
        sta     cell_end
        tfr     dp,a
        sta     STACKED_DP,s
        lda     ,s
        ora     #$80                    ; RTI must pull everything
        sta     ,s
        bsr     serve_others
        rti

; Fold B bytes at X into A, and replace each. Some become 00, 80, 7F or FF, where flags have their corners.
stir    adda    ,x
        adca    #$9D
        rola
        sta     ,x+
        bita    #$16
        bne     next@
        pshs    a
        anda    #$80
        bcc     corner@
        deca
corner@ sta     -1,x
        puls    a
next@   decb
        bne     stir
        rts
        endc

; Interrupts are only raised on request, because most cases leave S anywhere.
        ifdef   DATA_CPU
serve_others
        lda     #PIA_C2_PULSE+PIA_DATA
        sta     SOUND_PIA+PIA_CONTROL_A
        lda     SOUND_PIA+PIA_A         ; the 6802's hash; the pulse ends its WAI
        jsr     report
        tst     VIDEO_ASLEEP
        beq     done@
        clr     VIDEO_ASLEEP
        tst     FIRQ_OTHER
done@   rts

ask_for_interrupt
        orcc    #$50
        lda     #UPRIGHT+PIA_C1_IRQ
        sta     SOUND_PIA+PIA_CONTROL_B
        rts

irq     bsr     end_interrupt
        rti

end_interrupt
        lda     #UPRIGHT
        sta     SOUND_PIA+PIA_CONTROL_B
        lda     SOUND_PIA+PIA_B
        rts
        endc

        ifdef   VIDEO_CPU
serve_others
        jmp     relay

ask_for_interrupt
        orcc    #$50
        inc     VIDEO_ASLEEP
        rts

firq    bsr     end_interrupt
        rti

end_interrupt
        tst     FIRQ_CLEAR
        rts
        endc

        ifdef   SOUND_CPU
cell            equ     variables
STACKED_SIZE    equ     5

swi     tsx
        ldab    #STACKED_SIZE
        ldaa    hash
        bsr     stir
        ldx     #cell
        ldab    #2
        bsr     stir
        jsr     report
        rti

stir    adda    0,x
        adca    #$9D
        rola
        staa    0,x
        bita    #$16
        bne     next@
        psha
        anda    #$80
        sbca    #0
        staa    0,x
        pula
next@   inx
        decb
        bne     stir
        rts

ask_for_interrupt
        ldaa    PORT
        ldaa    #PIA_DATA+PIA_C1_IRQ
        staa    PORT_CONTROL
        cli
        rts

irq     ldaa    PORT
        rti

end_interrupt
        ldaa    #PIA_DATA
        staa    PORT_CONTROL
        rts
        endc

main
        ifdef   SOUND_CPU
        ldab    #PIA_DATA
        jsr     drive_port
        endc
all_cases
        include "cases.inc"

        jmp     all_cases

        include "../kit/end.inc"
