"""A room's keepsakes and its surprise, and when the vacuum comes upon them."""

from collections.abc import Collection
from math import dist

from scripts.rules.purr_clean.body import Body
from scripts.rules.purr_clean.events import Event, Happening
from scripts.rules.purr_clean.layout import HIGHEST_HOP, HidingPlace, Layout
from scripts.rules.purr_clean.pushing import Thing

_KEEPSAKE_REACH = 1.15
_SENSING_REACH = 3.5
_SURPRISE_REACH = 1.1


class Discoveries:
    def __init__(self, layout: Layout, found: Collection[str]) -> None:
        self.hidden = [one for one in layout.hiding_places if one.keepsake not in found]
        self._surprise = layout.surprise
        self._sensed: set[str] = set()

    def search(self, body: Body, things: list[Thing], senses: bool) -> list[Event]:
        events = []
        for place in list(self.hidden):
            distance = dist(place.spot, body.spot)
            if distance < _KEEPSAKE_REACH and _is_within_grasp(place, body, things):
                self.hidden.remove(place)
                events.append(Event(Happening.FOUND, place.spot, place.keepsake))
            elif distance > _SENSING_REACH + 1:
                self._sensed.discard(place.keepsake)
            elif senses and distance < _SENSING_REACH and place.keepsake not in self._sensed:
                self._sensed.add(place.keepsake)
                events.append(Event(Happening.SENSED, place.spot))
        if self._surprise is not None and self._surprise.measure(*body.spot)[0] < _SURPRISE_REACH:
            events.append(Event(Happening.SURPRISED, self._surprise.footprint.centre))
            self._surprise = None
        return events


def _is_within_grasp(place: HidingPlace, body: Body, things: list[Thing]) -> bool:
    is_covered = any(dist(thing.spot, place.spot) < thing.radius * 0.8 for thing in things)
    return not is_covered and body.height >= min(place.height - 0.15, HIGHEST_HOP)
