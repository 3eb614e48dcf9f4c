"""Chooses one of a project's export presets, and writes a plain one if none suits."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..builder import targets
from ..builder.steps import SetupError, say
from ..builder.targets import Target

# Each platform, under the editor's name for it.
PLATFORMS = {"linux": "Linux", "windows": "Windows Desktop", "macos": "macOS", "android": "Android"}
_PLAIN = """\
[preset.{number}]

name="{name}"
platform="{platform}"
runnable=false
export_filter="all_resources"
include_filter=""
exclude_filter="tests/*"

[preset.{number}.options]

"""
_PLAIN_OPTIONS = {
    "linux": 'binary_format/architecture="x86_64"\n',
    "windows": 'binary_format/architecture="x86_64"\n',
    # Python's native modules are signed apart from the app, and macOS must let it load them.
    "macos": 'binary_format/architecture="universal"\n'
    'application/bundle_identifier="{identifier}"\n'
    'application/min_macos_version_x86_64="11.00"\ncodesign/codesign=1\n'
    "codesign/entitlements/disable_library_validation=true\n",
    "android": 'package/unique_name="{identifier}"\narchitectures/arm64-v8a=true\n',
}
_BUNDLE_OPTIONS = "gradle_build/use_gradle_build=true\ngradle_build/export_format=1\n"


@dataclass
class Preset:
    platform: str
    settings: dict[str, str]

    @property
    def name(self) -> str:
        return self.settings["name"]

    @property
    def is_bundle(self) -> bool:
        return self.settings.get("gradle_build/export_format") == "1"

    @property
    def uses_gradle(self) -> bool:
        return self.settings.get("gradle_build/use_gradle_build") == "true"

    def systems(self) -> list[Target]:
        """The builds of the addon that its export holds."""
        if self.platform == "android":
            defaults = {"arm64-v8a": "true", "x86_64": "false"}
            chosen = [
                k for k, v in defaults.items() if self._get(f"architectures/{k}", v) == "true"
            ]
            if not chosen:
                raise SetupError(f"the preset {self.name!r} has neither arm64-v8a nor x86_64")
            return [targets.find("android", each.partition("-")[0]) for each in chosen]
        usual = "universal" if self.platform == "macos" else "x86_64"
        arch = self._get("binary_format/architecture", usual)
        both = ("arm64", "x86_64") if arch == "universal" else (arch,)
        return [targets.find(self.platform, each) for each in both]

    def _get(self, key: str, default: str) -> str:
        return self.settings.get(key, default)


def read_sections(file: Path) -> dict[str, dict[str, str]]:
    """The one-line values of one of the engine's configuration files, without their quotes."""
    sections: dict[str, dict[str, str]] = {}
    current: dict[str, str] = {}
    for line in file.read_text("utf-8-sig").splitlines() if file.exists() else ():
        if heading := re.fullmatch(r"\[([\w.]+)\]", line.strip()):
            current = sections.setdefault(heading[1], {})
        elif entry := re.fullmatch(r'([\w/.-]+) *= *"?(.*?)"?', line.strip()):
            current.setdefault(entry[1], entry[2].replace('\\"', '"'))
    return sections


def choose(project: Path, platform: str, is_bundle: bool, name: str | None, stem: str) -> Preset:
    file = project / "export_presets.cfg"
    sections = read_sections(file)
    headings = [each for each in sections if re.fullmatch(r"preset\.\d+", each)]
    suited = [
        Preset(platform, sections.get(f"{each}.options", {}) | sections[each])
        for each in headings
        if sections[each].get("platform") == PLATFORMS[platform]
    ]
    for preset in suited:
        if preset.name == name if name else preset.is_bundle == is_bundle:
            return preset
    if name:
        listed = ", ".join(repr(each.name) for each in suited) or "none"
        raise SetupError(f"there is no preset {name!r} for {platform}; the project has {listed}")
    name = PLATFORMS[platform] + " bundle" * is_bundle
    text = _PLAIN.format(number=len(headings), name=name, platform=PLATFORMS[platform])
    identifier = "com.example." + (re.sub(r"^[^a-z]+|[^a-z0-9]", "", stem) or "game")
    text += _PLAIN_OPTIONS[platform].format(identifier=identifier) + _BUNDLE_OPTIONS * is_bundle
    with file.open("a", encoding="utf-8") as presets:
        presets.write(f"\n{text}" if headings else text)
    say(f"Added the preset {name!r} to {file.name}. Change it under Project > Export.")
    return choose(project, platform, is_bundle, name, stem)
