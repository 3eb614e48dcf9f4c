import pytest

from addons.pythonscript.builder import debian
from addons.pythonscript.builder.steps import SetupError

MIRROR = "http://mirror.example/debian"
VENDOR = {"sources.list.d/docker.list": "deb https://vendor.example/linux/debian bookworm stable"}


def configure(folder, files):
    (folder / "sources.list.d").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8", newline="")
    return folder


@pytest.mark.parametrize(
    "files",
    [
        {"sources.list": f"# deb http://old.example/debian x\ndeb {MIRROR} bookworm main"},
        {"sources.list": f"deb cdrom:[Debian 12]/ x main\ndeb [arch=amd64 x=y] {MIRROR} x main"},
        {"sources.list": f"deb http://a.example/debian-security x main\ndeb {MIRROR} x main"},
        {"sources.list.d/debian.sources": f"\ufeffuris: {MIRROR}\r\nTypes: deb\r\n"},
    ],
)
def test_the_mirror_is_the_systems_own(files, tmp_path):
    assert debian.mirror(configure(tmp_path, VENDOR | files)) == MIRROR


def test_no_mirror_is_an_error(tmp_path):
    files = {"sources.list.d/node.list": "deb https://vendor.example/node nodistro main"}
    with pytest.raises(SetupError, match="no Debian mirror"):
        debian.mirror(configure(tmp_path, files))
