; What the pages say, as lists for `print`.

band_text
        STYLE   18,243,RED,CLEAR,LARGE
        fcn     "ROWAN"
        STYLE   106,246,YELLOW,CLEAR,SMALL
        fcn     "CLAIMED"
        STYLE   118,236,YELLOW,CLEAR,SMALL
        fcn     "% 75%"
        STYLE   223,246,CHALK,CLEAR,SCORE
        fcn     "0"
        STYLE   215,235,CHALK,CLEAR,SCORE
        fcn     "00"
        fcb     0

digit_styles
        STYLE   183,246,CHALK,BLACK,SCORE
        STYLE   191,246,CHALK,BLACK,SCORE
        STYLE   199,246,CHALK,BLACK,SCORE
        STYLE   207,246,CHALK,BLACK,SCORE
        STYLE   215,246,CHALK,BLACK,SCORE
        STYLE   106,236,YELLOW,BLACK,SMALL
        STYLE   112,236,YELLOW,BLACK,SMALL

title_text
        STYLE   55,169,YELLOW,CLEAR,HUGE
        fcn     "ROWAN"
        STYLE   62,90,CHALK,CLEAR,LARGE
        fcn     "INSERT COIN"
        fcb     0

lesson_text
        STYLE   62,196,CHALK,CLEAR,SMALL
        fcn     "FENCE OFF THE OPEN LAND"
        STYLE   56,186,CHALK,CLEAR,SMALL
        fcn     "SLOW FENCES SCORE DOUBLE"
        STYLE   62,50,CHALK,CLEAR,SMALL
        fcn     "KEEP CLEAR OF THE QIX"
        fcb     0

game_over_text
        STYLE   75,124,CHALK,BLACK,LARGE
        fcn     "GAME OVER"
        fcb     0

start_text
        STYLE   55,169,RED,CLEAR,HUGE
        fcn     "ROWAN"
        fcb     0

start_prompts
        fdb     start_english,start_french,start_german,start_spanish
start_english
        STYLE   95,100,YELLOW,CLEAR,SMALL
        fcn     "PRESS START"
        fcb     0
start_french
        STYLE   77,100,YELLOW,CLEAR,SMALL
        fcn     "APPUYEZ SUR START"
        fcb     0
start_german
        STYLE   86,100,YELLOW,CLEAR,SMALL
        fcn     "START DRUECKEN"
        fcb     0
start_spanish
        STYLE   95,100,YELLOW,CLEAR,SMALL
        fcn     "PULSE START"
        fcb     0

language_text
        STYLE   80,220,YELLOW,CLEAR,LARGE
        fcn     "LANGUAGE"
        STYLE   44,40,CHALK,CLEAR,SMALL
        fcn     "NEXT CHOOSES   ADVANCE TAKES"
        fcb     0

language_names
        fdb     name_english,name_french,name_german,name_spanish
name_english
        STYLE   96,190,CHALK,BLACK,SCORE
        fcn     "ENGLISH "
        fcb     0
name_french
        STYLE   96,190,CHALK,BLACK,SCORE
        fcn     "FRANCAIS"
        fcb     0
name_german
        STYLE   96,190,CHALK,BLACK,SCORE
        fcn     "DEUTSCH "
        fcb     0
name_spanish
        STYLE   96,190,CHALK,BLACK,SCORE
        fcn     "ESPANOL "
        fcb     0

setting_texts
        fdb     coinage_text,lives_text,threshold_text,keep_text
coinage_text
        STYLE   84,150,YELLOW,CLEAR,SMALL
        fcn     "1 COIN 1 PLAY"
        fcb     0
lives_text
        STYLE   84,130,YELLOW,CLEAR,SMALL
        fcn     "3 LIVES"
        fcb     0
threshold_text
        STYLE   84,110,YELLOW,CLEAR,SMALL
        fcn     "THRESHOLD 75%"
        fcb     0
keep_text
        STYLE   84,90,YELLOW,CLEAR,SMALL
        fcn     "ADVANCE TO KEEP"
        fcb     0

self_test_text
        STYLE   75,140,CHALK,CLEAR,LARGE
        fcn     "SELF TEST"
        fcb     0
