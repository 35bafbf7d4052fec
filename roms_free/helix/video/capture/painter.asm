; The painter. A pixel about to be filled holds nothing that must survive, so PSHU writes ten at a
; time: every register but PC holds the pen, CC and S included. That leaves nothing to count with,
; so the loop runs in RAM with its operands patched. A column costs 1.5 cycles a pixel plus about
; 21, or 16 in a rectangle that lies in both halves of video RAM.

;@class paint
painter_template
        fdb     $367F,$367F,$367F,$367F,$367F,$367F,$367F,$367F,$367F,$367F     ; pshu cc,d,dp,x,y,s
        fdb     $367F,$367F,$367F,$367F,$367F,$367F,$367F,$367F,$367F
        pshu    a                       ; paint_rest: the pixels left over
        leau    $100,u                  ; paint_stride: to the top of the next column
        dec     >paint_columns          ; N, Z and V stay clear, so CC is still the pen
        bne     *                       ; paint_repeat: back to the first push
        jmp     >painted                ; paint_return

; The bytes that paint_both_halves patches in.
OP_NOP          equ     $12
OP_BPL          equ     $2A
OP_DEC          equ     $7A
OP_INC          equ     $7C
OP_STA          equ     $A7
OP_LDU          equ     $CE
INDEX_U_BELOW   equ     $5F             ; -1,u
PUSH_A          equ     $02

; For ten heights that need \1 whole pushes: paint_rest's operand, then paint_repeat's.
ten_heights macro
paint_back    set     (paint_rest-2*(\1)-paint_return)&$FF
        fcb     $00,paint_back,$02,paint_back,$06,paint_back,$0E,paint_back,$16,paint_back
        fcb     $1E,paint_back,$36,paint_back,$3E,paint_back,$76,paint_back,$7E,paint_back
        endm

fifty_heights macro
        ten_heights \1
        ten_heights \1+1
        ten_heights \1+2
        ten_heights \1+3
        ten_heights \1+4
        endm

paint_operands
        fifty_heights 0
        fifty_heights 5
        fifty_heights 10
        fifty_heights 15

SHORT_SPAN      equ     10              ; below this, a byte loop beats setting up the pushes
PACED_BATCH     equ     16              ; the most columns that a paced fill paints at once
LAST_LINE_TO_PAINT equ  196             ; it starts no batch after this, to be asleep by VSYNC

; Put the pen in every register, and enter the loop in RAM at its branch, \1.
run_painter macro
        sts     <paint_stack
        ldd     <paint_pens
        ldx     <paint_pens
        leay    ,x
        leas    ,x
        tfr     a,dp
        tfr     a,cc
        jmp     \1
        endm

leave_painter macro
        lda     #VIDEO_PAGE
        tfr     a,dp
        lds     <paint_stack
        endm

; Paint part of a column, sooner or later: neighbours with the same rows are gathered into one
; rectangle. What is left is painted when the strategy returns, or by paint_rectangle.
; In:  A = column, X = floor and ceiling
; Clobbers D, X, Y, U.
paint_span
        cmpx    <rect_floor
        bne     apart@
        tfr     a,b
        subb    <rect_column
        cmpb    <rect_width
        beq     widen@
        incb
        bne     apart@
        sta     <rect_column
widen@  inc     <rect_width
        rts
apart@  pshs    a,x
        bsr     paint_rectangle
        puls    a,x
        ldb     #1
        std     <rect_column
        stx     <rect_floor
        rts

; Paint a rectangle with fill_pen, and add it to filled_pixels.
; In:  rect_column = its left column, rect_width (0 paints nothing),
;      rect_floor and rect_ceiling = the rows just below and above it, at most 200 apart
; Out: rect_width = 0.  Clobbers D, X, Y, U.
paint_rectangle
        lda     <rect_width
        beq     done@
        ldb     <rect_ceiling
        subb    <rect_floor
        decb
        stb     paint_stride+3          ; 256 + height
        ldx     #paint_operands
        abx
        abx
;@class decide count
        mul
        addd    <filled_pixels
        std     <filled_pixels
;@class paint
        cmpx    #paint_operands+2*SHORT_SPAN
        blo     short@
patch@  ldd     ,x
        sta     paint_rest+1
        stb     paint_repeat+1
        ldd     <rect_column
        stb     paint_columns
        ldb     <fill_pace
        bne     paced@
        stb     <rect_width
; In: A = the left column, paint_columns, and the loop patched from X.
paint_batch
        sta     LATCH_COLUMN
        anda    #$7F
        ldb     <rect_ceiling
        tfr     d,u
        adda    paint_columns
        deca
        bmi     paint_both_halves
        run_painter paint_repeat
paced@  jmp     paint_paced
short@  lda     <rect_width
        deca
        bne     patch@
        sta     <rect_width
        lda     <rect_column
        ldb     <rect_ceiling
        map_point
        lda     <paint_pens
        ldb     paint_stride+3
pixel@  sta     ,-x
        decb
        bne     pixel@
done@   rts

painted leave_painter
        rts

; Paint each half towards the middle of the screen. There the column leaves the video window and
; U turns negative, so the loop needs no count: it ends with INC or DEC, LDU and BPL instead.
; In: U = the top of the left column, A = the right column, X = its paint_operands.
paint_both_halves
        anda    #$7F
        pshs    d
        lda     ,x
        cmpa    #PUSH_A
        bne     patch@
        ldd     #OP_STA*256+INDEX_U_BELOW       ; U need not move, which saves a cycle
        std     paint_rest
patch@  ldd     #OP_INC*256+paint_top/256
        std     paint_stride
        ldd     #(paint_top&$FF)*256+OP_LDU
        std     paint_stride+2
        stu     paint_top
        lda     #OP_BPL
        ldb     paint_repeat+1
        incb
        std     paint_onward
        lda     #OP_NOP
        sta     paint_repeat+1
        bsr     half@
        ldd     #OP_DEC*256+$80
        sta     paint_stride
        stb     LATCH_COLUMN
        puls    u
        stu     paint_top
        bsr     half@
        ldu     #painter_template+paint_rest-paint_chain
        pulu    d,x,y
        std     paint_rest
        stx     paint_rest+2
        sty     paint_rest+4
        pulu    d,x
        std     paint_rest+6
        stx     paint_rest+8
        rts
half@   run_painter paint_onward

; The same rectangle in batches of columns, pausing for a frame after every fill_pace * 256 pixels,
; or when the frame is nearly over.
; In: X = its paint_operands.
paint_paced
        lda     <fill_pace
        clrb
        pshs    cc,d,x
batch@  lda     SCAN_LINE
        inca                            ; blanking starts the frame
        cmpa    #LAST_LINE_TO_PAINT
        bls     size@
        clr     <paced_pixels
        jsr     capture_pause
size@   ldb     <rect_ceiling
        subb    <rect_floor
        decb
        stb     paint_stride+3
        lda     <rect_width
        cmpa    #PACED_BATCH
        bls     try@
        lda     #PACED_BATCH
try@    sta     paint_columns
        mul
        addd    <paced_pixels
        cmpd    1,s
        blo     paint@
        ldx     <paced_pixels           ; stop at the column that uses up the frame's pixels
        ldb     paint_stride+3
        clra
column@ inca
        abx
        cmpx    1,s
        blo     column@
        sta     paint_columns
        tfr     x,d
paint@  std     <paced_pixels
        ldx     3,s
        ldd     ,x
        sta     paint_rest+1
        stb     paint_repeat+1
        ldd     <rect_column
        subb    paint_columns
        adda    paint_columns
        std     <rect_column
        suba    paint_columns
        orcc    #FIRQ_MASK              ; S is about to be a pen
        jsr     paint_batch
        lda     ,s
        tfr     a,cc
        lda     <paced_pixels
        suba    <fill_pace
        blo     next@
        sta     <paced_pixels
        jsr     capture_pause
next@   lda     <rect_width
        bne     batch@
        puls    cc,d,x,pc
