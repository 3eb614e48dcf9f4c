from functools import partial

from godot import Node, exposed

from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.snapshot import restore_snapshot, take_snapshot
from scripts.rules.purr_clean.visits import Visit, save_floor
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.ui.overlays import Overlays

_SECONDS_WHILE_BUSY = 3.0
_SECONDS_OF_CALM = 0.2
_LAST_CHANCES = (Node.NOTIFICATION_APPLICATION_PAUSED, Node.NOTIFICATION_WM_CLOSE_REQUEST)


@exposed
class FloorSaver(Node):
    """Saves the dirt every few seconds, and soon after the cleaning stops."""

    _overlays = autoload(Overlays)
    _profile = autoload(Profile)

    def __init__(self) -> None:
        self._is_unsaved = False
        self._unsaved_seconds = 0.0
        self._calm_seconds = 0.0
        self._last_state: object = None

    def resume(self, visit: Visit, cleaning: Cleaning) -> None:
        """Brings a new cleaning to where this visit was left, and keeps it saved from now on."""
        self._visit = visit
        self._cleaning = cleaning
        self._is_unsaved = False
        if visit.floor is not None:
            try:
                restore_snapshot(cleaning, visit.floor)
            except ValueError as error:
                print(f"Profile: {error}")
                self._overlays.notice(self.tr("The saved floor was damaged, so its dirt is back."))
        self._last_state = self._state()

    def watch(self, delta: float) -> None:
        if (state := self._state()) != self._last_state:
            self._last_state = state
            self._is_unsaved = True
            self._calm_seconds = 0.0
        if self._is_unsaved:
            self._unsaved_seconds += delta
            self._calm_seconds += delta
            if (
                self._calm_seconds > _SECONDS_OF_CALM and self._cleaning.body.speed == 0
            ) or self._unsaved_seconds > _SECONDS_WHILE_BUSY:
                self.save()

    def save(self) -> None:
        if self._is_unsaved:
            self._is_unsaved = False
            self._unsaved_seconds = 0.0
            snapshot = take_snapshot(self._cleaning)
            self._profile.update(partial(save_floor, seen=self._visit, snapshot=snapshot))

    def _notification(self, what: int) -> None:
        if what in (Node.NOTIFICATION_PAUSED, Node.NOTIFICATION_EXIT_TREE):
            self.save()
        elif what in _LAST_CHANCES and self._is_unsaved:
            self.save()
            self._profile.flush()

    def _state(self) -> object:
        cleaning = self._cleaning
        return cleaning.dirt.left, cleaning.dirt_to_come, [thing.spot for thing in cleaning.things]
