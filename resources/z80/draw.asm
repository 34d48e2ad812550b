; Draws the first-person view on the top 16 rows, columns 8 to 71, of an 80x25 colour screen.
;
; It takes the party from four bytes (x, y, floor from 0, facing 0-3), calls no ROM, and keeps no
; register. It knows no geometry: Meikyu works that out and puts it in the tables after this code.
;
; The picture is made of upright strips, each of them one colour run of a row. A slot is a place
; where something may be drawn: a face of a cell, or its contents. There are four stages:
;
;   survey  copy the cells around the party out of the map
;   choose  from near to far, let each wall claim those of its strips that are still free
;   paint   from far to near, let each wall wipe the strips that it owns, and draw what is in view
;   colour  give each strip its owner's colour
;
; Meikyu fills in these values:
; IMPORTS ORIGIN PARTY MAP WIDTH AREA FLOOR_STEP EDGE_STEP LOOKS ROW_RUNS SLOTS
;   AREA        cells in a floor
;   FLOOR_STEP  from one floor to the next; 0 if only one floor is unpacked at a time
;   EDGE_STEP   from a cell to its edge byte; 0 without thin walls

SCREEN          equ 0F300h
ROW_LENGTH      equ 120
ROWS            equ 16
STRIPS          equ 15
FREE            equ 0FFh        ; the owner of a strip that no wall covers
DOTS            equ 18h         ; an attribute for dots, less its colour

; LOOKS has a byte for each code. A face looks like 0 nothing, 1 a wall, or 2 a door.
BLOCK_LOOKS     equ LOOKS       ; 16 heading north or west, then 16 heading south or east
EDGE_LOOKS      equ LOOKS+32    ; the same for thin walls
CONTENT_LOOKS   equ LOOKS+64    ; 0 nothing, or the number of the slot's sprite from 1
HAS_OUTSIDE     equ LOOKS+80    ; 0 if the map wraps around
OUTSIDE_CELL    equ LOOKS+81    ; what lies outside if it does not

; ROW_RUNS is the second part of a screen row: 20 pairs of a first column and an attribute.
RUNS            equ ROW_RUNS+2  ; the strips' pairs come after one for the text on the left

; SLOTS has a record for each slot, nearest first, and then FFh.
ID              equ 0           ; its number * 4, plus 0 ahead, 1 right, 3 left, or 2 for contents
FROM            equ 1           ; its cell, as an offset in "cells"
BEYOND          equ 2           ; the cell behind the face
FIRST_STRIP     equ 3
STRIP_COUNT     equ 4
LOOK            equ 5           ; filled in by "choose"
BASE            equ 6           ; the screen address that its sprites count from
SPRITES         equ 8           ; four addresses. A face's are its top and bottom lines, its left
SLOT_SIZE       equ 16          ; upright, its right upright and its door.

        org ORIGIN

draw:   call survey
        call choose
        call paint

; ---- colour: copy the runs to every row

        ld de,SCREEN+80
        ld a,ROWS
colour_row:
        ld hl,ROW_RUNS
        ld bc,40
colour_more:
        rept 20
        ldi
        endm
        jp pe,colour_more
        ld hl,80
        add hl,de
        ex de,hl
        dec a
        jr nz,colour_row
        ret

; ---- survey: fill "cells" with five rows ahead, each of the lanes 0, 1, 2, 0, -1 and -2

survey: ld ix,rows
        ld bc,5*256+0           ; five cells ahead
        call walk
        ld bc,3*256+1           ; three to the right, into "lanes"
        call walk
        ld bc,3*256+3           ; and three to the left
        call walk

        ld a,(PARTY+2)
        ld de,FLOOR_STEP
        call times
        ld de,MAP
        add hl,de
        ld (floor),hl

        ld hl,cells
        exx                     ; HL' is where the next cell goes
        ld iy,rows
        ld c,5
survey_row:
        ld hl,(floor)
        ld e,(iy+0)
        ld d,(iy+1)
        add hl,de
        ld (survey_cell+1),hl
        ld ix,lanes
        ld b,6
survey_cell:
        ld hl,0                 ; the row's address is put here
        ld e,(ix+0)
        ld d,(ix+1)
        add hl,de
        ld a,(iy+2)
        or (ix+2)
        ld a,(hl)
        jr z,survey_store
        ld a,(OUTSIDE_CELL)
survey_store:
        exx
        ld (hl),a
        inc hl
        exx
        ld de,EDGE_STEP         ; edges always wrap: the north border is the south one too
        add hl,de
        ld a,(hl)
        exx
        ld (hl),a
        inc hl
        exx
        ld de,3
        add ix,de
        djnz survey_cell
        add iy,de
        dec c
        jr nz,survey_row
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
        ld a,(HAS_OUTSIDE)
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

; ---- choose: leaves IY after the last slot

choose: ld hl,owners
        ld de,RUNS+1
        ld b,STRIPS
        ld a,7*32+DOTS          ; white, where no wall is in view
choose_reset:
        ld (hl),FREE
        inc hl
        ld (de),a
        inc de
        inc de
        djnz choose_reset

        ld iy,SLOTS
choose_slot:
        ld b,0
        ld (iy+LOOK),b
        ld c,(iy+FIRST_STRIP)
        ld hl,owners
        add hl,bc
        ld c,(iy+STRIP_COUNT)
        ld a,FREE
        cpir
        call z,look             ; only if some of it is in view
        ld de,SLOT_SIZE
        add iy,de
        ld a,(iy+ID)
        inc a
        jr nz,choose_slot
        ret

; Sets the LOOK of the slot at IY. B is 0.
look:   ld c,(iy+FROM)
        ld hl,cells
        add hl,bc
        ld a,(iy+ID)
        and 3
        cp 2
        jr nz,look_at_face
        ld a,(hl)
        ld hl,CONTENT_LOOKS
        ld d,b
        call look_up_high
        ld (iy+LOOK),a
        ret

look_at_face:
        push hl
        pop ix                  ; IX: this cell, and its edges
        ld c,(iy+BEYOND)
        ld hl,cells
        add hl,bc
        ld b,(hl)               ; B: the cell beyond
        inc hl
        ld e,(hl)               ; its north and west edges are this cell's south and east
        ld hl,PARTY+3
        add a,(hl)
        ld c,a                  ; C: the heading
        inc a
        and 2
        jr nz,look_southeast
        ld e,(ix+1)
look_southeast:
        add a,a
        add a,a
        add a,a
        ld d,a                  ; D: 16 heading south or east, else 0

        ld a,e                  ; an edge is met first
        bit 0,c
        jr z,look_at_edge
        rlca
        rlca
        rlca
        rlca
look_at_edge:
        ld hl,EDGE_LOOKS
        call look_up_high
        jr z,look_at_block
        ld (iy+LOOK),a
        ld a,(ix+0)             ; it has the colour of this cell, or white for black
        and 7
        jr nz,claim
        dec a
        jr claim
look_at_block:
        ld a,b
        ld hl,BLOCK_LOOKS
        call look_up_high
        ret z
        ld (iy+LOOK),a
        ld a,b

; Gives the free strips of the slot at IY to it, in the colour in the low bits of A.
claim:  rrca
        rrca
        rrca
        and 0E0h
        or DOTS
        ld c,a
        call strips
claim_strip:
        inc de
        ld a,(hl)
        inc a
        jr nz,claim_next
        ld a,(iy+ID)
        ld (hl),a
        ld a,c
        ld (de),a
claim_next:
        inc hl
        inc de
        djnz claim_strip
        ret

; A = the byte at HL + D + the high half of A. Sets Z if it is 0.
look_up_high:
        rrca
        rrca
        rrca
        rrca
        and 0Fh
        add a,d
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        ld a,(hl)
        or a
        ret

; For the slot at IY: HL = its first strip's owner, DE = that strip's run, and B = how many.
strips: ld e,(iy+FIRST_STRIP)
        ld d,0
        ld hl,RUNS
        add hl,de
        add hl,de
        push hl
        ld hl,owners
        add hl,de
        pop de
        ld b,(iy+STRIP_COUNT)
        ret

; ---- paint: goes back through the slots from IY

paint:  ld hl,owners
        ld de,RUNS
        ld bc,STRIPS*256+FREE
        call wipe
paint_slot:
        ld de,-SLOT_SIZE
        add iy,de
        ld a,(iy+LOOK)
        or a
        call nz,paint_look
        ld a,(iy+ID)
        and 0FCh
        jr nz,paint_slot
        ret

paint_look:
        ld l,(iy+BASE)
        ld h,(iy+BASE+1)
        ld (base),hl
        ld c,(iy+ID)
        ld b,a
        ld a,c
        and 3
        cp 2
        jr nz,paint_face
        push iy                 ; contents are one sprite, which LOOK numbers from 1
        pop hl
        ld de,SPRITES-2
        add hl,de
        ld e,b
        add hl,de
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        jr stroke

paint_face:
        call strips
        dec hl
        ld a,(hl)               ; the owner on its left
        push af
        inc hl
        call wipe
        ld a,(hl)               ; and on its right
        cp c                    ; a nearer wall there has an upright already
        ld e,(iy+SPRITES+4)
        ld d,(iy+SPRITES+5)
        call nc,stroke
        pop af
        cp (iy+ID)
        ld e,(iy+SPRITES+2)
        ld d,(iy+SPRITES+3)
        call nc,stroke
        bit 1,(iy+LOOK)
        ld e,(iy+SPRITES+6)
        ld d,(iy+SPRITES+7)
        call nz,stroke
        ld e,(iy+SPRITES+0)
        ld d,(iy+SPRITES+1)

; Paints the sprite at DE, which is strokes and then 0. A stroke is a byte of type and length, a
; word that says where it starts, and then:
;   00llllll  across   one byte of dots, for l characters to the right
;   01llllll  down     one byte of dots, for l characters downwards
;   10llllll  scatter  l pairs: a byte of dots, and how far on the next character is
;   11llllll  wipe     nothing; clears l characters to the right
stroke: ex de,hl
        ld a,(hl)
        or a
        ret z
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ex de,hl
base    equ $+1
        ld hl,0                 ; the slot's BASE is put here
        add hl,bc
        ld b,a
        add a,a                 ; the type goes into the carry and the sign
        jr c,stroke_other
        ld a,(de)
        inc de
        ld c,a
        jp m,down
across: ld a,(hl)
        or c
        ld (hl),a
        inc hl
        djnz across
        jp stroke

down:   res 6,b
        push de
        ld de,ROW_LENGTH
down_more:
        ld a,(hl)
        or c
        ld (hl),a
        add hl,de
        djnz down_more
        pop de
        jp stroke

stroke_other:
        res 7,b
        jp m,stroke_wipe
scatter:
        ld a,(de)
        inc de
        or (hl)
        ld (hl),a
        ld a,(de)
        inc de
        add a,l
        ld l,a
        jr nc,scatter_next
        inc h
scatter_next:
        djnz scatter
        jp stroke

stroke_wipe:
        res 6,b
        xor a
stroke_wipe_more:
        ld (hl),a
        inc hl
        djnz stroke_wipe_more
        jp stroke

; Of the B strips whose owners are at HL and runs at DE, clears those that C owns.
; Leaves HL after the last.
wipe:   ld a,(de)
        inc de
        inc de
        exx
        ld c,a                  ; the strip's first column
        exx
        ld a,(hl)
        inc hl
        cp c
        jr nz,wipe_next
        ld a,(de)
        exx
        sub c                   ; its width
        call wipe_columns
        exx
wipe_next:
        djnz wipe
        ret

; Clears A columns from column C.
wipe_columns:
        ld b,a
        ld de,ROW_LENGTH
        xor a
wipe_column:
        ld h,SCREEN/256
        ld l,c
        rept ROWS-1
        ld (hl),a
        add hl,de
        endm
        ld (hl),a
        inc c
        djnz wipe_column
        ret

; ---- work space

floor:  dw 0                    ; the address of the party's floor
limit:  dw 0                    ; where a walk leaves the map
rows:   ds 5*3
lanes:  ds 6*3
cells:  ds 5*6*2                ; a cell's byte, then its edge byte
        db FREE                 ; the screen's sides own nothing
owners: ds STRIPS               ; the ID of the wall that each strip shows
        db FREE
