; What every diagnostic ends with: stand-ins for the parts that it leaves out, and the vectors.

        ifndef  main
main
        ifdef   VIDEO_CPU
        jsr     relay
        endc
        ifdef   DATA_CPU
        cwai    #$FF
        endc
        ifdef   SOUND_CPU
        wai
        endc
        bra     main
        endc

unused  rti

vector  macro
        ifdef   \1
        fdb     \1
        else
        fdb     unused
        endc
        endm

        org     $FFF2
        vector  swi
        vector  swi
        vector  firq
        vector  irq
        vector  swi
        fdb     unused,reset
