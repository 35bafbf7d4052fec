; The capture side of the video ROM: everything from FILL_ROM up. The including file has already
; included hardware.inc, pens.inc and memory.inc, and defines capture_pause.

        setdp   VIDEO_PAGE
        include "variables.inc"

; Point X at point D through the video window. Clobbers A.
map_point macro
        sta     LATCH_COLUMN
        anda    #$7F
        tfr     d,x
        endm

; Let a paced capture be paused anywhere from here on, by unmasking FIRQ. S must then stay a stack,
; or FIRQ be masked meanwhile. Clobbers A.
allow_pauses macro
        lda     <fill_pace
        beq     unpaced@
        andcc   #~FIRQ_MASK&$FF
unpaced@
        endm

        org     FILL_ROM
        include "field.asm"
        include "line.asm"
        include "recolour.asm"
        include "painter.asm"
        include "runs.asm"
        include "walk.asm"
        include "trace.asm"
        include "alternate.asm"
        include "../../../fills/strategies.inc"
;@class other
fill_rom_end
        ifgt    fill_rom_end-VECTORS
        error   the fills do not fit below the vectors
        endc
