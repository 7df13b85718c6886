"""The library's calling conventions: statuses, input spans and output buffers."""

from __future__ import annotations

from typing import Any, TypeVar, Union

from ._native import ffi, lib

Bytes = Union[bytes, bytearray, memoryview]
CData = Any  # an object of cffi's
_T = TypeVar("_T")


def typed(value: object, kind: type[_T], what: str) -> _T:
    """The message leaves out the value, since a misplaced argument may be a secret."""
    if not isinstance(value, kind):
        raise TypeError(f"{what} must be of type {kind.__name__}, not {type(value).__name__}")
    return value


def text_of(string: CData) -> str:
    return str(ffi.string(string).decode())


class Error(Exception):
    """A call of the library failed. `status` names the cause, as in "ECC99_ERR_SIGNATURE"."""

    def __init__(self, status: str) -> None:
        super().__init__(status)
        self.status = status

    def __str__(self) -> str:
        return f"{self.status}: {text_of(lib.ecc99_status_text(getattr(lib, self.status)))}"


def check(status: int) -> None:
    if status != lib.ECC99_OK:
        raise Error(ffi.string(ffi.cast("ecc99_status", status)))


def span(data: Bytes) -> tuple[CData, int]:
    """The two arguments for an input. The pointer keeps data alive for as long as it lives itself,
    but a struct that it is copied into does not."""
    pointer = ffi.from_buffer("uint8_t[]", memoryview(data))
    return pointer, len(pointer)


def secret(c_type: str, size: int | None = None) -> CData:
    """A new zeroed object, or an array of size bytes, that is wiped when it is collected. cffi
    loses the length of such an array, so never call len on it."""
    memory = ffi.new(c_type, size)
    length, wipe = len(ffi.buffer(memory)), lib.ecc99_wipe
    return ffi.gc(memory, lambda pointer: wipe(pointer, length))


def output_in_c(function: CData, room: int, *arguments: Any) -> tuple[CData, int]:
    """Calls function(out, out_size, &out_len, arguments...), and returns the output as a span."""
    out, length = secret("uint8_t[]", room), ffi.new("size_t *")
    check(function(out, room, length, *arguments))
    return out, length[0]


def output(function: CData, room: int, *arguments: Any) -> bytes:
    return bytes(ffi.buffer(*output_in_c(function, room, *arguments)))


def file_bytes(data: Bytes | str) -> bytes:
    return data.encode() if isinstance(data, str) else bytes(memoryview(data))
