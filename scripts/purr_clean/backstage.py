from godot import Node, exposed

from scripts.purr_clean.arrival import Arrival, prepare
from scripts.purr_clean.cues import CUES
from scripts.rules.jobs import Sliced
from scripts.rules.profile.progress import Progress
from scripts.rules.purr_clean.album import keepsakes
from scripts.rules.purr_clean.discoveries import Discoveries
from scripts.rules.purr_clean.visits import current_visit
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.services.scheduler import Job, Scheduler
from scripts.services.sound import Sound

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
        self._scheduler.run(self._load_effects(), owner=self)

    def _load_effects(self) -> Sliced[None]:
        for name in {*_EFFECTS, *(cue.sound for cue in CUES.values() if cue.sound)}:
            self._sound.prepare(name)
            yield

    def build(self, progress: Progress) -> Sliced[None]:
        self._built = yield from prepare(progress)

    def begin(self) -> Job:
        if self._building is None:
            work = self.build(self._profile.progress)
            self._building = self._scheduler.run(work, owner=self, urgent=True)
        return self._building

    def finish(self) -> Arrival:
        if self._built is None:
            self.begin().finish()
        built = self._built
        assert built is not None
        self._building = self._built = None
        progress = self._profile.progress
        if built.visit.is_same(current_visit(progress)):
            # Play went on while the curtain closed, and may have found one of its keepsakes.
            built.cleaning.discoveries = Discoveries(
                built.cleaning.terrain.layout, keepsakes(progress)
            )
            return built
        built.room.free()  # The player has chosen another room meanwhile.
        return self.finish()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_PREDELETE:
            if self._building is not None:
                self._building.cancel()
            if self._built is not None:
                self._built.room.free()
