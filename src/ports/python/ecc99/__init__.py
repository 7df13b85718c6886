"""ecc99 from Python: keys, signatures, key agreement, encryption, MCUboot images and certificate
chains. docs/python.md is the manual."""

from ._calls import Error, text_of
from ._chains import Certificate, verify_chain
from ._encryption import Aead, hpke_open, hpke_seal
from ._image_signing import sign_image
from ._image_verifying import Image, verify_image
from ._keys import PrivateKey, PublicKey
from ._native import lib

__version__ = text_of(lib.ecc99_version())
__all__ = [
    "Aead",
    "Certificate",
    "Error",
    "Image",
    "PrivateKey",
    "PublicKey",
    "hpke_open",
    "hpke_seal",
    "sign_image",
    "verify_chain",
    "verify_image",
]

del lib, text_of
