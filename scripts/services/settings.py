from dataclasses import replace
from typing import Any

from godot import ResourceLoader, Translation, TranslationServer, exposed, load

from scripts.rules.profile.preferences import Preferences
from scripts.services.saved_data import SavedData

_TRANSLATIONS = "res://assets/translations"


@exposed
class Settings(SavedData):
    """The player's preferences. It applies the language; other autoloads apply the rest."""

    def _enter_tree(self) -> None:
        self._open("settings.json", Preferences(), Preferences.from_json)
        self._system_locale = TranslationServer.get_locale()
        # The project settings could list these, but a game must be able to bring its own
        # translation by adding one file to the folder, as the released guide promises.
        self._translations = [
            load(f"{_TRANSLATIONS}/{name}", Translation)
            for name in ResourceLoader.list_directory(_TRANSLATIONS)
            if name.endswith(".po")
        ]
        for translation in self._translations:
            TranslationServer.add_translation(translation)
        self.changed.connect(self._apply_language)
        self._apply_language()

    def _exit_tree(self) -> None:
        super()._exit_tree()
        for translation in self._translations:
            TranslationServer.remove_translation(translation)
        TranslationServer.set_locale(self._system_locale)

    @property
    def values(self) -> Preferences:
        values: Preferences = self._store.value
        return values

    def choose(self, **choices: Any) -> None:
        def change(values: Preferences) -> Preferences:
            return replace(values, **choices)

        self._change(change)

    def _apply_language(self) -> None:
        language = self.values.language
        locale = self._system_locale if language == "system" else language
        # The engine mirrors the layout for the locale, even if it has only English texts to show.
        known = TranslationServer.get_loaded_locales()
        if not any(TranslationServer.compare_locales(locale, each) for each in known):
            locale = "en"
        if locale != TranslationServer.get_locale():
            TranslationServer.set_locale(locale)
