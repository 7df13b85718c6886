/* Stands in for Zephyr's header. */
#include <stddef.h>

int sys_csrand_get(void *dst, size_t len);
