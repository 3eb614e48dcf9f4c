"""Python beside typed GDScript, in one run of the release template."""

import json
import shutil
import tempfile
from pathlib import Path
from statistics import geometric_mean, median, quantiles

from addons.pythonscript.builder import targets
from addons.pythonscript.compiling import command
from tools.bench.support import release, report

_NUMPY = "numpy==2.4.6"
# The project gets a second copy of these, in the package that its export compiles.
_COMPILED = ("kernels.py", "cases.py", "idler.py", "bunny.py")
_KERNELS = {
    "integers": "Integers: Collatz chains",
    "floats": "Floats: an orbit",
    "lists": "Lists: an insertion sort",
    "calls": "Calls: recursive Fibonacci",
    "dictionaries": "Dictionaries: a histogram",
    "classes": "Small classes: bouncing balls",
    "grid": "A grid: breadth-first search",
    "strings": "Strings: join, split and parse",
}
_ENGINE = {
    "method_call": ("Method call, `get_child_count()`", "≤ 1.5"),
    "method_call_with_argument": ("Method call, `translate(v)`", "≤ 1.5"),
    "property_get": ("Property get, `position`", "≤ 1.5"),
    "property_set": ("Property set, `position`", "≤ 1.5"),
    "signal_emit": ("Signal emit, one handler", "≤ 1.5"),
    "idler_5000": ("`_process` dispatch", "≤ 1.5"),
    "vector_arithmetic": ("Vector3, `p + v * t`", "≤ 2"),
    "transform_arithmetic": ("Transform3D, `a * b` and `a * p`", "≤ 3"),
    "bunny_1000": ("Bunnymark, a sprite of 1,000", "≤ 1.3"),
    "bunny_10000": ("Bunnymark, a sprite of 10,000", "≤ 1.3"),
    "move_swarm": ("MultiMesh, 50,000 moved", "≤ 0.2"),
}
Samples = dict[str, list[float]]


def main() -> None:
    output = release.run(_export(), "--fixed-fps", "60", timeout=600)
    results = json.loads(output.partition("RESULTS")[2].splitlines()[0])
    _print_kernels(results)
    _print_engine(results)


def _export() -> Path:
    with tempfile.TemporaryDirectory() as temporary:
        project = Path(temporary, "binding/project")
        shutil.copytree(Path(__file__).with_name("project"), project)
        (project / "compiled").mkdir()
        for name in _COMPILED:
            shutil.copy(project / name, project / "compiled")
        if refused := command.compile_packages(project, str(targets.host()), ["compiled"]).refused:
            raise RuntimeError(f"these would run as bytecode: {refused}")
        return release.export(project, packages=[_NUMPY])


def _print_kernels(results: dict[str, Samples]) -> None:
    rows: list[tuple[object, ...]] = []
    for name, title in _KERNELS.items():
        samples = results[name]
        times = [median(samples[player]) / 1000 for player in ("Compiled", "GDScript")]
        interpreted = _ratio(samples, "Python")[0]
        rows.append((title, *times, *_ratio(samples, "Compiled"), "≤ 1", interpreted))
    compiled, source = (
        geometric_mean(median(_ratios(results[name], player)) for name in _KERNELS)
        for player in ("Compiled", "Python")
    )
    rows.append(("Geometric mean", "", "", f"{compiled:.2f}", "", "≤ 0.2", f"{source:.2f}"))
    header = ("Work", "Compiled, µs", "GDScript, µs", "Ratio", "Middle half", "Target")
    report.print_table("Plain logic: medians of 15 rounds", (*header, "Interpreted"), rows)


def _print_engine(results: dict[str, Samples]) -> None:
    rows = []
    for name, (title, target) in _ENGINE.items():
        samples = results[name]
        times = [median(samples[player]) for player in ("Compiled", "GDScript")]
        interpreted = _ratio(samples, "Python")[0]
        rows.append((title, *times, *_ratio(samples, "Compiled"), target, interpreted))
    header = ("Work", "Compiled, ns", "GDScript, ns", "Ratio", "Middle half", "Target")
    report.print_table("With the engine: medians of 15 rounds", (*header, "Interpreted"), rows)


def _ratios(samples: Samples, player: str) -> list[float]:
    """The players take turns, so the two times of a round saw the same load on the machine."""
    return [own / other for own, other in zip(samples[player], samples["GDScript"], strict=True)]


def _ratio(samples: Samples, player: str) -> tuple[str, str]:
    """The median, and the middle half."""
    low, middle, high = quantiles(_ratios(samples, player))
    return f"{middle:.2f}", f"{low:.2f}–{high:.2f}"


if __name__ == "__main__":
    main()
