/* A firmware that runs single instructions from many states, and keeps a checksum of what each one
 * does. translation_check.py writes cases.inc, and compares the checksums that the firmware gets
 * under Unicorn and in translation. It also fills the RAM, and defines the names in capitals. */
    .syntax unified
    .thumb

    .set STATE_SIZE, 14 * 4 /* the flags, and r0 to r12 */
    .set WATCHED_START, STACK - 64
    .set WATCHED_END, DATA + 64

    .macro constant register, value
    movw \register, #((\value) & 0xffff)
    movt \register, #((\value) >> 16)
    .endm

/* An instruction that has no translation, so that Unicorn runs on to the next call or return. The
 * handovers in both directions are then checked too. */
    .macro enter_unicorn
    dmb
    .endm

    .macro begin_case
    .thumb_func
case_\@:
9:  bl load_state
    .endm

    .macro end_case number
    push {r0-r12, lr}
    movw r0, #\number
    bl add_to_checksum
    bne 9b
    .endm

    .text
    .word STACK, start

    .thumb_func
start:
#include "cases.inc"
    bkpt 1

    .thumb_func
load_state:
    constant r0, STACK
    mov sp, r0
    constant r0, NEXT_STATE
    ldr r12, [r0]
    ldr r1, [r12], #STATE_SIZE
    str r12, [r0]
    msr APSR_nzcvq, r1
    sub r12, r12, #STATE_SIZE - 4
    ldm r12, {r0-r12}
    enter_unicorn
    bx lr

/* Adds r1 words from r2 on to the checksum in r3. */
    .macro add_words
1:  ldr r4, [r2], #4
    add r3, r4, r3, ror #27
    add r3, r3, r3, lsl #3
    subs r1, #1
    bne 1b
    .endm

/* Takes the case's number in r0. Returns with Z set after the last state. */
    .thumb_func
add_to_checksum:
    enter_unicorn
    mrs r1, APSR
    constant r5, CHECKSUMS
    ldr r3, [r5, r0, lsl #2]
    add r3, r3, r1
    mov r2, sp
    add r3, r3, r2
    movs r1, #14
    add_words
    constant r2, WATCHED_START
    movs r1, #(WATCHED_END - WATCHED_START) / 4
    add_words
    str r3, [r5, r0, lsl #2]

    constant r0, NEXT_STATE
    constant r2, STATES + STATE_COUNT * STATE_SIZE
    ldr r1, [r0]
    cmp r1, r2
    itt eq
    subeq r1, r1, #STATE_COUNT * STATE_SIZE
    streq r1, [r0]
    bx lr
