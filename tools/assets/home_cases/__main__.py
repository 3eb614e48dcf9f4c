from tools.assets.home_cases import cases, dust
from tools.assets.kit import MODELS, Node, write_glb

_MODELS = {
    "case_2": cases.case(2),
    "case_3": cases.case(3),
    "case_empty": cases.case(2, is_empty=True),
    "ledge": cases.ledge(),
    "crest": cases.crest(),
    "cup": cases.cup(),
    "dust": dust.dust(),
}

write_glb(MODELS / "home/fittings.glb", *(Node(name, mesh) for name, mesh in _MODELS.items()))
