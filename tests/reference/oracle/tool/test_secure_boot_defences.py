"""The secure-boot example's defences, under QEMU, with C code in the place of a glitch."""

import pytest
from support.project import BUILD, ROOT
from support.tool import Folder

EXAMPLE, LIBRARY = ROOT / "examples/secure_boot", BUILD / "secure_boot"
REFUSED, FAULT = 1, 70

pytestmark = pytest.mark.skipif(
    not (LIBRARY / "bootloader.elf").exists(), reason="needs make secure-boot"
)

# An update is waiting, and its check runs MISHAP before it fails.
UPDATE = """
#include "update.h"

static void call(uintptr_t address)
{
    *(volatile uint16_t *)address = 0x4770; /* bx lr */
    __asm__ volatile("dsb\\n isb" ::: "memory");
    ((void (*)(void))(address | 1))();
}

int update_is_waiting(void) { return 1; }
void update_discard(void) {}
ecc99_status update_copy(const ecc99_mcuboot_cipher *cipher, uint32_t len) { return ECC99_OK; }
ecc99_status update_verify(ecc99_image_result *result, ecc99_mcuboot_cipher *cipher,
                           const ecc99_image_policy *policy)
{
    MISHAP;
    return ECC99_ERR_SIGNATURE;
}
"""


def boot(path, mishap, status):
    folder = Folder(path)
    folder["update.c"] = UPDATE.replace("MISHAP", mishap).encode()
    folder.run(
        "arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -Os -nostartfiles -Wl,--gc-sections",
        *(f"-I{LIBRARY}/include", f"-I{EXAMPLE}", f"-L{EXAMPLE}", "-Tbootloader.ld", "update.c"),
        *(EXAMPLE / "bootloader.c", EXAMPLE / "platform.c", LIBRARY / "release_key.c"),
        LIBRARY / "libsign.a",
    )
    qemu = "timeout 60 qemu-system-arm -M mps2-an386 -nographic -semihosting -kernel a.out"
    return folder.run(qemu, status=status).decode()


# Both slots, RAM, and the board's second address for the first slot.
@pytest.mark.parametrize("address", [0x8000, 0x28000, 0x20001000, 0x408000], ids=hex)
def test_nothing_but_the_bootloader_executes(tmp_path, address):
    assert boot(tmp_path, f"call({address})", FAULT) == ""


def test_the_same_call_returns_without_the_mpu(tmp_path):
    mishap = "*(volatile uint32_t *)0xe000ed94 = 0; call(0x28000)"
    assert "update refused: bad signature" in boot(tmp_path, mishap, REFUSED)


def test_a_key_that_the_update_changed_is_not_used(tmp_path):
    mishap = "((ecc99_public_key *)policy->keys)->point.y[0] ^= 1"
    assert boot(tmp_path, mishap, REFUSED) == "bootloader: refused: fault\n"
