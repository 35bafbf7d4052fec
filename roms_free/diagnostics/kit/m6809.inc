; Start-up and helpers for the two 6809s.

        include "../../helix/hardware.inc"

REPORTS         equ     SHARED_RAM+$300 ; the data CPU's last 256 reports
PIA_DATA        equ     $04             ; control bit: the data register, not the direction register
PIA_C1_IRQ      equ     $01
PIA_C1_RISING   equ     $02
PIA_C2_SHAKE    equ     $20
PIA_C2_PULSE    equ     $28
PIA_C2_LOW      equ     $30
PIA_C2_HIGH     equ     $38
UPRIGHT         equ     PIA_C2_LOW+PIA_DATA

        org     OWN_RAM
seed            rmb     2
cursor          rmb     2               ; where the next report goes
relayed         rmb     1
hash            rmb     1
variables       rmb     64              ; for the diagnostic
stack_top       equ     OWN_RAM+$200

        org     ROM_START
        setdp   OWN_RAM/256
reset   lds     #stack_top
        lda     #OWN_RAM/256
        tfr     a,dp

        ifdef   DATA_CPU
        lda     #UPRIGHT
        sta     SOUND_PIA+PIA_CONTROL_B
        ldd     #$ACE1
        std     seed
        jmp     main

; Leave A for the video CPU to show. Each report includes those before it, so none can go unseen.
; Clobbers CC.
report  pshs    d,x
        adda    hash
        rola
        adca    #0
        sta     hash
        ldx     #REPORTS
        ldb     cursor
        abx
        sta     ,x
        inc     cursor
        puls    d,x,pc
        endc

        ifdef   VIDEO_CPU
        ifndef  LATE_CRTC
        ldx     #manual_crtc
        bsr     set_crtc
        endc
        ldx     #PALETTE                ; in bank n, pen p is colour p + 85 n
        clrb
pen@    stb     ,x+
        addb    #1
        cmpx    #PALETTE+$100
        bne     pen@
bank@   ldb     -$100,x
        addb    #85
        stb     ,x+
        cmpx    #PALETTE+$400
        bne     bank@
        ldd     #$1D2B
        std     seed
        jmp     main

manual_crtc     fcb     40,32,35,3,31,17,32,32,0,7

; In: X = values for registers 0 to 9.  Clobbers D, X.
set_crtc
        clra
next@   ldb     ,x+
        std     CRTC_SELECT
        inca
        cmpa    #10
        bne     next@
        rts

; Show A as the next pixel.  Clobbers CC.
report  pshs    x
        ldx     cursor
        stx     LATCH
        sta     PIXEL
        leax    1,x
        stx     cursor
        puls    x,pc

; Show the next of the data CPU's reports.  Clobbers D, X.
relay   ldx     #REPORTS
        ldb     relayed
        abx
        inc     relayed
        lda     ,x
        bra     report
        endc

; Out: D = the next of 65,536 values; A is the better half.
random  lda     seed
        ldb     #$4D
        mul
        pshs    b
        lda     seed+1
        ldb     #$4D
        mul
        adda    ,s+
        adda    seed+1
        addd    #$3619
        std     seed
        rts

; Spend a random time, 0 to 35 cycles more than the least, so that events meet in every phase.  Clobbers D.
jitter  bsr     random
        lsra
        bcc     even@
        brn     even@
even@   anda    #15
        pshs    x
        ldx     #slide@
        jmp     a,x
slide@  fill    $12,16                  ; NOP
        puls    x,pc
