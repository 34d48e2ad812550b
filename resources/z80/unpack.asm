; Expands one compressed floor into the buffer at MAP: its cells, then its edges if it has any.
; The floor's index, from 0, is the byte at PARTY+2. An index past the last floor does nothing.
; Changes every register, the alternate set included, and alters its own code, so it must be in RAM.
;
; HOW IT WORKS
; A cell is two nibbles, its kind and its colour (with the mark), after two more for its north and
; west edges if there are thin walls. Each nibble is found by a guessing game: "Is it a wall? No.
; Is it like its neighbour? Yes." The packed floor holds only those hits and misses, range coded so
; that an expected answer takes a small fraction of a bit.
;
; What to guess, and how likely a miss is, comes from a model that Meikyu fits to your dungeon:
;
;   model   guesses, then 0; if they all miss, the nibble is spelt out in four bits
;   guess   the clue to try, the length of a tree, and the tree
;   tree    a leaf, which is one byte of odds below 192 (see readOutcome); or
;           a question: two clues, the length of the first branch, a tree for when the clues are
;           equal, and a tree for when they are not
;   clue    a negative byte: where in the work space the clue is, counting back from its end
;   floor   its length, as bytes to be summed of which all but the last are 255, then its bytes;
;           one whose length is FLOORBYTES is not compressed
;
; Meikyu's packer mirrors the clues in PackClues.cpp, and counts the T-states in PackFloor.cpp.
;
; IMPORTS ORIGIN MAP PARTY WIDTH HEIGHT FLOORCOUNT FLOORBYTES EDGEOFFSET TRAILBYTES TRAILEND
; IMPORTS NORTHMODEL WESTMODEL KINDMODEL COLOURMODEL FLOORS

; The record that is kept of a cell. Its zone is its kind if that is passage or monsters, and
; otherwise the zone that it seems to stand in. Its pair is the colours of the area that it seems
; to stand in: the walls' in the high nibble, and the ground's in the low.
NORTH           equ 0
WEST            equ 1
ZONE            equ 2
PAIR            equ 3
KIND            equ 4
RECORD          equ 5

ZONEKINDS       equ 4           ; kinds below this are zones
WALLBIT         equ 3           ; set in the kinds of wall and door
CHOICES         equ 3           ; how many pairs a cell is offered
QUESTION        equ 192         ; a byte of a tree from here up begins a question
EVENODDS        equ 156

        org ORIGIN

; ---- Find the floor ------------------------------------------------------------------------------

        ld a,(PARTY+2)
        ld bc,FLOORCOUNT
        cp c
        ret nc                  ; no such floor
        ld b,a
        inc b
        ld hl,FLOORS
        ld de,0
passFloor:
        add hl,de
        ld de,0
sumLength:
        ld a,(hl)
        inc hl
        ld c,a
        add a,e
        ld e,a
        jr nc,summed
        inc d
summed: inc c
        jr z,sumLength
        djnz passFloor          ; HL = the floor's bytes, DE = their count

        ex de,hl
        ld bc,FLOORBYTES
        or a
        sbc hl,bc
        ex de,hl
        ld de,MAP
        jr nz,expand
        ldir                    ; not compressed: copy it
        ret

; ---- Expand it, cell by cell ---------------------------------------------------------------------

expand: ld (cell),de
        push hl
        pop iy                  ; IY = the next packed byte
        ld bc,100h              ; start the range decoder: see readOutcome
        ld d,80h
        exx
        ld hl,left              ; forget the last floor
        ld de,left+1
        ld bc,TRAILBYTES+(trail-left-1)
        ld (hl),0
        ldir
        ld ix,trail             ; IX = the end of the clues
        ld (oldest),ix
        ld hl,HEIGHT
        ld a,l
        ld (rowsLeft),a

nextRow:
        ld hl,WIDTH
        ld h,l
        ld l,0
        ld (column),hl          ; and columnsLeft
        ld a,(row)
        and 1
        add a,a
        ld (parity),a

; Areas tend to be rectangles. If the row above changed at this column, this cell is likely to be
; as the one above it; if not, as the one to its left.
nextCell:
        if defined LISTEN       ; in the engine's copy, a routine that notes the keys
        call LISTEN
        endif
        ld bc,(upLeft+ZONE)     ; each load takes a zone and a pair
        ld de,(up+ZONE)
        ld hl,(left+ZONE)
        ld a,c
        cp e
        jr z,zonesRanked
        ld a,l
        ld l,e
        ld e,a
zonesRanked:
        ld a,b
        cp d
        ld a,h
        jr z,pairsRanked
        ld a,d
        ld d,h
pairsRanked:
        ld h,e
        ld (likelyZone),hl      ; and otherZone
        ld l,a
        ld h,d
        ld (likelyPair),hl      ; and otherPair

; The edges.
        ld hl,EDGEOFFSET
        ld a,h
        or l
        jr z,readKind
        ld de,(cell)
        add hl,de
        push hl
        ld hl,NORTHMODEL
        call readNibble
        ld (here+NORTH),a
        ld hl,WESTMODEL
        call readNibble
        ld (here+WEST),a
        pop hl
        ld a,(here+NORTH)
        ld (hl),a
        ld a,c
        rld                     ; the edge byte is now north * 16 + west

; The kind.
readKind:
        ld hl,KINDMODEL
        call readNibble
        ld (here+KIND),a
        cp ZONEKINDS
        jr c,zoneKnown
        ld a,(likelyZone)
zoneKnown:
        ld (here+ZONE),a

; The colour. Each pair on offer suggests one: its high nibble for a wall, else its low.
        ld hl,likelyPair
        ld de,likelyColour
        ld b,CHOICES
        bit WALLBIT,c
        ld c,15
        jr z,offerGround
offerWall:
        ld a,(hl)
        rrca
        rrca
        rrca
        rrca
        and c
        ld (de),a
        inc hl
        inc de
        djnz offerWall
        jr readColour
offerGround:
        ld a,(hl)
        and c
        ld (de),a
        inc hl
        inc de
        djnz offerGround
readColour:
        ld hl,COLOURMODEL
        call readNibble
        ld hl,(cell)
        ld a,(here+KIND)
        ld (hl),a
        ld a,c
        rld                     ; the cell is now kind * 16 + colour
        inc hl
        ld (cell),hl

        ld a,c                  ; it joins the first pair that has its colour,
        ld hl,likelyColour
        ld bc,CHOICES
        cpir
        jr z,joinPair
        ld hl,likelyColour      ; or else alters that nibble of the likely pair
        xor (hl)
        ld hl,here+KIND
        bit WALLBIT,(hl)
        jr z,alterPair
        rlca
        rlca
        rlca
        rlca
alterPair:
        ld hl,likelyPair
        xor (hl)
        jr pairKnown
joinPair:
        ld de,likelyPair-likelyColour-1 ; CPIR has gone one past the colour
        add hl,de
        ld a,(hl)
pairKnown:
        ld (here+PAIR),a
        ld c,a
        ld a,(left+PAIR)
        cp c
        jr z,stepRight
        ld (formerPair),a

; This cell's record goes into the trail, a ring from which it will come back as upRight when the
; next row gets near. Every record among the clues then moves down one place.
stepRight:
        ld hl,here
        ld de,(oldest)
        ld c,RECORD             ; B is still 0
        ldir
        ld hl,TRAILEND
        or a
        sbc hl,de
        jr nz,trailTurned
        ld de,trail
trailTurned:
        ld (oldest),de
        push de
        ld hl,here
        ld de,left
        ld c,RECORD
        ldir                    ; left
        ld hl,up
        ld de,upLeft
        ld c,2*RECORD
        ldir                    ; upLeft and up
        pop hl
        ld c,RECORD
        ldir                    ; upRight

        ld hl,parity
        ld a,(hl)
        xor 1
        ld (hl),a
        inc hl
        inc (hl)                ; column
        inc hl
        dec (hl)                ; columnsLeft
        jp nz,nextCell
        inc hl
        inc (hl)                ; row
        inc hl
        dec (hl)                ; rowsLeft
        jp nz,nextRow
        ret

; ---- Play the guessing game with the model at HL, and return the nibble in A and C ---------------

readNibble:
        ld b,0                  ; B = how many values have been refused
        ld d,b                  ; D stays 0
nextGuess:
        ld a,(hl)
        or a
        jr z,spell
        ld (fetch+2),a          ; a clue's place goes into the instruction that reads it
fetch:  ld c,(ix+0)             ; C = the guess
        inc hl
        push hl                 ; the tree's length, to find the next guess by
        inc b
        djnz checkGuess         ; unless B is 0
branch: inc hl
        ld a,(hl)
        cp QUESTION
        jr c,leaf
        ld (first+2),a
        inc hl
        ld a,(hl)
        ld (second+2),a
        inc hl
first:  ld a,(ix+0)
second: cp (ix+0)
        jr z,branch
        ld e,(hl)               ; not equal: pass over the first branch
        add hl,de
        jp branch

leaf:   call readOutcome
        pop hl
        ld a,c
        ret nc                  ; a hit
        push hl                 ; a miss: note the value, and go on
        ld hl,refused
        ld e,b
        add hl,de
        ld (hl),c
        inc b
passGuess:
        pop hl
        ld e,(hl)
        add hl,de
        inc hl
        jp nextGuess

checkGuess:                     ; a value that has been refused is not tried again
        push bc
        ld a,c
        ld c,b
        ld b,d
        ld hl,refused
        cpir
        pop bc
        jr z,passGuess
        pop hl
        push hl
        jp branch

spell:  ld c,10h                ; this bit falls out after four more have gone in
spellBit:
        ld a,EVENODDS
        call readOutcome
        rl c
        jr nc,spellBit
        ld a,c
        ret

; ---- Read one outcome, given its odds in A. Sets carry for a miss --------------------------------
; The packed floor is one long binary fraction. In the alternate registers, B is the width of the
; range in which it is known to lie, C is how far up that range it is, and D is what is left of the
; last byte read, followed by a 1 as an end marker.
;
; The bottom part of the range stands for the rarer outcome, which is a hit if A is odd. Its width
; is A / 2, or 1.5 times that if the range is 192 or more, which is near enough to a multiplication.
; Whichever part holds C becomes the new range.

readOutcome:
        exx
        ld e,a
        bit 7,b
        jr nz,divide
widen:  sla d                   ; double the range until it fills a byte, taking a bit each time
        jr nz,gotBit
        ld d,(iy+0)
        inc iy
        rl d                    ; the end marker goes in behind the new byte
gotBit: rl c
        sla b
        jp p,widen

divide: srl a
        ld h,a
        bit 6,b
        jr z,compare
        srl a
        add a,h
        ld h,a
compare:                        ; H = the width of the bottom part
        ld a,c
        sub h
        jr c,rare
        ld c,a
        ld a,b
        sub h
        ld b,a
        ld a,e                  ; the common outcome is a miss if the odds are odd
        rra
        exx
        ret
rare:   ld b,h
        ld a,e
        cpl
        rra
        exx
        ret

; ---- Work space ----------------------------------------------------------------------------------

cell:           dw 0            ; where in the buffer the next cell goes
oldest:         dw 0            ; the oldest record in the trail
refused:        ds 15           ; the wrong guesses at this nibble

; The clues. Their order is part of the format. The numbers let a question be about a constant.
                db 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15
left:           ds RECORD
here:           ds RECORD
upLeft:         ds RECORD
up:             ds RECORD
upRight:        ds RECORD
parity:         db 0            ; 1 in an odd column, plus 2 in an odd row
column:         db 0
columnsLeft:    db 0
row:            db 0
rowsLeft:       db 0
likelyZone:     db 0            ; the zone to the left or above, whichever is likelier,
otherZone:      db 0            ; and the other of the two
likelyPair:     db 0            ; the same for pairs,
otherPair:      db 0
formerPair:     db 0            ; and the one before the last change
likelyColour:   ds CHOICES      ; the colour that each of those three pairs would give this cell

; Meikyu puts TRAILBYTES of room here, and then the models and the floors.
trail:
