"""Private and public keys, and signing, verifying and agreeing with them."""

from __future__ import annotations

from typing import NoReturn

from . import _key_files as key_files
from . import _names as names
from ._calls import Bytes, CData, check, file_bytes, output, output_in_c, secret, span
from ._native import ffi, lib


class _Key:
    """Wraps the library's key object. Unless a file or the caller has named its scheme, a key on a
    Weierstrass curve can agree as well as sign, as in ec_utils."""

    def __init__(self, key: CData, stated_scheme: str | None = None) -> None:
        if not isinstance(key, ffi.CData):
            raise TypeError(f"to read a key, call {type(self).__name__}.load or from_raw")
        self._key = key
        self._stated_scheme = stated_scheme and names.usual_scheme_name(stated_scheme)

    @property
    def curve(self) -> str:
        return names.curve_name(self._key.curve)

    @property
    def scheme(self) -> str:
        return self._stated_scheme or names.scheme_name(self._key.algorithm)

    def __repr__(self) -> str:
        return f"<ecc99.{type(self).__name__} for {self.scheme} on {self.curve}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a key cannot be pickled or copied; use to_pem and load")

    def _agreeing_scheme(self) -> CData:
        if self._stated_scheme:
            return self._key.algorithm
        return names.default_scheme(self._key.curve, for_agreement=True)

    def _params(self, hash: str | None, context: Bytes | None) -> tuple[CData, object]:
        """The ecc99_sig_params, and an object to keep while they are in use."""
        if context is None:
            context = names.traits(self._key.algorithm)["default_context"].encode()
        kept = span(context)
        return ffi.new("ecc99_sig_params *", (names.signature_hash(self._key, hash), *kept)), kept

    def _uses_der(self, raw: bool) -> bool:
        return not raw and names.traits(self._key.algorithm)["has_der"]


def _curve_and_scheme(curve: str | None, scheme: str | None) -> tuple[CData, CData]:
    named = None if scheme is None else names.scheme_named(scheme)
    if curve is not None:
        chosen = names.curve_named(curve)
    elif not (chosen := named and lib.ecc99_algorithm_curve(named)):
        raise ValueError('name a curve, as in curve="P-256"')
    return chosen, named or names.default_scheme(chosen)


class PublicKey(_Key):
    """Make one with load, from_raw or PrivateKey.public_key."""

    @classmethod
    def load(cls, file: Bytes | str, *, scheme: str | None = None) -> PublicKey:
        """Reads the contents of a SubjectPublicKeyInfo file, in PEM or DER."""
        file, key = file_bytes(file), ffi.new("ecc99_public_key *")
        info = key_files.inspect(span(file))
        stated = key_files.stated_scheme(file, info, scheme)
        algorithm = names.scheme_named(stated) if stated else names.default_scheme(info.curve)
        check(lib.ecc99_public_key_read(key, info.curve, algorithm, *span(file)))
        return cls(key, stated)

    @classmethod
    def from_raw(
        cls, point: Bytes, curve: str | None = None, *, scheme: str | None = None
    ) -> PublicKey:
        """Takes what to_raw returns, or a compressed point of SEC 1."""
        key = ffi.new("ecc99_public_key *")
        arguments = (key, *_curve_and_scheme(curve, scheme), *span(point))
        status = lib.ecc99_public_key_import(*arguments)
        if status == lib.ECC99_ERR_LENGTH and bytes(point[:1]) in (b"\2", b"\3"):
            status = lib.ecc99_public_key_import_compressed(*arguments)
        check(status)
        return cls(key, scheme)

    def to_raw(self) -> bytes:
        """04 || x || y, or the encoding of the scheme's own standard."""
        return output(lib.ecc99_public_key_export, lib.ECC99_MAX_PUBLIC_KEY_SIZE, self._key)

    def to_der(self) -> bytes:
        return output(lib.ecc99_public_key_write, lib.ECC99_MAX_KEY_FILE_SIZE, self._key, 0)

    def to_pem(self) -> bytes:
        room = lib.ECC99_MAX_KEY_FILE_SIZE
        pem = output(lib.ecc99_public_key_write, room, self._key, lib.ECC99_KEY_PEM)
        return key_files.scheme_record(self.scheme, span(pem)) + pem

    def verify(
        self,
        message: Bytes,
        signature: Bytes,
        *,
        hash: str | None = None,
        context: Bytes | None = None,
        raw: bool = False,
    ) -> None:
        """Raises Error unless the signature is valid. The options are those of PrivateKey.sign."""
        params, _kept = self._params(hash, context)
        sig = span(signature)
        if self._uses_der(raw):
            room = lib.ECC99_MAX_SIGNATURE_SIZE
            sig = output_in_c(lib.ecc99_signature_from_der, room, self._key.curve, *sig)
        check(lib.ecc99_verify(self._key, params, *span(message), *sig))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PublicKey) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[str, str, bytes]:
        return self.curve, self.scheme, self.to_raw()

    def _for_agreement(self) -> CData:
        key, scheme = ffi.new("ecc99_public_key *"), self._agreeing_scheme()
        check(lib.ecc99_public_key_import(key, self._key.curve, scheme, *span(self.to_raw())))
        return key


class PrivateKey(_Key):
    """Make one with generate, load or from_raw. Its memory is wiped when it is collected."""

    @classmethod
    def generate(cls, curve: str | None = None, *, scheme: str | None = None) -> PrivateKey:
        key = secret("ecc99_private_key *")
        check(lib.ecc99_private_key_generate(key, *_curve_and_scheme(curve, scheme)))
        names.warn_if_weak(key.curve)
        return cls(key, scheme)

    @classmethod
    def load(
        cls, file: Bytes | str, *, password: Bytes | str | None = None, scheme: str | None = None
    ) -> PrivateKey:
        """Reads the contents of a PKCS#8 or SEC1 file, in PEM or DER."""
        file, key = file_bytes(file), secret("ecc99_private_key *")
        encoded = span(file)
        status = lib.ecc99_key_inspect(ffi.new("ecc99_key_info *"), *encoded)
        if status == lib.ECC99_ERR_KEY_ENCRYPTED and password is not None:
            encoded = key_files.decrypted(file, file_bytes(password))
        info = key_files.inspect(encoded)
        stated = key_files.stated_scheme(file, info, scheme)
        algorithm = names.scheme_named(stated) if stated else names.default_scheme(info.curve)
        check(lib.ecc99_private_key_read(key, info.curve, algorithm, *encoded))
        return cls(key, stated)

    @classmethod
    def from_raw(
        cls, scalar: Bytes, curve: str | None = None, *, scheme: str | None = None
    ) -> PrivateKey:
        """Takes a big-endian number as wide as the order, or the bytes of RFC 8032 or 7748."""
        key = secret("ecc99_private_key *")
        check(lib.ecc99_private_key_import(key, *_curve_and_scheme(curve, scheme), *span(scalar)))
        return cls(key, scheme)

    def to_raw(self) -> bytes:
        return bytes(ffi.buffer(*self._exported()))

    def to_pem(self, *, password: Bytes | str | None) -> bytes:
        """PKCS#8, encrypted under the password. Only password=None writes it unencrypted."""
        write = (lib.ecc99_private_key_write, lib.ECC99_MAX_KEY_FILE_SIZE, self._key)
        der = output_in_c(*write, 0)
        if password is None:
            pem = output(*write, lib.ECC99_KEY_PEM)
        elif not (password := file_bytes(password)) or b"\0" in password:
            raise ValueError("a password must not be empty or have a zero byte")
        else:
            options = (*span(password), lib.ECC99_PASSWORD_ROUNDS, lib.ECC99_KEY_PEM)
            pem = output(lib.ecc99_key_encrypt, lib.ECC99_MAX_ENCRYPTED_KEY_SIZE, *der, *options)
        return key_files.scheme_record(self.scheme, der) + pem

    @property
    def public_key(self) -> PublicKey:
        key = ffi.new("ecc99_public_key *")
        check(lib.ecc99_public_key_derive(key, self._key))
        return PublicKey(key, self._stated_scheme)

    def sign(
        self,
        message: Bytes,
        *,
        hash: str | None = None,
        context: Bytes | None = None,
        raw: bool = False,
        deterministic: bool = False,
    ) -> bytes:
        """Signs as ec_utils does. An ECDSA or SM2 signature is DER, or r || s if raw is set."""
        params, _kept = self._params(hash, context)
        names.warn_if_weak(self._key.curve, params.hash)
        deterministic = deterministic or self.scheme == names.DECDSA
        sign = lib.ecc99_sign_deterministic if deterministic else lib.ecc99_sign
        signature = output(sign, lib.ECC99_MAX_SIGNATURE_SIZE, self._key, params, *span(message))
        if not self._uses_der(raw):
            return signature
        room = lib.ECC99_MAX_DER_SIGNATURE_SIZE
        return output(lib.ecc99_signature_to_der, room, self._key.curve, *span(signature))

    def agree(self, peer: PublicKey) -> bytes:
        """The raw shared secret. Pass it through a key derivation function before use."""
        keys = self._for_agreement(), public(peer)._for_agreement()
        return output(lib.ecc99_ecdh, lib.ECC99_MAX_SECRET_SIZE, *keys)

    def _exported(self) -> tuple[CData, int]:
        return output_in_c(lib.ecc99_private_key_export, lib.ECC99_MAX_PRIVATE_KEY_SIZE, self._key)

    def _for_agreement(self) -> CData:
        key, scheme = secret("ecc99_private_key *"), self._agreeing_scheme()
        check(lib.ecc99_private_key_import(key, self._key.curve, scheme, *self._exported()))
        return key


def public(key: PublicKey) -> PublicKey:
    if not isinstance(key, PublicKey):
        raise TypeError(f"expected an ecc99.PublicKey, not {type(key).__name__}")
    return key


def private(key: PrivateKey) -> PrivateKey:
    if not isinstance(key, PrivateKey):
        raise TypeError(f"expected an ecc99.PrivateKey, not {type(key).__name__}")
    return key
