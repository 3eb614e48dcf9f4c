"""Every design, by the name of its figure."""

from collections.abc import Callable

from tools.assets.figures.design import Design
from tools.assets.figures.designs import (
    clocks,
    fairground,
    grand,
    homes,
    levers,
    machines,
    mobiles,
    vehicles,
)

_MAKERS = (
    *(levers.scales, levers.seesaw, levers.well, levers.crane),
    *(mobiles.cake_stand, mobiles.wind_chimes, mobiles.night_mobile, mobiles.sea_mobile),
    *(clocks.alarm_clock, clocks.windmill, clocks.water_mill, clocks.lighthouse),
    *(fairground.ferris_wheel, fairground.carousel, fairground.orrery),
    *(machines.music_box, machines.tractor, machines.projector),
    *(homes.birdhouse, homes.teapot_house, homes.piggy_bank, homes.robot),
    *(vehicles.toy_train, vehicles.rocket, vehicles.camper_van, vehicles.submarine),
    *(grand.cuckoo_clock, grand.steamboat, grand.castle),
)

DESIGNS: dict[str, Callable[[], Design]] = {make.__name__: make for make in _MAKERS}
