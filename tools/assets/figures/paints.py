"""The palette, toned down, so that no paint can be taken for a bolt's colour."""

from tools.assets.kit import mix, rgb
from tools.assets.kit.palette import Color, Rgb

BRICK = mix("coral", "wood_dark", 0.45)
ROSE = mix("blush", "coral", 0.4)
PLUM = mix(mix("navy", "pink", 0.4), "bark", 0.2)
DENIM = mix("navy", "sky", 0.3)
MIST = mix("sky", "steel", 0.55)
PINE = mix(mix("teal", "slate", 0.5), "leaf_dark", 0.2)
SAGE = mix(mix("mint", "leaf_dark", 0.35), "stone", 0.25)
LAGOON = mix("teal", "steel", 0.45)
HONEY = mix("brass", "wood", 0.45)
GINGER = mix("orange", "wood", 0.5)
LINEN = mix("cream", "wood_pale", 0.4)
CLOUD = mix("white", "lavender", 0.3)
PEBBLE = mix("stone", "steel_dark", 0.3)
PASTELS = (ROSE, MIST, HONEY, SAGE, rgb("lavender"), LINEN)


def darker(color: Color, share: float = 0.2) -> Rgb:
    return mix(color, "ink", share)


def paler(color: Color, share: float = 0.3) -> Rgb:
    return mix(color, "cream", share)
