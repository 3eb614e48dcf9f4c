"""The interface's colours. Every text colour keeps 4.5:1 against what it stands on."""

INK = "45304f"
SOFT_INK = "675270"
WHITE = "ffffff"
CREAM = "fff6ec"
SAND = "f1e0d6"
PINK = "ffa9c6"
YELLOW = "ffe9a0"
GOLD = "f2b632"
MINT = "a4e8c4"
PLUM = "4a3260"
FOCUS = "6a3fe0"


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first), bytes.fromhex(second), strict=True)
    return bytes(round(a + (b - a) * share) for a, b in pairs).hex()
