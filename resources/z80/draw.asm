; Draws the first-person view on the top 16 rows, columns 8 to 71, of an 80x25 colour screen. The text
; and the colours on either side of it are left as they are.
;
; It takes the party from four bytes (x, y, floor from 0, facing 0-3), calls no ROM, and keeps no
; register. It knows no geometry: Meikyu works that out and puts it in the tables after this code.
;
; The picture is made of blocks, which are upright strips two characters wide. The tables describe
; its right half, and the left half is drawn as the mirror image of one. The stages are:
;
;   survey    copy the cells on one side of the party out of the map
;   choose    from near to far, give each block of that half to the first wall that covers it
;   paint     from left to right, write each block's ceiling, wall and floor; nothing is cleared
;             first, so nothing flickers
;   contents  from far to near, add the warps, chests and ladders down that no wall hides
;   colours   turn the attributes that those two have noted into each row's runs
;
; A label that ends in _is names an operand, which other code fills in.
;
; Meikyu fills in these values:
; IMPORTS ORIGIN PARTY MAP WIDTH AREA FLOOR_STEP EDGE_STEP PAGES FLOORS DARKNESS
;   AREA        cells in a floor
;   FLOOR_STEP  from one floor to the next; 0 if only one floor is unpacked at a time
;   EDGE_STEP   from a cell to its edge byte; 0 without thin walls

SCREEN          equ 0F300h
ROW_LENGTH      equ 120
ATTRIBUTES      equ 80          ; where a row's 20 pairs of a first column and an attribute begin
RUNS            equ 20
LEFT            equ 8           ; the picture's first column
RIGHT           equ 72          ; and the first after it
HALF            equ 15          ; blocks in a half, inside the frame
UPPER_ROWS      equ 7           ; these share one attribute a block
FLOOR_ROWS      equ 7           ; and each of these has its own
INSIDE_ROWS     equ UPPER_ROWS+FLOOR_ROWS
BANDS           equ 1+FLOOR_ROWS
DOTS            equ 18h         ; an attribute for dots, less its colour
FRAME_INK       equ 5*32+DOTS
FREE            equ 0FFh        ; the owner of a block that no wall covers

; PAGES is a multiple of 256, so that one register can say where something is in each of them.
; These are offsets in the first. A paint is an attribute and the character to fill a floor with.
PATTERNS        equ 00h         ; for each colour, the paints of the even and the odd squares
BLOCK_LOOKS     equ 20h         ; by code: 0 nothing, 1 a wall, 2 a door; heading north or west, and
EDGE_LOOKS      equ 40h         ; then south or east. The same for thin walls.
CONTENT_LOOKS   equ 60h         ; 0 nothing, 1-3 a low sprite, 4 a ladder up; + 70h if it has a floor
NEARBY          equ 70h         ; for each cell its byte, halves exchanged, and its edge byte
ROW_STEP        equ 2
LANE_STEP       equ 14
PAINTS          equ 0A8h        ; one for each cell of the right half, of the left, and for darkness
HAS_OUTSIDE     equ 0DEh        ; 0 if the map wraps around
OUTSIDE_CELL    equ 0DFh        ; what lies outside if it does not
WALKS           equ 0E0h        ; work space

; The second has a record for each cell of a half, nearest first. Its offset is the cell's id.
CELLS           equ PAGES+100h
CELL_COUNT      equ 13
PLACE           equ 0           ; where it is in NEARBY
FRONT           equ 1           ; three sprites. Each is a first block, a number of blocks, and the
SIDE            equ 5           ; address of a list of columns; a door's list follows a wall's.
LADDER          equ 9           ; A column is its first row, its number of rows, and their characters.
LOW_FIRST       equ 13          ; the low sprites' first block, counted from the left of the picture
LOW_WIDTH       equ 14
LOW_ROW         equ 15          ; counted from the first floor row
LOW_HEIGHT      equ 16          ; from 1 to 3
LOW_ART         equ 17          ; where to find the address of each one's characters, by blocks
CELL_SIZE       equ 19

; The third has each block's attribute in each band, from the left, and then eight FFh.
INKS            equ PAGES+200h

; The fourth has what each block shows, from the left.
BLOCKS          equ PAGES+300h
OWNER           equ 0           ; a cell's id, or FREE
INK             equ 1
COLUMN          equ 2
BLOCK_SIZE      equ 4
UNCLAIMED       equ 2*HALF*BLOCK_SIZE ; then comes the number of free blocks in this half
unclaimed       equ BLOCKS+UNCLAIMED

; FLOORS is read backwards: for each block and each floor row, the offset of its paint.
; DARKNESS is an empty column.

; The engine's copy is assembled with one more import, LISTEN: a routine that notes the keys.
heed    macro
        if defined LISTEN
        call LISTEN
        endif
        endm

; Exchanges the halves of A.
swap    macro
        rrca
        rrca
        rrca
        rrca
        endm

        org ORIGIN

draw:   ld ix,rows
        ld bc,6*256+0           ; six cells ahead
        call walk
        ld a,(PARTY+2)
        ld de,FLOOR_STEP
        call times
        ld de,MAP
        add hl,de
        ld (floor),hl
        ld hl,(PARTY)
        ld a,l
        add a,h
        add a,a
        ld (square_is),a

        ld hl,BLOCKS
        ld de,DARKNESS
        ld bc,2*HALF*256+FREE
        ld a,FRAME_INK
free:   ld (hl),c
        inc l
        ld (hl),a
        inc l
        ld (hl),e
        inc l
        ld (hl),d
        inc l
        djnz free
        ld hl,queue
        ld (queue_end),hl

        ld a,1
        call survey
        ld ix,lanes             ; the party's own lane serves both halves
        ld de,PAGES+NEARBY
        call survey_lane
        call survey_six
        xor a
        ld bc,PAGES+PAINTS
        call choose
        ld a,3
        call survey
        ld a,0FFh
        ld bc,PAGES+PAINTS+2*CELL_COUNT
        call choose

        heed
        call paint
        heed
        call contents
        call frame
        heed
        jp colours

; ---- survey: copies what shows of the three lanes that are A quarter turns to the right

survey: ld (turn),a
        ld c,a
        ld b,4
        ld ix,lanes
        call walk
        ld ix,lanes+3
        ld de,PAGES+NEARBY+LANE_STEP
        call survey_lane
        call survey_six
        ld e,NEARBY+2*LANE_STEP+2*ROW_STEP
        call survey_lane
        call survey_four
        ld e,NEARBY+3*LANE_STEP+4*ROW_STEP
        call survey_lane
        ld hl,(rows+4*3)
        ld a,(rows+4*3+2)
        jr survey_cell

; BC = the address of the lane at IX, and IX moves on.
survey_lane:
        ld hl,(floor)
        ld c,(ix+0)
        ld b,(ix+1)
        add hl,bc
        ld a,(ix+2)
        ld (lane_outside_is),a
        ld bc,3
        add ix,bc
        ld b,h
        ld c,l
        ret

survey_row macro row
        ld hl,(rows+3*row)
        ld a,(rows+3*row+2)
        call survey_cell
        endm

survey_six:
        survey_row 0
        survey_row 1
survey_four:
        survey_row 2
        survey_row 3
        survey_row 4
        survey_row 5
        ret

; Copies the cell at HL + BC, and its edges, to DE. A is not 0 if its row is outside the map.
survey_cell:
        add hl,bc
lane_outside_is equ $+1
        or 0
        ld a,(hl)
        jr z,survey_store
        ld a,(PAGES+OUTSIDE_CELL)
survey_store:
        swap
        ld (de),a
        inc e
        push bc
        ld bc,EDGE_STEP         ; edges always wrap: the north border is the south one too
        add hl,bc
        ldi
        pop bc
        ret

; Walks B cells from the party, C quarter turns to the right of its facing. For each, stores at IX
; its share of the offset in the floor (x, or y * WIDTH), and then whether it is outside the map.
walk:   ld a,(PARTY+3)
        add a,c
        ld c,a
        ld hl,AREA              ; north and south move by rows
        ld de,WIDTH
        ld a,(PARTY+1)
        bit 0,c
        jr z,walk_start
        ex de,hl                ; east and west by cells
        ld de,1
        ld a,(PARTY+0)
walk_start:
        ld (limit),hl
        call times
        inc c                   ; now bit 1 is set for east and south
        xor a
walk_cell:
        ld (ix+0),l
        ld (ix+1),h
        ld (ix+2),a
        inc ix
        inc ix
        inc ix
        push de
        or a
        bit 1,c
        jr z,walk_back
        add hl,de
        ld de,(limit)
        sbc hl,de
        jr nc,walk_crossed
        add hl,de
        jr walk_next
walk_back:
        sbc hl,de
        jr nc,walk_next
        ld de,(limit)
        add hl,de
walk_crossed:
        ld a,(PAGES+HAS_OUTSIDE)
walk_next:
        pop de
        djnz walk_cell
        ret

; HL = A * DE.
times:  push bc
        ld hl,0
        ld b,8
times_bit:
        add hl,hl
        rla
        jr nc,times_next
        add hl,de
times_next:
        djnz times_bit
        pop bc
        ret

; ---- choose

; Looks through one face of the cell at IX, and lets any wall there claim its blocks. H is the first
; page. A north or south edge is the high half of its byte.
face    macro way, is_high
        local thin, wall, done
way##_edge_is equ $+2
        ld a,(ix+0)             ; the edge is met first
        if is_high
        swap
        endif
        and 0Fh
way##_edges_is equ $+1
        or EDGE_LOOKS
        ld l,a
        ld a,(hl)
        or a
        jr nz,thin
way##_beyond_is equ $+2
        ld e,(ix+0)
        ld a,e
        and 0Fh
way##_blocks_is equ $+1
        or BLOCK_LOOKS
        ld l,a
        ld a,(hl)
        or a
        jp z,done
        jr wall
thin:   ld e,(ix+0)
        call lit
way##_sprite_is equ $+1
wall:   ld d,0
        call claim
done:
        endm

aim_face macro way
        ld (way##_blocks_is),a
        add a,EDGE_LOOKS-BLOCK_LOOKS
        ld (way##_edges_is),a
        ld a,b
        ld (way##_beyond_is),a
        ld a,c
        ld (way##_sprite_is),a
        ld a,d
        ld (way##_edge_is),a
        ret
        endm

; Sets up the face that has the heading A. B is the step to the cell beyond it, and C its sprite.
aim:    ld e,a
        ld d,1
        inc a
        and 2
        jr z,aim_tables
        ld d,b                  ; a south or east edge is in the byte of the cell beyond
        inc d
        ld a,10h
aim_tables:
        or BLOCK_LOOKS
        bit 0,e
        jr nz,aim_across
        aim_face down
aim_across:
        aim_face across

; Does the half that has been surveyed. A is FFh if it is the left one, and else 0. BC is where its
; paints go.
choose: ld (mirror),a
        ld e,a
        and NEARBY+LANE_STEP
        ld (least_queued_is),a
        ld a,e
        or 1
        add a,a
        add a,a
        ld (block_step_is),a
        ld a,HALF
        ld (unclaimed),a
        push bc
        ld a,(PARTY+3)
        ld bc,ROW_STEP*256+FRONT
        call aim
        ld a,(turn)
        add a,e
        ld bc,LANE_STEP*256+SIDE
        call aim
        pop bc
        ld h,b
        exx
        ld hl,CELLS
choose_cell:
        ld a,(hl)
        exx
        ld (place_is),a
place_is equ $+2
        ld ix,PAGES
square_is equ $+1
        xor 0
        and 2                   ; set for an odd square, because LANE_STEP / 2 is odd
        ld d,a
        ld e,(ix+0)
        ld a,e
        and 0Fh
        or CONTENT_LOOKS
        ld l,a
        ld a,(hl)
        ld (content_is),a
        and e
        and 70h                 ; the floor's colour
        rrca
        rrca
        or d
        ld l,a
        ld a,(hl)
        ld (bc),a
        inc l
        inc c
        ld a,(hl)
        ld (bc),a
        inc c

        call is_hidden
        jr z,choose_next
content_is equ $+1
        ld a,0
        and 7
        call nz,choose_content
        face down, 1
        face across, 0
        ld a,(unclaimed)
        or a
        ret z                   ; whatever is farther is hidden
choose_next:
        exx
        ld a,l
        add a,CELL_SIZE
        ld l,a
        cp CELL_COUNT*CELL_SIZE
        jp nz,choose_cell
        ret

; Sets Z if nearer walls have all the blocks of the cell whose record is at HL'.
is_hidden:
        exx
        inc l
        ld a,(mirror)
        xor (hl)
        add a,HALF
        add a,a
        add a,a
        ld de,BLOCKS
        ld e,a
        ld a,(de)
        inc a
        jr z,is_hidden_free
        push hl                 ; its side's blocks follow its front's
        inc l
        ld a,(hl)
        ld bc,SIDE-FRONT
        add hl,bc
        add a,(hl)
        ld b,a
        pop hl
is_hidden_block:
        ld a,(de)
        inc a
        jr z,is_hidden_free
        ld a,(block_step_is)
        add a,e
        ld e,a
        djnz is_hidden_block
        ld a,1
is_hidden_free:
        dec l
        exx
        dec a
        ret

; Makes the cell E white if it is black. Keeps A.
lit:    ld d,a
        ld a,e
        and 70h
        ld a,d
        ret nz
        ld e,70h
        ret

; A = the attribute for the colour of the cell E, whose halves are exchanged.
ink_of  macro
        ld a,e
        add a,a
        and 0E0h
        or DOTS
        endm

; The cell E, whose record is at HL', holds the content A. A low one joins the queue.
choose_content:
        call lit
        cp 4
        jr z,choose_ladder
        ld a,(place_is)         ; the middle lane is queued once, with the right half
least_queued_is equ $+1
        cp 0
        ret c
        ld hl,(queue_end)
        ld (hl),d
        inc hl
        ink_of
        ld (hl),a
        inc hl
        exx
        ld a,l
        exx
        ld (hl),a
        inc hl
        ld a,(mirror)
        ld (hl),a
        inc hl
        ld (queue_end),hl
        ld h,b
        ret

choose_ladder:
        ld a,1                  ; a ladder up hides what is behind it, as a wall does
        ld d,LADDER

; Gives the free blocks of list A (1 or 2) of sprite D to the cell whose record is at HL'. E has the
; colour.
claim:  ex af,af'
        ink_of
        ld (ink_is),a
        ld a,d
        exx
        push hl
        ld c,l
        add a,l
        ld l,a
        ld a,(mirror)
        xor (hl)
        add a,HALF              ; the first block, from the left
        add a,a
        add a,a
        inc l
        ld b,(hl)
        inc l
        ld e,(hl)
        inc l
        ld d,(hl)
        ex af,af'
        dec a
        jr z,claim_list
        ld l,b
        ld h,0
        add hl,hl
        add hl,de
        ex de,hl
claim_list:
        ex af,af'
        ld hl,BLOCKS
        inc b
        jr claim_next
claim_block:
        ld l,a
        ld a,(hl)
        inc a
        ld a,l
        jr nz,claim_passed
        ld (hl),c
        inc l
ink_is  equ $+1
        ld (hl),0
        inc l
        ex af,af'
        ld a,(de)
        ld (hl),a
        inc de
        inc l
        ld a,(de)
        ld (hl),a
        inc de
        ld l,UNCLAIMED
        dec (hl)
        ex af,af'
        jp claim_step
claim_passed:
        inc de
        inc de
claim_step:
block_step_is equ $+1
        add a,BLOCK_SIZE
claim_next:
        djnz claim_block
        pop hl
        exx
        ret

; ---- paint

paint:  ld ix,BLOCKS
        ld hl,PAGES
        ld de,INKS
        ld bc,FLOORS+2*HALF*FLOOR_ROWS-1
        exx
        ld hl,SCREEN+ROW_LENGTH+LEFT+2
        ld de,copy_mirrored
paint_half:
        ld (copy_is),de
paint_block:
        ld e,(ix+COLUMN)
        ld d,(ix+COLUMN+1)
        ld bc,ROW_LENGTH-1      ; a block starts at an even address, so INC L never carries

        ld a,(de)
        inc de
        ld (first_row_is),a
        cpl
        add a,UPPER_ROWS+1
        add a,a
        add a,a
        ld (ceiling_is),a
        xor a
ceiling_is equ $+1
        jr $                    ; into the rows below, leaving as many as the ceiling has
        rept UPPER_ROWS
        ld (hl),a
        inc l
        ld (hl),a
        add hl,bc
        endm

        ld a,(de)
        inc de
        push af
        or a
copy_is equ $+1
        call nz,copy
        pop af

        exx
first_row_is equ $+1
        add a,0
        sub UPPER_ROWS
        ld l,a                  ; the floor rows that the wall covers
        ld a,(ix+INK)
        ld (de),a
        jr z,paint_floor
        push de
        rept FLOOR_ROWS
        inc e
        ld (de),a
        endm
        pop de
        ld a,e
        add a,l
        ld e,a
        ld a,c
        sub l
        ld c,a
        jr nc,paint_floor
        dec b
paint_floor:
        inc e
        ld a,l
        add a,a
        add a,a
        add a,l
        add a,a
        add a,l                 ; 11 bytes of code for each
        ld (floor_is),a
        exx
floor_is equ $+1
        jr $                    ; likewise for the floor
        rept FLOOR_ROWS
        exx
        ld a,(bc)
        ld l,a
        ldi                     ; the attribute; this also moves BC on
        ld a,(hl)
        exx
        ld (hl),a
        inc l
        ld (hl),a
        add hl,bc
        endm

        ld c,BLOCK_SIZE
        add ix,bc
        ld bc,2-INSIDE_ROWS*ROW_LENGTH
        add hl,bc
        ld a,l
        ld de,copy
        cp ROW_LENGTH+LEFT+2+2*HALF
        jp z,paint_half
        cp ROW_LENGTH+RIGHT-2
        jp nz,paint_block
        ret

; Does "row" A times, two to a turn of the loop.
rows_of macro row
        local two, one
        inc a
        srl a
        jr c,two
        ex af,af'
        jp one
two:    ex af,af'
        row
one:    row
        ex af,af'
        dec a
        jp nz,two
        endm

plain_row macro
        ld a,(de)
        inc de
        ld (hl),a
        inc l
        ld a,(de)
        inc de
        ld (hl),a
        add hl,bc
        endm

mirrored_row macro
        ld a,(de)
        inc de
        swap
        ld (hl),a
        dec l
        ld a,(de)
        inc de
        swap
        ld (hl),a
        add hl,bc
        endm

; Copies A pairs of characters from DE to the rows from HL down. BC is ROW_LENGTH - 1.
copy:   rows_of plain_row
        ret

; The same, with left and right exchanged.
copy_mirrored:
        inc l
        ld c,ROW_LENGTH+1
        rows_of mirrored_row
        ld c,ROW_LENGTH-1
        dec l
        ret

; ---- contents: goes back through the queue. Their sprites are symmetrical, so none is mirrored.

contents:
        ld hl,(queue_end)
        dec hl
        ld e,(hl)               ; FFh in the left half
        dec hl
        ld a,(hl)
        ld (id_is),a
        ld (record_is),a
        dec hl
        ld c,(hl)               ; the attribute
        dec hl
        ld a,(hl)               ; the sprite
        or a
        ret z
        ld (queue_end),hl
record_is equ $+2
        ld iy,CELLS
        ex af,af'
        ld a,(iy+LOW_WIDTH)
        or a
        jr z,contents
        ld b,a

        ld a,(iy+LOW_FIRST)
        inc e
        jr nz,contents_placed
        add a,b
        cpl
        add a,2*HALF+1
contents_placed:
        add a,a
        push af
        add a,a
        ld de,BLOCKS
        ld e,a
        add a,a
        add a,(iy+LOW_ROW)
        inc a
        ld hl,INKS
        ld l,a
        exx

        ex af,af'
        ld l,(iy+LOW_ART)
        ld h,(iy+LOW_ART+1)
        dec a
        add a,a
        ld c,a
        ld b,0
        add hl,bc
        ld e,(hl)
        inc hl
        ld d,(hl)

        pop af
        ld c,a
        ld hl,SCREEN+UPPER_ROWS*ROW_LENGTH+LEFT+2
        add hl,bc
        ld c,ROW_LENGTH
        ld a,(iy+LOW_ROW)
contents_down:
        add hl,bc
        sub 1
        jr nc,contents_down
        dec c

        ld a,(iy+LOW_HEIGHT)
        add a,a
        ld (column_length_is),a
        cpl
        add a,2*3+1
        ld b,a
        add a,a
        add a,b
        add a,a                 ; 12 bytes of code for each row that it lacks
        ld (height_is),a
        ld b,0

        exx
contents_block:
        ld a,(de)
id_is   equ $+1
        cp 0
        ld a,l
        exx
        jr c,contents_hidden
        push af
        push hl
height_is equ $+1
        jr $
        rept 3
        plain_row
        exx
        ld (hl),c
        inc l
        exx
        endm
        pop hl
        pop af
contents_next:
        inc hl
        inc hl
        exx
        add a,BANDS
        ld l,a
        ld a,e
        add a,BLOCK_SIZE
        ld e,a
        djnz contents_block
        jp contents

contents_hidden:
        push hl
column_length_is equ $+1
        ld hl,0
        add hl,de
        ex de,hl
        pop hl
        jr contents_next

; ---- frame: two lines, one within the other

frame:  ld hl,SCREEN+LEFT
        ld de,5D1Fh
        ld bc,0F1D5h
        ld a,55h
        call frame_row
        ld hl,SCREEN+(INSIDE_ROWS+1)*ROW_LENGTH+LEFT
        ld de,0AB8Fh
        ld bc,0F8BAh
        ld a,0AAh
        call frame_row
        ld hl,SCREEN+ROW_LENGTH+LEFT
        ld a,0Fh
        call frame_side
        ld hl,SCREEN+ROW_LENGTH+RIGHT-2
        ld a,0F0h
frame_side:
        ld de,ROW_LENGTH-1
        ld b,INSIDE_ROWS/2
frame_down:
        rept 2
        ld (hl),a
        inc l
        ld (hl),a
        add hl,de
        endm
        djnz frame_down
        ret

; Writes the corner DE at HL, then the character A across the picture, and then the corner BC.
frame_row:
        ld (hl),e
        inc l
        ld (hl),d
        inc l
        ld e,2*HALF/5
frame_across:
        rept 10
        ld (hl),a
        inc l
        endm
        dec e
        jr nz,frame_across
        ld (hl),c
        inc l
        ld (hl),b
        ret

; ---- colours

colours:
        ld hl,INKS              ; the upper rows have the same runs, so those are found once
        ld (band_is),hl
        ld hl,runs
        ld b,RUNS-4
        call find_runs
        ld a,RUNS-4
        sub b
        ld (run_count_is),a

        ld hl,SCREEN+ATTRIBUTES
        ld de,no_runs
        ld a,1
        call put_rows
        ld de,copy_runs
        ld a,UPPER_ROWS
        call put_rows
        ld de,find_runs
        ld a,FLOOR_ROWS
        call put_rows
        ld de,no_runs
        ld a,1

; Does A rows from HL on, with the routine at DE for what is inside the frame.
put_rows:
        ld (inside_is),de
put_row:
        push af
        call put_runs
        ld hl,(row_is)
        ld de,ROW_LENGTH
        add hl,de
        pop af
        dec a
        jr nz,put_row
no_runs:
        ret

; These two write at most B pairs at HL, and leave both after them. This one takes the next band.
find_runs:
        exx
band_is equ $+1
        ld hl,INKS
        inc l
        ld (band_is),hl
        dec l
        ld de,BANDS
        ld a,FRAME_INK
        cp (hl)
        jr nz,find_found
find_change:
        rept 3
        add hl,de
        cp (hl)
        jr nz,find_found
        endm
        add hl,de
        cp (hl)
        jp z,find_change
find_found:
        ld a,l
        rrca
        rrca
        and 3Eh
        add a,LEFT+2
        exx
        cp RIGHT-2
        ret z
        ld (hl),a
        inc hl
        exx
        ld a,(hl)
        exx
        ld (hl),a
        inc hl
        dec b
        exx
        jp nz,find_change
        exx
        ret

copy_runs:
run_count_is equ $+1
        ld c,0
        ld a,b
        sub c
        jr nc,copy_runs_fit
        ld c,b
        xor a
copy_runs_fit:
        ld b,0
        sla c
        jr z,copy_runs_done
        ex de,hl
        ld hl,runs
        ldir
        ex de,hl
copy_runs_done:
        ld b,a
        ret

; Replaces the pairs from LEFT to RIGHT in the row whose pairs are at HL. Those on either side come
; first: if there is no room for all, the picture's last colours are left out.
put_runs:
        ld (hl),0
        ld (row_is),hl
        ld de,RUNS              ; find the last pair in use: by halves, and then backwards
        add hl,de
        ld a,ATTRIBUTES-1
        cp (hl)
        jr c,put_half
        add hl,de
put_half:
        ld de,0-(RUNS/2)
        add hl,de
        cp (hl)
        jr c,put_quarter
        sbc hl,de
put_quarter:
        ld de,-2
put_spare:
        add hl,de
        cp (hl)
        jp c,put_spare

        ld b,ATTRIBUTES-RIGHT   ; stack those after RIGHT, and the one in force there
put_keep:
        ld a,(hl)
        inc hl
        ld d,(hl)
        cp RIGHT+1
        jr c,put_kept
        dec b
        jr z,put_kept
        ld e,a
        push de
        dec hl
        dec hl
        dec hl
        jr put_keep
put_kept:
        ld e,RIGHT
        push de
        ld a,ATTRIBUTES-RIGHT+1
        sub b
        ld c,a                  ; how many were kept
        cpl
        add a,RUNS-3
        ld b,a                  ; one less than the room inside the frame

row_is  equ $+1
        ld hl,0
put_left:
        inc hl                  ; pass the first pair, and any others before LEFT
        inc hl
        ld a,(hl)
        dec a
        cp LEFT-1
        jr nc,put_frame
        djnz put_left
put_frame:
        inc b
        ld (hl),LEFT
        inc hl
        ld (hl),FRAME_INK
        inc hl
        ld a,c
        ex af,af'
inside_is equ $+1
        call no_runs
        ld (hl),RIGHT-2
        inc hl
        ld (hl),FRAME_INK
        inc hl
        ex af,af'
put_right:
        pop de
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        dec a
        jr nz,put_right

        or b
        ret z
        ld a,ATTRIBUTES
put_unused:
        cp (hl)
        ret z                   ; from here on they were unused already
        ld (hl),a
        inc hl
        ld (hl),d
        inc hl
        djnz put_unused
        ret

; ---- work space

turn:   db 0                    ; from the party's facing to the half being done
mirror: db 0                    ; FFh for the left half
floor:  dw 0                    ; the address of the party's floor
rows    equ PAGES+WALKS         ; six entries, as "walk" makes them
lanes   equ rows+6*3            ; and four
limit   equ lanes+4*3           ; where a walk leaves the map
queue_end:
        dw 0
        ds 4                    ; no sprite, which ends the queue
queue:                          ; for each low content: its sprite, attribute, cell and "mirror"
runs:   ds 4*(2*CELL_COUNT-4)      ; and after those are drawn, the upper rows' pairs
