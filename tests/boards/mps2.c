/* The instruction counter of the MPS2 boards, derived from a timer that counts down. run.sh makes
 * an instruction last 128 ns, so the timer counts TICKS during INSTRUCTIONS instructions. */
#include "board.h"

#if __ARM_ARCH >= 8 /* AN505, in the secure state: 20 MHz */
#define TIMER 0x50000000
#define TICKS 64
#define INSTRUCTIONS 25
#else /* AN385 and AN386: 25 MHz */
#define TIMER 0x40000000
#define TICKS 16
#define INSTRUCTIONS 5
#endif

#define TIMER_CONTROL BOARD_REGISTER(TIMER)
#define TIMER_VALUE BOARD_REGISTER(TIMER + 4)
#define TIMER_RELOAD BOARD_REGISTER(TIMER + 8)

static uint64_t ticks;

void board_start_counter(void)
{
    TIMER_RELOAD = UINT32_MAX;
    TIMER_VALUE = UINT32_MAX;
    TIMER_CONTROL = 1;
    ticks = 0;
}

uint64_t board_instructions(void)
{
    ticks += ~TIMER_VALUE - (uint32_t)ticks;
    return (ticks * INSTRUCTIONS + TICKS / 2) / TICKS;
}
