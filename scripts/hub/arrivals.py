from functools import partial

from godot import (
    CPUParticles3D,
    MeshInstance3D,
    Node3D,
    Transform3D,
    Tween,
    Vector3,
    exposed,
    onready,
)

from scripts.hub.explorer import Explorer
from scripts.hub.house import House
from scripts.hub.mesh_store import Part
from scripts.hub.sweeper import SWEEP_SECONDS, Sweeper
from scripts.rules.home.exhibits import Exhibit
from scripts.rules.home.news import News
from scripts.rules.home.spaces import Space
from scripts.services.autoload import autoload
from scripts.services.display import Display
from scripts.services.settings import Settings
from scripts.services.sound import Sound

_MOST_SHOWN = 4  # Any more are simply found in their places.
_STAGE = (0.0, 2.6, 2.6)
_STAGE_SIZE = 2.2
_SWING = 0.9  # A trophy has no back, so it must not turn far.
_SHOW_SECONDS = 1.0
_FLIGHT_SECONDS = 0.45


@exposed
class Arrivals(Node3D):
    """Shows off what has come home, and then each space that is restored. It takes no input."""

    _display = autoload(Display)
    _settings = autoload(Settings)
    _sound = autoload(Sound)
    _explorer = onready(Explorer, "%Explorer")
    _house = onready(House, "%House")
    _sweeper = onready(Sweeper, "%Sweeper")
    _halo = onready(CPUParticles3D, "Halo")
    _twinkle = onready(CPUParticles3D, "Twinkle")

    def __init__(self) -> None:
        self._tween: Tween | None = None
        self._flying: list[tuple[Node3D, Exhibit]] = []
        self._spaces: tuple[Space, ...] = ()

    @property
    def is_playing(self) -> bool:
        return self._tween is not None

    def announce(self, news: News) -> None:
        """Call this before the house shows the news, since it tells the house to keep it back."""
        self.skip()
        self._tween = tween = self.create_tween()
        tween.tween_interval(0.5)
        space = self._explorer.space
        if not self._settings.values.reduced_motion:
            for exhibit in news.exhibits[-_MOST_SHOWN:]:
                if exhibit.space is not space:
                    space = exhibit.space
                    tween.tween_callback(partial(self._explorer.go, space))
                    tween.tween_interval(0.3)
                self._add_flight(tween, exhibit)
        self._spaces = news.spaces
        self._house.unswept.update(news.spaces)
        for space in news.spaces:
            tween.tween_callback(partial(self._explorer.go, space)).set_delay(0.3)
            tween.tween_callback(partial(self._sweeper.sweep, space)).set_delay(0.9)
            tween.tween_interval(SWEEP_SECONDS + 1.0)
        tween.tween_callback(self.skip)

    def skip(self) -> None:
        """Put everything in its place now."""
        if self._tween is None:
            return
        self._tween.kill()
        self._tween = None
        self._sweeper.finish()
        for holder, exhibit in self._flying:
            holder.transform = _pose(Vector3(*exhibit.position), exhibit.size)
            holder.show()
        self._flying.clear()
        self._house.unswept.difference_update(self._spaces)
        self._house.redraw()
        self._explorer.refresh()

    def _add_flight(self, tween: Tween, exhibit: Exhibit) -> None:
        part, store = Part.of_exhibit(exhibit), self._house.store
        model = MeshInstance3D.new()
        model.mesh = store.mesh(part.model, part.node)
        model.transform = store.transform(Part(part.model, part.node, (0, 0, 0), size=1))
        model.cast_shadow = MeshInstance3D.SHADOW_CASTING_SETTING_OFF
        holder = Node3D.new()
        holder.hide()
        holder.add_child(model)
        self.add_child(holder)
        self._flying.append((holder, exhibit))
        self._house.loose.add(exhibit.key)

        stage, place = Vector3(*exhibit.space.in_house(*_STAGE)), Vector3(*exhibit.position)
        holder.transform = _pose(stage, 0.01)
        tween.tween_callback(partial(self._present, holder))
        tween.set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_BACK)
        tween.tween_property(holder, "scale", Vector3(1, 1, 1) * _STAGE_SIZE, _SHOW_SECONDS / 2)
        turn = tween.parallel().tween_property(holder, "rotation:y", 0.0, _SHOW_SECONDS)
        turn.from_(-_SWING)
        tween.set_ease(Tween.EASE_IN_OUT).set_trans(Tween.TRANS_CUBIC)
        tween.tween_property(holder, "transform", _pose(place, exhibit.size), _FLIGHT_SECONDS)
        tween.tween_callback(partial(self._land, place))

    def _present(self, holder: Node3D) -> None:
        holder.show()
        self._display.stay_awake()
        self._halo.position = holder.position + Vector3(0, _STAGE_SIZE / 2, 0)
        self._halo.restart()
        self._sound.play("purr_clean/pop")

    def _land(self, place: Vector3) -> None:
        self._twinkle.position = place + Vector3(0, 0.25, 0.3)
        self._twinkle.restart()
        self._sound.play("ui/star")


def _pose(position: Vector3, size: float) -> Transform3D:
    return Transform3D().scaled(Vector3(size, size, size)).translated(position)
