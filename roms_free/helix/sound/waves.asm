; Each wave is one page: 32 points, each at 8 levels about 4 dB apart, so that a sample is a
; single look-up. Two voices at full level just fill the DAC's range.

point   macro
        fcb 0,(\1)*4/63,(\1)*7/63,(\1)*11/63,(\1)*17/63,(\1)*27/63,(\1)*42/63,\1
        endm

points  macro
        point \1
        point \2
        point \3
        point \4
        endm

bell_wave                       ; a sine and a quarter of its octave
        points 8,25,39,51
        points 59,63,63,60
        points 54,47,39,30
        points 22,15,9,3
        points -3,-9,-15,-22
        points -30,-39,-47,-54
        points -60,-63,-63,-59
        points -51,-39,-25,-8

reed_wave                       ; a square's first three harmonics
        points 20,51,63,59
        points 50,47,52,58
        points 58,52,47,50
        points 59,63,51,20
        points -20,-51,-63,-59
        points -50,-47,-52,-58
        points -58,-52,-47,-50
        points -59,-63,-51,-20

saw_wave                        ; a sawtooth's first twelve
        points 41,63,44,49
        points 43,37,38,30
        points 29,25,19,18
        points 12,10,6,0
        points 0,-6,-10,-12
        points -18,-19,-25,-29
        points -30,-38,-37,-43
        points -49,-44,-63,-41

BELL    equ bell_wave/256
REED    equ reed_wave/256
SAW     equ saw_wave/256
NOISE   equ SAW-$80             ; a page without its top bit means noise
