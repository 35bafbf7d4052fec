; Random reads and writes of every register of all six PIAs, with interrupts masked: every mode, and every
; change of mode, on both ends of the sound link at once.

        include "kit/begin.inc"

        ifdef   DATA_CPU
main    jsr     random
        tfr     a,b
        andb    #3
        lsra
        lsra
        anda    #$1F
        cmpa    #$10                    ; the sound PIA gets more than its share
        blo     chosen@
        anda    #3
chosen@ ora     #SOUND_PIA/256
        tfr     d,x
        jsr     random
        bmi     read@
        jsr     random
        sta     ,x
        bra     main
read@   lda     ,x
        jsr     report
        bra     main
        endc

        ifdef   SOUND_CPU
target  equ     variables
main    jsr     random
        ldab    #$40
        bita    #$70
        bne     chosen@
        ldab    #SPEECH_PIA/256
chosen@ bita    #$08
        beq     plain@
        orab    #$21                    ; a mirror
plain@  stab    target
        adda    hash
        rora
        rora
        staa    target+1
        ldx     target
        ldaa    0,x
        adda    hash
        adca    #$4B
        staa    hash
        bmi     main
        eora    seed
        staa    0,x
        bra     main
        endc

        include "kit/end.inc"
