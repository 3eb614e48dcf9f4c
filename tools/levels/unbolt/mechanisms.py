"""Reads mechanisms.txt, and bakes its levels: those with arms, rings or an order."""

from dataclasses import dataclass, replace
from pathlib import Path

from scripts.rules.fields import Field
from scripts.rules.jobs import finish
from scripts.rules.json_file import parse
from scripts.rules.prng import Prng
from scripts.rules.unbolt.figure import Figure
from scripts.rules.unbolt.figure_codec import read_figure
from scripts.rules.unbolt.generator_v2.painting import Recipe
from scripts.rules.unbolt.generator_v2.search import play_carelessly
from scripts.rules.unbolt.generator_v2.tuning import Aim, tune
from scripts.rules.unbolt.level import Level, Plate
from scripts.rules.unbolt.mechanism import bolts_in
from scripts.rules.unbolt.parts import Color, Project
from scripts.rules.unbolt.planner import plan
from scripts.rules.unbolt.play import State, free_bolts, state_after
from scripts.rules.unbolt.solver import with_solution
from tools.levels.unbolt.designs import parse_stack, read_rows
from tools.setup.paths import ROOT

_LETTERS = {
    "c": "colors",
    "b": "bolts",
    "w": "heavy",
    "p": "padlocks",
    "s": "straps",
    "d": "dish",
}
_INITIALS = {color[0]: color for color in Color}
_GAMES = 60
_WORK = 150_000


@dataclass(frozen=True, slots=True)
class MechanismDesign:
    frame: Level
    recipe: Recipe | None
    """A level that is painted by hand has none, and its frame is the whole draft."""
    aim: Aim
    seed: int


def load_figure(name: str) -> Figure:
    return read_figure(Field(parse((ROOT / f"assets/figures/{name}.json").read_bytes())))


def read_mechanism_designs() -> dict[int, MechanismDesign]:
    rows = read_rows(Path(__file__).with_suffix(".txt"))
    return {number: _parse_design(number, *cells) for number, cells in rows.items()}


def bake_mechanism(design: MechanismDesign) -> Level:
    if design.recipe is None:
        return finish(with_solution(design.frame))
    prng = Prng(design.seed)
    return finish(tune(design.frame, design.recipe, design.aim, prng, _is_worth_playing))


def careless_shares(level: Level, games: int = 200) -> tuple[int, int]:
    """Of a hundred careless games, how many reach par, and how many get stuck."""
    prng = Prng(0)
    costs = [play_carelessly(level, prng, obedient=game % 2 == 1) for game in range(games)]
    return 100 * costs.count(level.par) // games, 100 * costs.count(None) // games


def can_get_stuck(level: Level) -> bool:
    mechanism = level.mechanism
    positions = [(level.all_bolts, 0)]
    seen = set(positions)
    for left, turn in positions:
        free = mechanism.free(left, turn)
        if left and not free:
            return True
        for bolt in bolts_in(free):
            rest = left ^ 1 << bolt
            after = rest, mechanism.turn_after(rest, turn) % len(mechanism.hooded)
            if after not in seen:
                seen.add(after)
                positions.append(after)
    return False


def hardware_matters(level: Level) -> bool:
    """Whether the weights, padlocks, dish's last slot and contraption each change the solution."""
    if level.heavy and _replays(replace(level, heavy=()), level.moves):
        return False
    if level.padlocks and _fewest_changes(replace(level, key=None, padlocks=())) == level.par:
        return False
    if not level.order:
        return True
    # Otherwise an order could be filled from the card alone, without a look at the contraption.
    plates = (Plate(1.0, tuple(level.colors.values())),)
    if _fewest_changes(Level(plates, order=level.order, dish=level.dish)) == level.par:
        return False
    return _fewest_changes(replace(level, dish=level.dish - 1)) != level.par


def _replays(level: Level, moves: tuple[int, ...]) -> bool:
    state = State()
    for bolt in moves:
        if bolt not in free_bolts(level, state):
            return False
        state = state_after(level, state, bolt)
    return True


def _fewest_changes(level: Level) -> int | None:
    moves = finish(plan(level, State()))
    return len(level.tools_for(moves)) - 1 if moves else None


def _is_worth_playing(level: Level) -> bool:
    """Only an order may get a player stuck, and the first move must be a choice of colour."""
    free = level.mechanism.free(level.all_bolts, 0)
    if len({level.colors[bolt] for bolt in bolts_in(free)}) < 2 or not hardware_matters(level):
        return False
    # Rings run on, so it takes an arm and a held bolt to get stuck without an order.
    is_safe = level.order or not level.mechanism.arms or not level.mechanism.needs
    return bool(is_safe) or not can_get_stuck(level)


def _parse_design(number: int, name: str, shape: str, recipe: str, aim: str) -> MechanismDesign:
    if ":" in shape:
        head, plates = shape.split(":")
        topper, columns = head.split()
        frame = parse_stack(topper, columns, "0", plates)
    else:
        figure = load_figure(shape)
        frame = Level((), figure=figure, seated=(Color.RED,) * len(figure.seats))
    frame = replace(frame, name=name)
    counts: dict[str, int] = {}
    for word in recipe.split():
        if word in list(Project):
            frame = replace(frame, project=Project(word))
        elif word[0] == "=":
            seated = tuple(_INITIALS.get(letter.lower()) for letter in word[1:])
            heavy = tuple(seat for seat, letter in enumerate(word[1:]) if letter.isupper())
            frame = replace(frame, seated=seated, heavy=heavy)
        elif word[0] == ">":
            frame = replace(frame, order=tuple(_INITIALS[letter] for letter in word[1:]))
        else:
            counts[_LETTERS[word[0]]] = int(word[1:])
    par, luck, *seed = map(int, aim.split() or (0, 0))
    return MechanismDesign(
        replace(frame, dish=counts.get("dish", 0)) if frame.order else frame,
        Recipe(**counts) if "colors" in counts else None,
        Aim(par, luck, _GAMES, _WORK),
        seed[0] if seed else number,
    )
