; The engine's entry, and all that touches a port. hardware.h describes the routines.

        .module hardware
        .globl  _main, s__DATA, l__DATA

SCREEN          = 0xF300
STACK           = SCREEN
KEY_PORTS       = 10
KEY_QUEUE       = 16            ; as in hardware.h
SYSTEM_PORT     = 0x40
BEEPER          = 0x20

_screen         == SCREEN

; The order of the areas. Meikyu puts the game's data where the code ends.
        .area   _CODE
        .area   _HOME
        .area   _GAME
_game::
        .area   _DATA

held:           .ds KEY_PORTS   ; each port as it was last read
_keyQueue::     .ds KEY_QUEUE
_keysQueued::   .ds 1
_wasReleased::  .ds 1

        .area   _CODE

start:  jr      begin
_party::.db     0, 0, 0, 0
_mode:: .db     0

begin:  di
        ld      sp, #STACK
        ld      hl, #s__DATA    ; this also takes every key as held, such as the RETURN after G
        ld      de, #s__DATA + 1
        ld      bc, #l__DATA - 1
        ld      (hl), #0
        ldir
        ld      hl, #screen_setup
        ld      b, #(screen_setup_end - screen_setup) / 2
1$:     ld      c, (hl)
        inc     hl
        outi
        jr      nz, 1$
        jp      _main

; Ports and values that start an 80x25 colour screen at F300h.
screen_setup:
        .db     0x30, 0x01, 0x51, 0x00, 0x68, 0x80, 0x64, 0x00, 0x64, 0xF3
        .db     0x65, 0xB7, 0x65, 0x8B, 0x50, 0xCE, 0x50, 0x98, 0x50, 0x67
        .db     0x50, 0xDE, 0x50, 0x53, 0x51, 0x43, 0x68, 0xC4, 0x51, 0x20
screen_setup_end:

; Keeps every register, so that draw and unpack can call it too.
_listen::
        push    af
        push    hl
        ld      hl, #held
        port = 0
        .rept   KEY_PORTS
        in      a, (port)
        cp      (hl)
        call    nz, changed
        inc     hl
        port = port + 1
        .endm
        pop     hl
        pop     af
        ret

; The port whose last value is at HL now reads A. A key that is down is a 0.
changed:
        push    bc
        push    de
        push    hl
        ld      b, (hl)
        ld      (hl), a
        cpl
        and     b
        ld      b, a            ; the keys that have gone down
        jr      nz, 1$
        inc     a
        ld      (_wasReleased), a
1$:     ld      a, l
        sub     #<held
        add     a, a
        add     a, a
        add     a, a
        ld      c, a            ; the number of the port's first key
2$:     srl     b
        call    c, queue
        inc     c
        inc     b
        djnz    2$
        pop     hl
        pop     de
        pop     bc
        ret

queue:  ld      hl, #_keysQueued
        ld      a, (hl)
        inc     (hl)
        and     #KEY_QUEUE - 1
        ld      e, a
        ld      d, #0
        ld      hl, #_keyQueue
        add     hl, de
        ld      (hl), c
        ret

_setBeeper::
        neg
        and     #BEEPER
        out     (SYSTEM_PORT), a
        ret

_callRoutine::
        push    ix
        call    1$
        pop     ix
        ret
1$:     jp      (hl)
