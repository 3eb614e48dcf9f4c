"""The environment of an engine that a test starts."""

from addons.pythonscript.builder.paths import cache_root


def user_folders(home):
    """Environment variables that keep `user://` and the editor's settings inside `home`."""
    names = ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "APPDATA")
    # The caches of the editor and of the graphics driver are shared, so that each starts warm.
    shared = {"XDG_CACHE_HOME": str(cache_root() / "engine"), "GODOT_SILENCE_ROOT_WARNING": "1"}
    kept = {"WHISKERWORKS_CACHE": str(cache_root())}  # It would otherwise follow XDG_CACHE_HOME.
    return dict.fromkeys(names, str(home)) | shared | kept
