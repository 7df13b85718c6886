"""Known ECDSA keys, recovered from their signatures."""

from support.driver import Status, call, outcome
from support.vectors import read_records, run_set

REFUSALS = {
    "no point has x = r": Status.SIGNATURE,
    "the key would be infinity": Status.SIGNATURE,
    "r + n is not below p": Status.RECOVERY_ID,
    "r = 0": Status.SIGNATURE_RANGE,
    "s = 0": Status.SIGNATURE_RANGE,
    "s = n": Status.SIGNATURE_RANGE,
}


def test_recovery():
    def check(case):
        signature = case.bytes("r") + case.bytes("s") + bytes([int(case["Id"])])
        request = "ECDSA", case["Curve"], case.bytes("Digest"), signature
        expected = case.bytes("Q") or REFUSALS[case["Note"]]
        assert outcome(call, "ecdsa_recover", *request) == expected

    name = "ecdsa_recovery/recover.txt"
    run_set(name, read_records(name), check)
