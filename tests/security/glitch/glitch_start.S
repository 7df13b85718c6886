/* The parts of the glitch test's firmware that must control the registers. Thumb-1 only. */
    .syntax unified
    .thumb

    .section .vectors, "a"
    .word stack_top, boot

    .macro function name
    .global \name
    .thumb_func
\name:
    .endm

    .text

/* Fills r4 to r11 with r0, and loads the arguments of "call". Leaves its function in r12. A skipped
 * move or load in the library then works with a value that the scenario has chosen. */
    .macro load_call
    .irp register, r5, r6, r7, r8, r9, r10, r11
    mov \register, r0
    .endr
    ldr r4, =call
    ldr r1, [r4, #16]
    ldr r2, [r4, #20]
    push {r1, r2}
    ldr r1, [r4, #24]
    mov r12, r1
    ldm r4!, {r0-r3}
    mov r4, r5
    .endm

/* Both calls start at one depth, so that the second finds the first one's frames where its own will
 * be. The first does not restore r8 to r11, so the firmware is compiled not to use them. */
    .macro start_stack
    ldr r1, =call_stack_top
    mov sp, r1
    .endm

function make_call
    push {r4-r7, lr}
    mov r2, sp
    start_stack
    push {r2, r3}
    load_call
    blx r12
    ldr r2, [sp, #8]
    mov sp, r2
    pop {r4-r7, pc}

function make_glitched_call
    start_stack
    push {r2, r3}
    load_call
function glitches_begin
    blx r12
    start_stack
    bl judge

function end_as_expected
    bkpt 1
function end_refused
    bkpt 2
function end_deceived
    bkpt 3
