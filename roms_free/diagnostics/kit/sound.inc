; Start-up and helpers for the 6802.

PORT            equ     $4000           ; the byte to and from the data CPU
PORT_CONTROL    equ     $4001
DAC             equ     $4002
DAC_CONTROL     equ     $4003
SPEECH_PIA      equ     $2000
PIA_DATA        equ     $04
PIA_C1_IRQ      equ     $01
PIA_C2_SHAKE    equ     $20
PIA_C2_PULSE    equ     $28

        org     0
seed            rmb     1
hash            rmb     1
variables       rmb     32
stack_top       equ     $7F

        org     $F800
reset   lds     #stack_top
        ldaa    #$FF
        staa    DAC
        ldaa    #PIA_DATA
        staa    DAC_CONTROL
        jmp     main

; Fold A into the hash, and put that on the DAC and on the data CPU's port.  Clobbers A.
report  adda    hash
        rola
        adca    #0
        staa    hash
        staa    DAC
        staa    PORT
        rts

; Make the port an output.  In: B = its control bits.  Clobbers A.
drive_port
        clr     PORT_CONTROL
        ldaa    #$FF
        staa    PORT
        stab    PORT_CONTROL
        rts

; Out: A = the next of 256 values.
random  ldaa    seed
        asla
        asla
        adda    seed
        adda    #$3B
        staa    seed
        rts
