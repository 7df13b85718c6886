"""The blocks of a PEM file, as the library's own reader finds and decodes them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ._calls import CData, span
from ._native import ffi, lib


def _blocks(file: bytes, labels: Sequence[str]) -> Iterator[CData]:
    """Each block points into file, and is valid until the next one is asked for."""
    text, block = ffi.new("ecc99_text *"), ffi.new("ecc99_pem_block *")
    is_text = lib.ecc99_text_start(text, *span(file))
    while is_text and lib.ecc99_pem_next_block(block, text):
        if any(lib.ecc99_pem_label_is(block, label.encode()) for label in labels):
            yield block


def has_block(file: bytes, labels: Sequence[str]) -> bool:
    return any(_blocks(file, labels))


def der_of_blocks(file: bytes, labels: Sequence[str]) -> bytes:
    """The contents of the blocks with these labels, one after another. They must be public."""
    der, writer = ffi.new("uint8_t[]", len(file)), ffi.new("ecc99_writer *")
    lib.ecc99_writer_start(writer, der, len(file))
    for block in _blocks(file, labels):
        if block.headers.left or lib.ecc99_pem_decode(writer, block) != lib.ECC99_OK:
            raise ValueError("a PEM block is damaged or cut short")
    return bytes(ffi.buffer(der, writer.len))
