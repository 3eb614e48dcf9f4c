from collections.abc import Mapping

from godot import Node, exposed

from scripts.rules.profile.save_file import Trouble
from scripts.rules.text import translatable as _
from scripts.services.autoload import autoload
from scripts.services.my_levels import MyLevels
from scripts.services.profile import Profile
from scripts.services.settings import Settings
from scripts.ui.overlays import Overlays

PROFILE_TEXTS = {
    Trouble.RESTORED: _("Your save was damaged, so the last good copy was loaded."),
    Trouble.LOST: _("Your save was damaged and has no good copy. The damaged file has been kept."),
    Trouble.NEWER: _(
        "Your save is from a newer version and stays untouched. "
        "You can play, but nothing is saved until you update."
    ),
    Trouble.CANNOT_SAVE: _(
        "Progress cannot be saved: the disk may be full or read-only. You can keep playing."
    ),
    Trouble.UNREADABLE: _(
        "Your save cannot be read, and stays untouched. "
        "Nothing is saved until it can be read again."
    ),
}
SETTINGS_TEXTS = {
    Trouble.RESTORED: _("Your settings were damaged, so the last good copy was loaded."),
    Trouble.LOST: _("Your settings were damaged, so the defaults are in use."),
    Trouble.NEWER: _("Your settings are from a newer version, so changes to them are not saved."),
    Trouble.CANNOT_SAVE: _("Settings cannot be saved: the disk may be full or read-only."),
    Trouble.UNREADABLE: _("Your settings cannot be read, so changes to them are not saved."),
}
LEVELS_TEXTS = {
    Trouble.RESTORED: _("Your levels were damaged, so the last good copy was loaded."),
    Trouble.LOST: _("Your levels were damaged. The damaged file has been kept."),
    Trouble.NEWER: _("Your levels are from a newer version, so changes to them are not saved."),
    Trouble.CANNOT_SAVE: _("Your levels cannot be saved: the disk may be full or read-only."),
    Trouble.UNREADABLE: _("Your levels cannot be read, so changes to them are not saved."),
}
# The player can mend these, given the system's own words.
_SHOWN_WITH_CAUSE = (Trouble.UNREADABLE, Trouble.CANNOT_SAVE)


@exposed
class SaveNotices(Node):
    """Tells the player when a saved file is in trouble."""

    _my_levels = autoload(MyLevels)
    _overlays = autoload(Overlays)
    _profile = autoload(Profile)
    _settings = autoload(Settings)

    def _ready(self) -> None:
        self._profile.troubled.connect(self._on_profile_troubled)
        self._settings.troubled.connect(self._on_settings_troubled)
        self._my_levels.troubled.connect(self._on_levels_troubled)

    def _on_levels_troubled(self, trouble: str) -> None:
        self._tell(LEVELS_TEXTS, Trouble[trouble], self._my_levels.trouble_cause)

    def _on_profile_troubled(self, trouble: str) -> None:
        self._tell(PROFILE_TEXTS, Trouble[trouble], self._profile.trouble_cause)

    def _on_settings_troubled(self, trouble: str) -> None:
        self._tell(SETTINGS_TEXTS, Trouble[trouble], self._settings.trouble_cause)

    def _tell(self, texts: Mapping[Trouble, str], trouble: Trouble, cause: str) -> None:
        text = texts[trouble]
        self._overlays.notice(f"{self.tr(text)}\n{cause}" if trouble in _SHOWN_WITH_CAUSE else text)
