from godot import Node, exposed

from scripts.purr_clean.arrival import Arrival, prepare
from scripts.purr_clean.cues import CUES
from scripts.rules.purr_clean.visits import current_visit
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.scheduler import Job, Scheduler
from scripts.services.sound import Sound

_SECONDS_PER_FRAME = 0.0055
_EFFECTS = (
    "ui/coin",
    *(
        f"purr_clean/{name}"
        for name in ("bump", "chime", "land", "room_done", "sneeze", "spotless")
    ),
)


@exposed
class Backstage(Node):
    """Builds the room that the profile names, as far as it can while the curtain closes."""

    _profile = autoload(Profile)
    _scheduler = autoload(Scheduler)
    _sound = autoload(Sound)

    def __init__(self) -> None:
        self._building: Job | None = None
        self._built: Arrival | None = None

    def _ready(self) -> None:
        for name in {*_EFFECTS, *(cue.sound for cue in CUES.values() if cue.sound)}:
            self._sound.prepare(name)

    def begin(self) -> Job:
        if self._building is None:
            work = prepare(self._profile.progress)
            self._building = self._scheduler.run(work, self._keep, self)
            self._building.budget = _SECONDS_PER_FRAME
        return self._building

    def finish(self) -> Arrival:
        self.begin().finish()
        built = self._built
        assert built is not None
        self._building = self._built = None
        if built.visit.is_same(current_visit(self._profile.progress)):
            return built
        built.room.free()  # The player has chosen another room meanwhile.
        return self.finish()

    def _exit_tree(self) -> None:
        if self._building is not None:
            self._building.cancel()
        if self._built is not None:
            self._built.room.free()

    def _keep(self, built: Arrival) -> None:
        self._built = built
