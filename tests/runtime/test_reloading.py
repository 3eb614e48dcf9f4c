"""After a reload, live objects and importers agree with the new source."""

import importlib
import sys

import godot
import pytest

from tests.runtime.support import in_tree

# A loaded pack stays, so no other file's tests may share this process.
pytestmark = pytest.mark.play(arguments=["with-a-pack"])

TOY = """
import dataclasses, enum, godot
class Mood(enum.Enum):
    CALM = 1
@dataclasses.dataclass
class Tag:
    text: str = "old"
def sound():
    return "old"
class Mixin:
    def greet(self):
        return "old"
@godot.exposed
class Toy(Mixin, godot.Node):
    def greet(self):
        return "old " + super().greet()
    def gone(self): ...
"""
USER = """
import godot
from passing.toy import Mood, Tag, Toy, sound
KINDS = [Toy]
@godot.exposed
class Big(Toy): ...
"""


@pytest.fixture
def edit(tmp_path):
    """The two files lie in a pack, so that the project's own folder stays as it is."""
    packer = godot.PCKPacker()
    packer.pck_start(str(tmp_path / "passing.pck"))
    for name, source in (("toy.py", TOY), ("user.py", USER)):
        (tmp_path / name).write_text(source)
        packer.add_file(f"res://passing/{name}", str(tmp_path / name))
    packer.flush()
    godot.ProjectSettings.load_resource_pack(str(tmp_path / "passing.pck"))
    importlib.import_module("passing.user")
    script = godot.load("res://passing/toy.py")

    def save(source):
        script.source_code = source
        assert script.reload(True) == godot.OK

    yield save
    save(TOY)


def test_importers_and_live_objects_get_the_new_code(edit):
    user = sys.modules["passing.user"]
    toy, big, tag, mood = in_tree(user.Toy()), in_tree(user.Big()), user.Tag(), user.Mood.CALM
    edit(TOY.replace("old", "new").replace("gone", "added"))
    fresh = in_tree(godot.load("res://passing/toy.py").new())
    assert all(isinstance(each, user.KINDS[0]) for each in (toy, big, fresh))
    assert (toy.call("greet"), big.call("greet"), user.sound()) == ("new new", "new new", "new")
    assert big.has_method("added") and not big.has_method("gone") and not hasattr(toy, "gone")
    assert isinstance(tag, user.Tag) and user.Tag().text == "new" and mood is user.Mood.CALM


def test_a_changed_enum_reaches_importers_and_live_objects(edit):
    user = sys.modules["passing.user"]
    toy = in_tree(user.Toy())
    toy.mood = user.Mood.CALM
    edit(TOY.replace("CALM = 1", "CALM = 1\n    WILD = 2"))
    assert toy.mood is user.Mood.CALM and user.Mood.WILD.value == 2
