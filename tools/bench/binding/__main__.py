"""Python beside typed GDScript, in one run of the release template."""

import json
from pathlib import Path
from statistics import median, quantiles

from tools.bench.support import release, report

_NUMPY = "numpy==2.4.6"
_ROWS = {
    "method_call": ("Method call, `get_child_count()`", "≤ 2"),
    "method_call_with_argument": ("Method call, `translate(v)`", "≤ 2"),
    "property_get": ("Property get, `position`", "≤ 2"),
    "property_set": ("Property set, `position`", "≤ 2"),
    "signal_emit": ("Signal emit, one handler", "≤ 2"),
    "idler_5000": ("`_process` dispatch", "≤ 2"),
    "vector_arithmetic": ("Vector3, `p + v * t`", "≤ 3"),
    "transform_arithmetic": ("Transform3D, `a * b` and `a * p`", "≤ 3"),
    "bunny_1000": ("Bunnymark, a sprite of 1,000", "≤ 2"),
    "bunny_10000": ("Bunnymark, a sprite of 10,000", "≤ 2"),
    "move_swarm": ("MultiMesh, 50,000 moved", "≤ 0.2"),
}


def main() -> None:
    program = release.export(Path(__file__).with_name("project"), packages=[_NUMPY])
    output = release.run(program, "--fixed-fps", "60", timeout=600)
    results = json.loads(output.partition("RESULTS")[2].splitlines()[0])
    rows = []
    for name, (title, target) in _ROWS.items():
        python, gdscript = results[name]["Python"], results[name]["GDScript"]
        low, ratio, high = quantiles(p / g for p, g in zip(python, gdscript, strict=True))
        spread = f"{low:.2f}–{high:.2f}"
        rows.append((title, median(python), median(gdscript), f"{ratio:.2f}", spread, target))
    header = ("Work", "Python, ns", "GDScript, ns", "Ratio", "Middle half", "Target")
    report.print_table("Medians of 15 rounds, the languages taking turns", header, rows)


if __name__ == "__main__":
    main()
