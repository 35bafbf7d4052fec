; ROWAN: the RAM that both CPUs use.
; A point is a pixel's address: its column from the left, then its row from the bottom.
        include "method.inc"

RING_OTHER      equ     $8C00   ; raises the other CPU's FIRQ
ANSWER_RING     equ     $8C01   ; clears one's own

SCORE_DIGITS    equ     5       ; the score is kept in tens
DIGIT_COUNT     equ     SCORE_DIGITS+2

        org     $8000
; Written by the data CPU at each VSYNC. A held switch is a 1.
panel_switches  rmb     1
door_switches   rmb     1
coins_taken     rmb     1
dice            rmb     2

; The video CPU names a job and rings. The data CPU clears the job when it is done.
job             rmb     1
job_value       rmb     2
JOB_NEW_GAME    equ     2
JOB_NEW_FIELD   equ     4
JOB_FAST_CLAIM  equ     6       ; the value is the pixels claimed
JOB_SLOW_CLAIM  equ     8
JOB_OUTLINE     equ     10      ; the value is an outline's first point
JOB_CORNER      equ     12      ; and its next

percent         rmb     1
digits          rmb     DIGIT_COUNT     ; the score and then the percentage, as characters

qix_cell        rmb     2
holds_qix       rmb     1       ; not 0 if the outline goes round qix_cell
box_left        rmb     1       ; the box round the outline
box_bottom      rmb     1
box_right       rmb     1
box_top         rmb     1

SEEDS_END       equ     $8400   ; method 2 stacks its seeds in the rest, which holds 499

; Bits of panel_switches. The stick is bits 0 to 3: up, right, down and left.
STICK_UP        equ     $01
STICK_RIGHT     equ     $02
STICK_DOWN      equ     $04
STICK_LEFT      equ     $08
SLOW_BUTTON     equ     $10
START_BUTTON    equ     $40
FAST_BUTTON     equ     $80

; Bits of door_switches.
TEST_ADVANCE    equ     $01
TEST_NEXT       equ     $02
COIN_SLOTS      equ     $70
