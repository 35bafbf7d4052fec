; The four palette banks. They are written once, in blanking; play only switches between them.

COLOUR_FAST     equ     $3C
COLOUR_SLOW     equ     $D1
COLOUR_RED      equ     $C3
COLOUR_GREEN    equ     $33
COLOUR_BLUE     equ     $0F
COLOUR_YELLOW   equ     $F3
COLOUR_WHITE    equ     $FF
COLOUR_GREY     equ     $A8
COLOUR_SUPER    equ     $1F
LEDS_OFF        equ     $FC

; solid_colours fast fill, slow fill, wall, unfinished line
solid_colours   macro
        fcb     \1,\2,\3,COLOUR_WHITE,COLOUR_YELLOW,COLOUR_RED,\3,COLOUR_GREEN
        fcb     \4,COLOUR_GREY,$D3,$E3,$C7,$8F,$2F,$AA
        endm

bank_colours
        solid_colours COLOUR_FAST,COLOUR_SLOW,COLOUR_WHITE,COLOUR_FAST
        solid_colours COLOUR_FAST,COLOUR_SLOW,COLOUR_WHITE,COLOUR_SLOW
        solid_colours $3E,$D2,COLOUR_YELLOW,COLOUR_YELLOW
        solid_colours $28,$90,COLOUR_RED,COLOUR_WHITE

open_colours
        fcb     0,COLOUR_RED,COLOUR_GREEN,COLOUR_BLUE,0,COLOUR_RED,COLOUR_GREEN,COLOUR_BLUE
        fcb     0,COLOUR_RED,COLOUR_GREEN,COLOUR_BLUE,0,COLOUR_RED,COLOUR_GREEN,COLOUR_BLUE

;@class other
select_bank
        lda     ,u+
        ora     #LEDS_OFF
        sta     PALETTE_BANK
        rts

; Fill palette RAM from the top down, half a bank in each blanking. Clobbers everything.
load_palettes
        lda     #LEDS_OFF
        sta     PALETTE_BANK
        ldu     #PALETTE+1024
        ldy     #bank_colours+4*16
bank@   bsr     await_blanking
        ldx     #0
        ldb     #64
black@  pshu    x
        decb
        bne     black@
        bsr     await_blanking
        bsr     load_64_pens
        pshs    y
        ldy     #open_colours+16
        bsr     load_64_pens
        puls    y
        cmpu    #PALETTE
        bne     bank@
        rts

; In:  U = just above 64 palette entries, Y = just above 16 colours
; Out: both moved down past them.  Clobbers D, X.
load_64_pens
        ldd     #COLOUR_SUPER*$101
        bsr     load_16_alike
        ldd     #COLOUR_WHITE*$101
        bsr     load_16_alike
        ldd     #COLOUR_RED*$101
        bsr     load_16_alike
        ldb     #8
pair@   ldx     ,--y
        pshu    x
        decb
        bne     pair@
        rts

load_16_alike
        tfr     d,x
        pshu    d,x
        pshu    d,x
        pshu    d,x
        pshu    d,x
        rts

;@class waiting
; Return early in the next blanking. Clobbers A.
await_blanking
        lda     #254
line@   cmpa    SCAN_LINE
        bne     line@
        lda     #34                     ; lines 254 and 255
pause@  deca
        bne     pause@
        rts
