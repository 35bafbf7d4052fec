; What the bits of a pixel mean. docs/helix-memory.md has the table.

MARGIN_BIT      equ     $80             ; black whatever the other bits: 7 bits of storage
SOLID_BIT       equ     $40             ; clear: open space, or the black around the field
SPRITE_BITS     equ     $30             ; an overlay on any open or solid pen
PEN_BITS        equ     $4F             ; a solid pen without its sprite

SPRITE_RED      equ     $10
SPRITE_WHITE    equ     $20
SPRITE_BLUE     equ     $30

; Open pixels
PEN_OPEN        equ     $00
QIX_BITS        equ     $03
QIX_RED         equ     $01
QIX_GREEN       equ     $02
QIX_BLUE        equ     $03
MARK_BIT        equ     $04             ; invisible; a strategy may keep it between captures
SCRATCH_BIT     equ     $08             ; invisible; clear again when a capture ends

; Solid pixels. The painter pushes CC as a pixel, so the two fill pens are values that CC keeps
; in its loop: FIRQ masked, and N, Z and V clear.
PEN_FAST        equ     $40
PEN_SLOW        equ     $41
PEN_WALL        equ     $42
PEN_TRACED_WALL equ     PEN_WALL+MARK_BIT       ; only during a capture; looks like a wall
PEN_WHITE       equ     $43
PEN_YELLOW      equ     $44
PEN_RED         equ     $45
PEN_GREEN       equ     $47
LINE_BIT        equ     $08             ; in the field between captures, only the line has this bit
PEN_LINE        equ     $48
PEN_BURNT       equ     $49
PEN_SPARE       equ     $4A             ; to $4F: never inside the border during a capture
