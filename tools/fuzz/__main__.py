"""Fuzzes one parser. An input that crashes or hangs it is kept in build/fuzz."""

import argparse
import sys
import traceback
from collections import Counter
from pathlib import Path
from random import Random

import atheris

from tools.fuzz.mutation import mutated
from tools.setup.paths import ROOT

with atheris.instrument_imports(include=["scripts"], enable_loader_override=False):
    from tools.fuzz.samples import samples
    from tools.fuzz.targets import TARGETS

_SECONDS_TO_A_HANG = 30
_LONGEST_INPUT = 16_384
_VALID_INPUTS_KEPT = 30
"""So many of the first valid inputs are kept, and as many of the latest."""
# Loading data never runs code, starts a program or touches a file.
_FORBIDDEN = ("exec", "compile", "open", "os.", "subprocess.", "pickle.", "marshal.", "socket.")


class _Fuzzer:
    def __init__(self, target: str, runs: int) -> None:
        self._target = TARGETS[target]
        self._runs = runs
        self._verdicts: Counter[bool] = Counter()
        self._valid: list[bytes] = []
        self._parsing = False
        self._forbidden_events: list[str] = []

    def audit(self, event: str, _arguments: object) -> None:
        if self._parsing and event.startswith(_FORBIDDEN) and not _is_loading_a_codec():
            self._forbidden_events.append(event)

    def mutate(self, data: bytes, longest: int, seed: int) -> bytes:
        """Start from a valid input half of the time, since most of the corpus is soon invalid."""
        random = Random(seed)
        if self._valid and random.random() < 0.5:
            data = random.choice(self._valid)
        changed = mutated(data, random) if random.random() < 0.7 else None
        return (changed or atheris.Mutate(data, longest))[:longest]

    def try_input(self, data: bytes) -> None:
        self._parsing = True
        try:
            accepted = self._target(data)
        finally:
            self._parsing = False
        self._verdicts[accepted] += 1
        if accepted and data not in self._valid:
            self._valid.append(data)
            del self._valid[_VALID_INPUTS_KEPT:-_VALID_INPUTS_KEPT]
        assert not self._forbidden_events, self._forbidden_events
        if self._verdicts.total() == self._runs:  # libFuzzer exits without returning to Python.
            print(f"{self._verdicts[True]} accepted, {self._verdicts[False]} refused", flush=True)


def _is_loading_a_codec() -> bool:
    frames = (frame for frame, _ in traceback.walk_stack(None))
    return any(frame.f_globals.get("__name__") == "encodings" for frame in frames)


def main() -> None:
    parser = argparse.ArgumentParser("python3 run.py fuzz", description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--runs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--folder", type=Path, default=ROOT / "build/fuzz")
    options = parser.parse_args()
    corpus = options.folder / options.target
    corpus.mkdir(parents=True, exist_ok=True)
    for number, sample in enumerate(samples(options.target)):
        assert TARGETS[options.target](sample), "a sample must be valid"
        (corpus / f"sample-{number}").write_bytes(sample)
    fuzzer = _Fuzzer(options.target, options.runs)
    sys.addaudithook(fuzzer.audit)
    flags = [
        f"-runs={options.runs}",
        f"-seed={options.seed}",
        f"-max_len={_LONGEST_INPUT}",
        f"-timeout={_SECONDS_TO_A_HANG}",
        f"-artifact_prefix={corpus}-",
        "-len_control=0",
        "-verbosity=0",
        "-reload=0",
        "-mutate_depth=2",
    ]
    atheris.Setup(
        [sys.argv[0], str(corpus), *flags], fuzzer.try_input, custom_mutator=fuzzer.mutate
    )
    atheris.Fuzz()


main()
