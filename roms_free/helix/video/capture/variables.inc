; Variables of the routines that the strategies share.

        org     CAPTURE_PRIVATE
fill_entry      rmb     2       ; the current strategy's close routine
line_end        rmb     2       ; the wall point that the line reached
line_corners_end rmb    2       ; past FILL_WORK_END if line_corners could not hold them all
qix_met         rmb     1       ; a bit for each of qix_points

; The rectangle to paint. A floor and a ceiling are the rows just outside a stretch of pixels.
rect_column     rmb     1
rect_width      rmb     1
rect_floor      rmb     1
rect_ceiling    rmb     1
paint_pens      rmb     2       ; fill_pen, twice
paint_stack     rmb     2
paced_pixels    rmb     2

; A run is a stretch of open pixels in an odd column; a door is one in an even column.
run_column      rmb     1
run_floor       rmb     1
run_ceiling     rmb     1
door_column     rmb     1       ; the door that led to the run; 0 for the first run of a walk
door_step       rmb     1       ; 1 or -1: from the door to the run
door_floor      rmb     1
door_ceiling    rmb     1
found_floor     rmb     1
found_ceiling   rmb     1
door_limit      rmb     1
door_test       rmb     2       ; where to enter door_tests for the run's height
walk_visitor    rmb     2
walk_step       rmb     1
walk_spilled    rmb     1
walk_stopped    rmb     1

segment_from    rmb     2
segment_to      rmb     2
trace_visitor   rmb     2
trace_origin    rmb     3       ; a corner, and the heading out of it
trace_heading   rmb     1       ; 0 right, 2 up, 4 left, 6 down
side_left       rmb     1       ; the columns of a traced side's outermost walls
side_right      rmb     1

side_allowance  rmb     2       ; in bytes of the walk's stack
side_stack_limit rmb    2
qix_met_before  rmb     1
        ifgt    *-CAPTURE_DIRECT_END
        error   the capture variables overflow their region
        endc

line_corners    equ     FILL_WORK       ; the line's points: its start, each corner, its end
BOTH_QIX        equ     3               ; qix_met; a lone Qix is entered in qix_points twice

; The painter's inner loop, copied here from painter_template.
PAINT_PUSHES    equ     19              ; of 10 pixels each; paint_rest adds up to 9
        org     PAINTER_RAM
;@class paint
paint_chain     rmb     2*PAINT_PUSHES
paint_rest      rmb     2
paint_stride    rmb     4
paint_count     rmb     3
paint_repeat    rmb     2
paint_return    rmb     3
;@class other
paint_columns   rmb     1
paint_top       equ     paint_stride+4  ; in paint_both_halves: LDU's operand, and the branch
paint_onward    equ     paint_stride+6
