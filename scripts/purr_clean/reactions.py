from godot import Node, export, exposed

from scripts.purr_clean.announcer import Announcer
from scripts.purr_clean.note import Note
from scripts.purr_clean.room import on_floor
from scripts.purr_clean.vacuum import Vacuum
from scripts.rules.purr_clean.album import KEEPSAKES
from scripts.rules.purr_clean.brush import Brush
from scripts.rules.purr_clean.dirt_kinds import Kind, Nature
from scripts.rules.purr_clean.events import Event, Happening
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

    def notice_dirt(self, brush: Brush, delta: float) -> None:
        self._seconds_since_chime += delta
        if not brush.lifted:
            return
        self._tickle += brush.lifted * (1.0 if brush.kind in _POWDERS else 0.15)
        if self._tickle > _LAYERS_PER_SNEEZE:
            self._tickle = 0.0
            self.vacuum.ride.sneeze()
        if (nature := brush.kind.nature) not in self._explained and not self.note.visible:
            self._explained.add(nature)
            self.note.say(self._tip_for(nature))

    def show_event(self, event: Event) -> None:
        ride = self.vacuum.ride
        at = on_floor(event.spot)
        match event.what:
            case Happening.HOPPED:
                ride.hop()
            case Happening.LANDED:
                ride.land()
            case Happening.BUMPED:
                ride.bump()
            case Happening.PUSHED:
                self._sound.play("purr_clean/push")
            case Happening.PATCH_FINISHED | Happening.PARKED:
                self._chime()
                self.announcer.sparkle(at)
            case Happening.SMEARED:
                self._sound.play("purr_clean/smear")
                ride.recoil("💦")
            case Happening.FOUND:
                self._sound.play("purr_clean/keepsake")
                self._device.vibrate(60)
                self.announcer.sparkle(at)
                ride.delight("💖")
                name = self.tr(KEEPSAKES.get(event.detail, event.detail))
                self.note.say(self.tr("A keepsake for your home: {name}").format(name=name))
            case Happening.SENSED:
                self._chime()
                ride.delight("🔔")
            case Happening.SURPRISED:
                self._sound.play(f"purr_clean/surprise_{self._job.place}")
                self.announcer.throw_confetti(at)
                ride.recoil("❗")
            case Happening.WAVE_STARTED:
                self._sound.play("purr_clean/pop")
                self.announcer.sparkle(at)
                ride.recoil("❗")
                self.note.say(self.tr(event.detail))
            case Happening.BOOPED:
                self._sound.play("purr_clean/meow", pitch=1.3)
                ride.delight("💖")
            case Happening.WOKE:
                self._sound.play("ui/refuse")
                ride.recoil("❗")
                self.note.say(self._with_slow_control(self.tr("Shh! Go slowly inside his ring")))
            case Happening.BAG_FILLED:
                self._sound.play("ui/hint")
                self.note.say(self.tr("The bag is full: empty it at the bin"))
            case Happening.BAG_EMPTIED:
                self._sound.play("purr_clean/pop")
                self.announcer.sparkle(at)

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
