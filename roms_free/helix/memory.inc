; Who owns which memory. Each owner lays out its own regions; docs/helix-memory.md has the map.
; An _END is the first address after its region.

; Shared RAM
GAME_SHARED             equ     $8000   ; commands and replies
GAME_SHARED_END         equ     $8100
FILL_WORK               equ     $8100   ; video CPU only; a fill keeps nothing here between captures
FILL_WORK_END           equ     $8400

; The video CPU's own RAM
VIDEO_PAGE              equ     $84     ; its direct page
CAPTURE_DIRECT          equ     $8400   ; the capture interface and the shared routines' variables
CAPTURE_DIRECT_END      equ     $8450
FILL_DIRECT             equ     $8450   ; the current strategy's, kept between captures
FILL_DIRECT_END         equ     $8470
GAME_DIRECT             equ     $8470
GAME_DIRECT_END         equ     $8500
GAME_RAM                equ     $8500   ; high scores and the rest
GAME_RAM_END            equ     $8640
PAINTER_RAM             equ     $8640   ; the painter's inner loop, patched for each rectangle
PAINTER_RAM_END         equ     $8680
VIDEO_STACK             equ     $8680   ; a capture needs at most 48 bytes of it
VIDEO_STACK_END         equ     $8700
SETTINGS                equ     $8700   ; writable only while the coin door is open
SETTINGS_END            equ     $8800

; Margin pixels, as points. Every byte stored there has MARGIN_BIT set.
FILL_MARGIN             equ     $0000   ; columns 0-11: the current strategy's, kept between captures
FILL_MARGIN_END         equ     $0C00
; The waiting player's field: rows 0-11 of columns 12-244, then all of columns 245-255.
STASH_START             equ     $0C00
STASH_ROWS              equ     12
STASH_FULL_COLUMN       equ     245

; Video ROM
GAME_ROM_END            equ     $DC00
FILL_ROM                equ     $DC00   ; up to the vectors

; Strategy numbers, for select_fill.
FILL_FLOOD              equ     0
FILL_PALETTE            equ     1
FILL_PROBE              equ     2
FILL_SMALLER            equ     3
FILL_POLYGON            equ     4
FILL_PARITY             equ     5
FILL_PARITY_BOUNDED     equ     6
FILL_QUADTREE           equ     7
FILL_TRACE              equ     8
FILL_ALTERNATE          equ     9
FILL_COUNT              equ     10
FILL_DEFAULT            equ     FILL_POLYGON
FILL_NONE               equ     $FF     ; from reset until the game has chosen

; The capture interface, at the start of the video CPU's direct page. A is a point's column.
line_start      equ     CAPTURE_DIRECT+0        ; in: the wall point that the line left
qix_count       equ     CAPTURE_DIRECT+2        ; in: 1 or 2
qix_points      equ     CAPTURE_DIRECT+3        ; in: an open pixel for each Qix; rounded to cells
fill_pen        equ     CAPTURE_DIRECT+7        ; in: PEN_FAST or PEN_SLOW
fill_pace       equ     CAPTURE_DIRECT+8        ; in: 256s of pixels between pauses (1-127); 0 is unpaced
fill_strategy   equ     CAPTURE_DIRECT+9        ; the current strategy's number; read only
filled_pixels   equ     CAPTURE_DIRECT+10       ; out: pixels turned from open to filled
line_pixels     equ     CAPTURE_DIRECT+12       ; out: pixels of line turned into wall
qix_split       equ     CAPTURE_DIRECT+14       ; out: not 0 if the line parted two Qix
CAPTURE_PRIVATE equ     CAPTURE_DIRECT+15
