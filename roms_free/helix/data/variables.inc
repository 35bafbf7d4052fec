; The data CPU's own RAM.

DATA_PAGE       equ     OWN_RAM/256
DATA_STACK_END  equ     OWN_RAM+$400

; The bits of the controls, above the four directions
SLOW_BUTTON     equ     $10
START_2         equ     $20
START_1         equ     $40
FAST_BUTTON     equ     $80
STICK           equ     UP+RIGHT+DOWN+LEFT
BUTTONS         equ     SLOW_BUTTON+FAST_BUTTON

; The bits of the coin door
TEST_ADVANCE    equ     $01
TEST_NEXT       equ     $02
SLEW_UP         equ     $04
SLEW_DOWN       equ     $08
COINS           equ     $70

MODE_TITLE      equ     0
MODE_ATTRACT    equ     1               ; the rules and the high scores
MODE_DEMO       equ     2
MODE_GAME       equ     3
MODE_MENU       equ     4

; What the game is doing. The rules do not read it; tests and tools do.
PHASE_PAUSE     equ     0
PHASE_PLAY      equ     1
PHASE_FILL      equ     2
PHASE_DEATH     equ     3
PHASE_WIN       equ     4
PHASE_INITIALS  equ     5

; Parts of the top band, as bits of band_stale
BAND_SCORE_1    equ     $01
BAND_SCORE_2    equ     $02
BAND_CLAIMED    equ     $04
BAND_TARGET     equ     $08
BAND_BEST       equ     $10
BAND_STATUS     equ     $60             ; its two halves
BAND_ALL        equ     $7F
BAND_TIME_LINE  equ     $80
STATUS_LENGTH   equ     24

; A Qix
QIX_END_1       equ     0               ; each end: point, dx, dy
QIX_END_2       equ     4
QIX_HOLDS       equ     8               ; steps until each end's next velocity
QIX_COURSE      equ     10              ; dx, dy that both ends share
QIX_DARTING     equ     12
QIX_MOOD_LEFT   equ     13              ; steps of this drift or dart
QIX_COLOUR      equ     14
QIX_RUN_LEFT    equ     15
QIX_WAIT        equ     16              ; frames until its next step
QIX_FAILURES    equ     17              ; blocked steps in a row
QIX_OLDEST      equ     18              ; offset into the ring of lines
QIX_RING        equ     19              ; each line: point, point, colour
QIX_LINE_SIZE   equ     5
QIX_SIZE        equ     QIX_RING+QIX_LINES*QIX_LINE_SIZE

; A high score: four bytes of BCD, then three initials
RECORD_SIZE     equ     7
RECORD_COUNT    equ     10

                org     OWN_RAM
frame_count     rmb     2
mode            rmb     1
phase           rmb     1
list_end        rmb     2               ; where the next command goes
seed            rmb     2
controls        rmb     1               ; held; the current player's
controls_new    rmb     1               ; pressed since the last frame that the game saw
door            rmb     1
door_new        rmb     1
credits         rmb     1
coins_to_count  rmb     1
coin_pulse      rmb     1
sound_effect    rmb     1               ; to start at the end of this frame
sound_loop      rmb     1
sound_loop_sent rmb     1
drone_message   rmb     1               ; to send if the frame has no other sound, or 0
band_stale      rmb     1
fill_wanted     rmb     1
fill_selected   rmb     1
player_count    rmb     1
scratch         rmb     8

; The operator's settings, as stored. The demo plays by the factory's instead.
settings        rmb     1               ; the format's version
threshold       rmb     1
time_line       rmb     1
starting_lives  rmb     1
difficulty      rmb     1
mix_rules       rmb     1
free_play       rmb     1
attract_sound   rmb     1
cocktail        rmb     1
fill_paced      rmb     1
stored_fill     rmb     1
settings_check  rmb     2
settings_end

; One life
drawing         rmb     1
line_fast       rmb     1               ; some of the line was drawn fast
line_origin     rmb     2
marker_moving   rmb     1
newest_way      rmb     1               ; the direction pressed last
fuse_delay      rmb     1
sparx_touched   rmb     1               ; or the fuse has arrived
sparx_speed     rmb     1
time_outs       rmb     1               ; 1: four Sparx; 2: Super Sparx
time_total      rmb     2               ; frames
time_left       rmb     2
time_fraction   rmb     2
time_cut        rmb     1               ; pixels gone from each end of the time line
play_frames     rmb     1
qix_stepping    rmb     2               ; the Qix whose step the video CPU is drawing, or 0
qix_to_plan     rmb     2
qix_bounces     rmb     2               ; of its two ends
demo_step       rmb     2
demo_wait       rmb     1

initials        rmb     3
initials_clock  rmb     2               ; seconds, then frames of this second
repeat_wait     rmb     1
menu_item       rmb     1
menu_question   rmb     1               ; frames left in which test advance ends the game

; The player at the controls; swap_players exchanges it with waiting_player.
player
player_number   rmb     1               ; 0 or 1
score           rmb     4               ; BCD
lives           rmb     1
screen_number   rmb     1
multiplier      rmb     1
claimed         rmb     2               ; pixels
hundredths      rmb     2               ; of a percent
percent         rmb     1
home_point      rmb     2               ; where the marker arrives
qix_total       rmb     1
first_qix       rmb     QIX_SIZE
second_qix      rmb     QIX_SIZE
player_end

waiting_player  rmb     player_end-player
WAITING         equ     waiting_player-player

status_text     rmb     STATUS_LENGTH
text_buffer     rmb     36
saved_settings  rmb     settings_end-settings

records         rmb     1               ; the format's version
record_table    rmb     RECORD_COUNT*RECORD_SIZE
records_check   rmb     2
records_end
alarm_wanted    rmb     1               ; the video CPU's list has a paced capture
variables_end
