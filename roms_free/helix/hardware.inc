; The Qix board as its two 6809s see it.

; Both CPUs
SHARED_RAM      equ     $8000
OWN_RAM         equ     $8400           ; battery backed on the video CPU
FIRQ_OTHER      equ     $8C00           ; any access raises the other CPU's FIRQ
FIRQ_CLEAR      equ     $8C01           ; any access clears this CPU's FIRQ
FIRQ_MASK       equ     $40             ; in CC
ROM_START       equ     $C000
VECTORS         equ     $FFF0

; Video CPU
VIDEO_WINDOW    equ     $0000           ; 128 columns; bit 7 of LATCH_COLUMN picks which
PALETTE_BANK    equ     $8800           ; bits 1-0; the rest are LEDs, active low
PALETTE         equ     $9000
PIXEL           equ     $9400           ; the pixel that LATCH addresses
LATCH           equ     $9402           ; write only: column, then row
LATCH_COLUMN    equ     $9402
LATCH_ROW       equ     $9403
SCAN_LINE       equ     $9800           ; 255 in blanking
CRTC_SELECT     equ     $9C00
CRTC_DATA       equ     $9C01

; Data CPU
SOUND_PIA       equ     $9000           ; CB1 is VSYNC, CB2 flips the screen
INPUT_PIA_0     equ     $9400
INPUT_PIA_1     equ     $9800
INPUT_PIA_2     equ     $9C00
PIA_A           equ     0
PIA_CONTROL_A   equ     1
PIA_B           equ     2
PIA_CONTROL_B   equ     3

; A "point" is a pixel's address: column (upright x) in the high byte, row (255 - upright y) in
; the low byte. Rows count upwards. Grid points are even in both, cells odd in both.
FIELD_LEFT      equ     16              ; the border's columns and rows
FIELD_RIGHT     equ     240
FIELD_BOTTOM    equ     16
FIELD_TOP       equ     216
FIELD_PIXELS    equ     223*199         ; inside the border
