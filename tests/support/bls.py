"""The BLS calls of one scheme on one curve."""

import itertools

from .driver import call, outcome


class Bls:
    """A check answers () if it passes, and else the status."""

    def __init__(self, scheme, curve="BLS12-381"):
        self.domain = (scheme, curve)

    def call(self, command, *arguments):
        return call(command, *self.domain, *arguments)

    def public_key(self, key):
        return self.call("key_derive", key)

    def sign(self, key, message):
        return self.call("sign", "SHA256", b"", key, message)

    def aggregate(self, signatures):
        return self.call("bls_aggregate", b"".join(signatures))

    def split(self, key, threshold, count):
        """The shares by their index, and the commitments."""
        keys = self.call("bls_split", key, threshold, count)
        return dict(enumerate(keys[:count], 1)), keys[count:]

    def combine(self, partials):
        return self.call("bls_combine", *itertools.chain(*partials.items()))

    def check_share(self, share, index, commitments):
        return outcome(self.call, "bls_check_share", share, index, *commitments)

    def verify(self, public, message, signature):
        return outcome(self.call, "verify", "SHA256", b"", public, message, signature)

    def admit(self, public, proof):
        return outcome(self.call, "bls_admit", public, proof)

    def aggregate_verify(self, publics, messages, signature):
        claims = itertools.chain(*zip(publics, messages))
        return outcome(self.call, "bls_aggregate_verify", signature, *claims)

    def fast_aggregate_verify(self, publics, message, signature):
        return outcome(self.call, "bls_fast_aggregate_verify", signature, message, *publics)

    def batch_verify(self, publics, messages, signatures):
        items = itertools.chain(*zip(publics, messages, signatures))
        return outcome(self.call, "bls_batch_verify", *items)
