/* The processor's state, and the operations that thumb_to_c.py writes instructions with. Only a
 * translation includes this, after defining CODE_SIZE and NEEDS_ALIGNMENT. The operations are those
 * of the Armv7-M Architecture Reference Manual, A2.2. */
#ifndef ECC99_TESTS_TRANSLATION_RUNTIME_H
#define ECC99_TESTS_TRANSLATION_RUNTIME_H

#include "translated_code.h"

#define INLINE static inline __attribute__((always_inline))

#define EACH_LOW_REGISTER(DO) DO(r0) DO(r1) DO(r2) DO(r3) DO(r4) DO(r5) DO(r6) DO(r7)
#define EACH_REGISTER(DO) EACH_LOW_REGISTER(DO) DO(r8) DO(r9) DO(sl) DO(fp) DO(ip) DO(sp) DO(lr)

/* No register's address is taken, so the compiler can keep each in one of the host's. */
#define DECLARE(name) static uint32_t name;
EACH_REGISTER(DECLARE)

/* N and Z describe "result", C is "carry", and V is the top bit of "overflow". */
static uint32_t result, carry, overflow;
static int64_t blocks_left;

static entry_point *const entries[CODE_SIZE / 2];

#define IS_NEGATIVE (result >> 31)
#define IS_OVERFLOW (overflow >> 31)

INLINE uint32_t get_flags(void)
{
    return IS_NEGATIVE * FLAG_N | (result == 0) * FLAG_Z | carry * FLAG_C | IS_OVERFLOW * FLAG_V;
}

/* Gives the run up if the variables above cannot represent the flags. */
INLINE void set_flags(uint32_t flags)
{
    if ((flags & (FLAG_N | FLAG_Z)) == (FLAG_N | FLAG_Z) || (flags & FLAGS_Q_AND_GE) != 0)
        __builtin_trap();
    result = flags & FLAG_Z ? 0 : (flags & FLAG_N) | 1u;
    carry = (flags & FLAG_C) != 0;
    overflow = flags & FLAG_V ? UINT32_MAX : 0;
}

INLINE uint32_t set_result(uint32_t value)
{
    return result = value;
}

INLINE uint32_t add_with_flags(uint32_t a, uint32_t b, uint32_t carry_in)
{
    uint64_t sum = (uint64_t)a + b + carry_in;

    result = (uint32_t)sum;
    carry = (uint32_t)(sum >> 32);
    overflow = (a ^ result) & (b ^ result);
    return result;
}

/* The same as add_with_flags(a, ~b, 1), in a form that compiles to the host's own comparison. */
INLINE uint32_t subtract_with_flags(uint32_t a, uint32_t b)
{
    result = a - b;
    carry = a >= b;
    overflow = (a ^ b) & (a ^ result);
    return result;
}

/* Each shift takes a count from 0 to 255, and leaves the carry alone if that is 0. */
INLINE uint32_t lsl(uint32_t value, uint32_t count, int sets_carry)
{
    uint64_t wide = (uint64_t)value << (count > 33 ? 33 : count);

    if (sets_carry && count != 0)
        carry = (uint32_t)(wide >> 32 & 1u);
    return (uint32_t)wide;
}

INLINE uint32_t shift_right(int64_t value, uint32_t count, int sets_carry)
{
    count = count > 33 ? 33 : count;
    if (sets_carry && count != 0)
        carry = (uint32_t)(value >> (count - 1) & 1);
    return (uint32_t)(value >> count);
}

INLINE uint32_t lsr(uint32_t value, uint32_t count, int sets_carry)
{
    return shift_right(value, count, sets_carry);
}

INLINE uint32_t asr(uint32_t value, uint32_t count, int sets_carry)
{
    return shift_right((int32_t)value, count, sets_carry);
}

INLINE uint32_t ror(uint32_t value, uint32_t count, int sets_carry)
{
    value = value >> (count & 31u) | value << (-count & 31u);
    if (sets_carry && count != 0)
        carry = value >> 31;
    return value;
}

/* The sum does not wrap at 2^32, as the processor's does. It faults instead, and Unicorn then makes
 * the run. Cortex-M0 has only aligned offsets, so the base decides whether an access is aligned. */
INLINE uint8_t *locate(uint32_t base, int32_t offset, uint32_t size)
{
    if (NEEDS_ALIGNMENT && base % size != 0)
        __builtin_trap();
    return GUEST_MEMORY + base + offset;
}

/* Volatile, so that a load faults even if its value is not used. */
#define MEMORY(type, base, offset) (*(volatile type *)locate(base, offset, sizeof(type)))

INLINE entry_point *entry_at(uint32_t pc)
{
    return pc % 2 == 1 && pc < CODE_SIZE ? entries[pc / 2] : 0;
}

INLINE uint32_t call(uint32_t pc)
{
    entry_point *entry = entry_at(pc);

    return entry != 0 ? entry() : pc;
}

#define READ(name) name = *each++;
#define WRITE(name) *each++ = name;

static int64_t run(guest_state *state, int64_t block_limit)
{
    uint32_t *each = state->registers, earlier_pc;

    EACH_REGISTER(READ)
    set_flags(state->flags);
    blocks_left = block_limit;
    do {
        earlier_pc = state->pc;
        state->pc = call(state->pc);
    } while (state->pc != earlier_pc && blocks_left >= 0);

    each = state->registers;
    EACH_REGISTER(WRITE)
    state->flags = get_flags();
    return block_limit - blocks_left;
}

const translation translated = {entries, CODE_SIZE, run};

#endif
