; Sprite shapes. Each is a colour, its dots and a zero word; then the same for another colour, or a
; zero byte. A dot is an offset from a corner just out of the sprite's reach, so it is never zero.

SHAPE_ORIGIN    equ     (SPRITE_REACH+1)*$101

dot     macro
        fdb     (\1)*256+(\2)+SHAPE_ORIGIN
        endm

four_dots       macro
        dot     \1,\2
        dot     \3,\4
        dot     \5,\6
        dot     \7,\8
        endm

; A dot and its three quarter turns about the centre.
ring    macro
        four_dots \1,\2,\2,-(\1),-(\1),-(\2),-(\2),\1
        endm

then_colour     macro
        fdb     0
        fcb     \1
        endm

end_shape       macro
        then_colour 0
        endm

; twinkle colour, a dot of each of two rings, one of a white pair
twinkle macro
        fcb     \1
        ring    \2,\3
        ring    \4,\5
        then_colour SPRITE_WHITE
        dot     \6,\7
        dot     -(\6),-(\7)
        end_shape
        endm

; spark a dot of a red ring, one of a white pair
spark   macro
        fcb     SPRITE_RED
        ring    \1,\2
        then_colour SPRITE_WHITE
        dot     \3,\4
        dot     -(\3),-(\4)
        end_shape
        endm

shape_table
        fdb     0,marker_shape
        fdb     sparx_0,sparx_1,sparx_2,sparx_3,super_0,super_1,super_2,super_3
        fdb     fuse_0,fuse_1,fuse_2,fuse_3,shard_0,shard_1,shard_2,shard_3

marker_shape
        fcb     SPRITE_RED
        ring    0,3
        ring    1,2
        ring    2,1
        then_colour SPRITE_WHITE
        dot     0,0
        end_shape

sparx_0 twinkle SPRITE_RED,1,4,2,1,1,1
sparx_1 twinkle SPRITE_RED,3,3,0,2,1,-2
sparx_2 twinkle SPRITE_RED,4,1,1,2,-1,1
sparx_3 twinkle SPRITE_RED,2,4,1,1,2,2
super_0 twinkle SPRITE_BLUE,1,4,2,1,1,1
super_1 twinkle SPRITE_BLUE,3,3,0,2,1,-2
super_2 twinkle SPRITE_BLUE,4,1,1,2,-1,1
super_3 twinkle SPRITE_BLUE,2,4,1,1,2,2
fuse_0  spark   1,2,1,1
fuse_1  spark   2,2,1,-1
fuse_2  spark   2,1,-1,2
fuse_3  spark   1,1,2,1
shard_0 twinkle SPRITE_RED,0,1,1,1,0,0
shard_1 twinkle SPRITE_RED,0,2,0,1,1,1
shard_2 twinkle SPRITE_RED,2,2,1,1,0,1
shard_3 twinkle SPRITE_RED,0,3,0,2,0,1
