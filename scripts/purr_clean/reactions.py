from godot import Node, export, exposed

from scripts.purr_clean.announcer import Announcer
from scripts.purr_clean.cues import CUES, Cue
from scripts.purr_clean.nodes import on_floor
from scripts.purr_clean.note import Note
from scripts.purr_clean.vacuum import Vacuum
from scripts.rules.purr_clean import grid
from scripts.rules.purr_clean.album import KEEPSAKES
from scripts.rules.purr_clean.cleaning import Cleaning
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.floor_plan import Point
from scripts.rules.purr_clean.job import Job
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.sound import Sound

# Chimes that follow each other closely climb this pentatonic scale, in semitones.
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16)
_CHIME_MEMORY_SECONDS = 3.0
_LAYERS_PER_SNEEZE = 260
_POWDERS = (Kind.FLOUR, Kind.SOOT, Kind.FEATHERS, Kind.POLLEN, Kind.GLITTER, Kind.SAND)


@exposed
class Reactions(Node):
    """Answers what happens in the rules with sounds, sparkles, notes and the cat's antics."""

    vacuum = export(Vacuum)
    announcer = export(Announcer)
    note = export(Note)

    _device = autoload(Device)
    _sound = autoload(Sound)

    def __init__(self) -> None:
        self._chimes = 0
        self._seconds_since_chime = 0.0
        self._tickle = 0.0
        self._explained = {Nature.LOOSE}

    def enter(self, job: Job) -> None:
        self._job = job
        self._sound.prepare(f"purr_clean/surprise_{job.place}")

    def notice_dirt(self, cleaning: Cleaning, delta: float) -> None:
        self._seconds_since_chime += delta
        brush = cleaning.brush
        self._tickle += brush.lifted * (1.0 if brush.kind in _POWDERS else 0.15)
        if self._tickle > _LAYERS_PER_SNEEZE:
            self._tickle = 0.0
            self.vacuum.ride.sneeze()
        # Dirt that no brush lifts is met only by the wheels.
        nature = cleaning.dirt.nature_at(grid.cell_at(cleaning.body.spot))
        if nature is Nature.LOOSE and brush.lifted:
            nature = brush.kind.nature
        if nature not in self._explained and not self.note.visible:
            self._explained.add(nature)
            self.note.say(self._tip_for(nature))

    def show_event(self, event: Event) -> None:
        ride = self.vacuum.ride
        if (cue := CUES.get(event.what)) is not None:
            self._play(cue, event.spot)
        match event.what:
            case Happening.HOPPED:
                ride.hop()
            case Happening.LANDED:
                ride.land()
            case Happening.BUMPED:
                ride.bump()
            case Happening.FOUND:
                self._device.vibrate(60)
                name = self.tr(KEEPSAKES.get(event.detail, event.detail))
                self.note.say(self.tr("A keepsake for your home: {name}").format(name=name))
            case Happening.SURPRISED:
                self._sound.play(f"purr_clean/surprise_{self._job.place}")
                self.announcer.throw_confetti(on_floor(event.spot))
                ride.recoil("❗")
            case Happening.BURST:
                self._device.vibrate(30)
            case Happening.TURN_STARTED if event.detail:
                self.note.say(self.tr(event.detail))

    def _play(self, cue: Cue, spot: Point) -> None:
        if cue.sound:
            self._sound.play(cue.sound, pitch=cue.pitch)
        if cue.chimes:
            self._chime()
        if cue.sparkles:
            self.announcer.sparkle(on_floor(spot))
        if cue.joy:
            self.vacuum.ride.delight(cue.joy)
        if cue.shock:
            self.vacuum.ride.recoil(cue.shock)
        if cue.note:
            text = self.tr(cue.note)
            self.note.say(self._with_slow_control(text) if cue.asks_for_slowness else text)

    def _chime(self) -> None:
        is_run = self._seconds_since_chime < _CHIME_MEMORY_SECONDS
        self._chimes = min(self._chimes + 1, len(_SCALE) - 1) if is_run else 0
        self._seconds_since_chime = 0.0
        self._sound.play("purr_clean/chime", pitch=2 ** (_SCALE[self._chimes] / 12))

    def _tip_for(self, nature: Nature) -> str:
        tip = self.tr(nature.value)
        return self._with_slow_control(tip) if nature is Nature.FINE else tip

    def _with_slow_control(self, tip: str) -> str:
        if self._device.kind == "touch":
            return self.tr("{tip} (push the stick only a little)").format(tip=tip)
        return self.tr("{tip} (hold {key})").format(tip=tip, key=self._device.label("creep"))
