; The video CPU's devices, pens, tuning and variables.
PALETTE_BANK    equ     $8800
PALETTE         equ     $9000
PIXEL           equ     $9400
LATCH           equ     $9402
SCAN_LINE       equ     $9800
CRTC            equ     $9C00
FIRQ_MASK       equ     $40

FIELD_LEFT      equ     16
FIELD_RIGHT     equ     240
FIELD_BOTTOM    equ     16
FIELD_TOP       equ     216
FIELD_MIDDLE    equ     128
TIME_ROW        equ     218
COLUMN          equ     256     ; from a point to its neighbour on the right

; Headings, and the turns between them.
UP              equ     0
RIGHT           equ     2
DOWN            equ     4
LEFT            equ     6
HEADING_BITS    equ     6
TURN_LEFT       equ     -2
TURN_RIGHT      equ     2
TURN_BACK       equ     4

; A pen is the ground, a mark that never shows, and two bits for sprites.
GROUND          equ     $0F
MARK            equ     $10
SPRITE_RED      equ     $20
SPRITE_WHITE    equ     $40
SPRITE_GOLD     equ     $60
SPRITE_BITS     equ     $60

BLACK           equ     0
WALL            equ     1
FAST_PAINT      equ     2
SLOW_PAINT      equ     3
FAST_LINE       equ     4
SLOW_LINE       equ     5
RED             equ     6
YELLOW          equ     7
OPEN            equ     8       ; all ground with this bit is open
FIRST_QIX_PEN   equ     9
LAST_QIX_PEN    equ     11
CHALK           equ     12      ; white lettering
CLEAR           equ     $80     ; as the paper behind lettering: none
SLOW_BIT        equ     1       ; of a paint or a line

WHITE_COLOUR    equ     $FF
RED_COLOUR      equ     $C3

LIVES           equ     3
THRESHOLD       equ     75      ; percent
CAPTURE_PAUSE   equ     12      ; frames
FLASH_FRAMES    equ     48
REWIND_STEPS    equ     3       ; a frame
ABSENT_FRAMES   equ     40
TIME_LINE_PACE  equ     18      ; frames for a pixel off each end
QIX_LINES       equ     7
QIX_SPAN        equ     36      ; the most pixels between its ends, each way

; The main program sets a sprite's place and film, and the FIRQ handler draws it.
Sprite          struct
place           rmb     2
film            rmb     2       ; four shapes, shown for two frames each
drawn_place     rmb     2
drawn_shape     rmb     2
heading         rmb     1
hand            rmb     1       ; the turn from a Sparx's heading to the open ground
                endstruct

        org     $8400
        setdp   $84
variables
ticks           rmb     1
wall_colour     rmb     1
paint_colours   rmb     2
marker          Sprite
first_spark     Sprite
second_spark    Sprite
sprites_end

stick           rmb     1
door_held       rmb     1
door_pressed    rmb     1
coins_spent     rmb     1
language        rmb     1
script          rmb     2       ; the attract mode's next move, or 0 in a real game
script_wait     rmb     1
attracting      rmb     1
seed            rmb     2
lives           rmb     1
fields_won      rmb     1
beat            rmb     1       ; frames of play
time_wait       rmb     1
time_gone       rmb     1
digits_shown    rmb     DIGIT_COUNT

gait            rmb     1       ; counts 2, 1, 0
line_pen        rmb     1       ; 0 while the marker is on a wall
line_start      rmb     2
line_heading    rmb     1       ; its first
line_closed     rmb     1
killed          rmb     1

ink             rmb     1
paper           rmb     1
stride          rmb     2
sidestep        rmb     2
length          rmb     1
laid            rmb     2       ; pixels that `rule` has covered since the line began
hand            rmb     1

letter_size     rmb     2
letter_row      rmb     1
letter_repeats  rmb     1
letter_dots     rmb     1

qix_ends        rmb     4
qix_drift       rmb     4
qix_trial       rmb     4
qix_pen         rmb     1
qix_pen_lines   rmb     1       ; until it changes colour
qix_blocked     rmb     1
qix_oldest      rmb     1       ; an offset in qix_trail
qix_trail       rmb     4*QIX_LINES
major_step      rmb     2
minor_step      rmb     2
major           rmb     1
minor           rmb     1
slope_error     rmb     1

leg_heading     rmb     1       ; method 1
edge_flag       rmb     1
span_start      rmb     2
open_above      rmb     1       ; method 2
open_below      rmb     1
variables_end

STACK_TOP       equ     $8500
kept_signature  equ     $8700
kept_language   equ     $8702
SIGNATURE       equ     $524F

; A = the pen at point X. The latch cannot be read back, so the FIRQ handler restores it from X:
; whoever uses PIXEL must still have its point in X.
PEEK    macro
        stx     LATCH
        lda     PIXEL
        endm

POKE    macro
        stx     LATCH
        sta     PIXEL
        endm
