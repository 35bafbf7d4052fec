; The strategies, in the order of their numbers: each one's close and adopt routines.
; docs/fills.md gives the calling convention.
;
; With USER_FILL defined, user_fill.asm takes the place of every strategy but flood, which stays
; to rebuild the field after a wrong result.

OFFERS_USER_CLOSE equ   1

; The close routine of a strategy whose capture routine, \1, needs the line to be wall.
after_recolouring macro
        jsr     recolour_line
        jmp     \1
        endm

        include "flood.asm"

;@class decide recolour
flood_close             after_recolouring flood_capture

        ifdef   USER_FILL
fill_strategies
        fdb     flood_close,keep_no_state
        fdb     user_entry,user_adopt,user_entry,user_adopt,user_entry,user_adopt
        fdb     user_entry,user_adopt,user_entry,user_adopt,user_entry,user_adopt
        fdb     user_entry,user_adopt,user_entry,user_adopt,user_entry,user_adopt
;@class decide
user_fill_start
        include "user_fill.asm"
        include "user_entry.inc"
        else
palette_close           after_recolouring palette_capture
probe_close             after_recolouring probe_capture
smaller_close           after_recolouring smaller_capture
parity_close            after_recolouring parity_capture
parity_bounded_close    after_recolouring parity_bounded_capture
quadtree_close          after_recolouring quadtree_capture
trace_close             after_recolouring fill_by_tracing
alternate_close         after_recolouring fill_by_alternating

fill_strategies
        fdb     flood_close,keep_no_state
        fdb     palette_close,palette_adopt
        fdb     probe_close,keep_no_state
        fdb     smaller_close,keep_no_state
        fdb     polygon_capture,polygon_adopt
        fdb     parity_close,keep_no_state
        fdb     parity_bounded_close,keep_no_state
        fdb     quadtree_close,quadtree_adopt
        fdb     trace_close,keep_no_state
        fdb     alternate_close,keep_no_state
        include "palette.asm"
        include "probe.asm"
        include "smaller.asm"
        include "polygon.asm"
        include "polygon_paint.asm"
        include "polygon_box.asm"
        include "parity.asm"
        include "parity_bounded.asm"
        include "quadtree.asm"
        include "quadtree_flood.asm"
        include "quadtree_paint.asm"
        endc

;@class other
keep_no_state
        rts
