"""Which controls an action may have, so that no choice disables another action or the menus."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from scripts.rules.outcome import Refusal
from scripts.rules.profile.bindings import Binding, Bindings, primary, rebind


@dataclass(frozen=True, slots=True)
class NeededByMenus:
    """The action works inside menus, where this control already has a job."""


@dataclass(frozen=True, slots=True)
class NeededBy:
    """Another action has the control, and there is no other that it could take."""

    action: str


@dataclass(frozen=True, slots=True)
class BindingRules:
    defaults: Bindings
    rivals: Mapping[str, Collection[str]]  # For each action, those that share a screen with it.
    menu_controls: Collection[Binding]  # These move the focus and press buttons.
    menu_actions: Collection[str]  # These also work while a menu is open.
    spares: Sequence[Binding]  # For an action that loses its control and cannot swap.

    def assign(
        self, bindings: Bindings, action: str, new: Binding
    ) -> Bindings | Refusal[NeededByMenus | NeededBy]:
        """Give the action a control. A rival that had it takes the old one, or else a spare."""
        if self._blocks_menus(action, new):
            return Refusal(NeededByMenus())
        old = primary(bindings[action], new.is_key)
        result = dict(rebind(bindings, action, new, rivals=()))
        for rival in self.rivals[action]:
            if rival == action or new not in result[rival]:
                continue
            has_another = sum(one.is_key == new.is_key for one in result[rival]) > 1
            choices = [old] if old else []
            choices += [] if has_another else self.spares
            substitute = self._first_free(result, rival, choices, new.is_key)
            if substitute is None and not has_another:
                return Refusal(NeededBy(rival))
            swapped = (substitute if one == new else one for one in result[rival])
            result[rival] = tuple(dict.fromkeys(one for one in swapped if one))
        return result

    def complete(self, saved: Bindings) -> Bindings:
        """Every action's controls: the saved ones wherever these rules allow, and the defaults."""
        wanted = {action: saved.get(action, bound) for action, bound in self.defaults.items()}
        claims = [(action, one) for action, bound in wanted.items() for one in bound]
        granted: dict[str, tuple[Binding, ...]] = dict.fromkeys(wanted, ())
        for action, one in sorted(claims, key=lambda claim: self._rank(saved, *claim)):
            if self._is_free(granted, action, one):
                granted[action] += (one,)
        result: Bindings = {
            action: tuple(one for one in bound if one in granted[action])
            for action, bound in wanted.items()
        }
        for is_key in (True, False):
            result = self._fill_gaps(result, is_key) or self._restore_defaults(result, is_key)
        return result

    def _rank(self, saved: Bindings, action: str, binding: Binding) -> int:
        """Of two claims to a control, the lower rank wins.

        The player's choice beats a default, which may belong to an action that is newer than the
        save. But a control of the menus stays with the actions that have it by default.
        """
        if action in saved and binding not in self.menu_controls:
            return 0
        return 1 if binding in self.defaults[action] else 2

    def _fill_gaps(self, bindings: Bindings, is_key: bool) -> Bindings | None:
        """Give a free control to each action that has none on this device, if there are enough."""
        result = dict(bindings)
        all_defaults = [one for bound in self.defaults.values() for one in bound]
        for action, defaults in self.defaults.items():
            if primary(defaults, is_key) and not primary(result[action], is_key):
                choices = (*defaults, *self.spares, *all_defaults)
                if (free := self._first_free(result, action, choices, is_key)) is None:
                    return None
                result[action] += (free,)
        return result

    def _restore_defaults(self, bindings: Bindings, is_key: bool) -> Bindings:
        """Undo every choice on one device, and keep those on the other."""
        return {
            action: (
                *(one for one in bindings[action] if one.is_key != is_key),
                *(one for one in defaults if one.is_key == is_key),
            )
            for action, defaults in self.defaults.items()
        }

    def _first_free(
        self, bindings: Bindings, action: str, choices: Iterable[Binding], is_key: bool
    ) -> Binding | None:
        on_device = (one for one in choices if one.is_key == is_key)
        return next((one for one in on_device if self._is_free(bindings, action, one)), None)

    def _is_free(self, bindings: Bindings, action: str, binding: Binding) -> bool:
        others = (rival for rival in self.rivals[action] if rival != action)
        is_taken = any(binding in bindings[rival] for rival in others)
        return not is_taken and not self._blocks_menus(action, binding)

    def _blocks_menus(self, action: str, binding: Binding) -> bool:
        return action in self.menu_actions and binding in self.menu_controls
