import time
from itertools import cycle

from godot import (
    AudioServer,
    AudioStream,
    AudioStreamPlayer,
    AudioStreamRandomizer,
    Node,
    Tween,
    export,
    exposed,
    load,
)

from scripts.services.autoload import autoload
from scripts.services.settings import Settings

# These are in the music's key, so their pitch must not wander.
_TUNED = frozenset(
    {
        "ui/win",
        "ui/star",
        "purr_clean/room_done",
        "purr_clean/chime",
        "purr_clean/keepsake",
        "purr_clean/spotless",
        "wood_bolts/win",
    }
)


@exposed
class Sound(Node):
    """Plays assets/audio/<name>: WAV effects from a pool of voices, and Ogg music, cross-faded."""

    pitch_spread = export(float, default=0.1, range=(0, 0.5, 0.01))
    fade_seconds = export(float, default=1.2, range=(0, 5, 0.1))

    _settings = autoload(Settings)

    def __init__(self) -> None:
        self.music = ""
        self._streams: dict[str, AudioStream] = {}
        self._fade: Tween | None = None

    def _ready(self) -> None:
        self._voices: list[AudioStreamPlayer] = list(self.get_node("Voices").get_children())
        self._decks: list[AudioStreamPlayer] = list(self.get_node("Decks").get_children())
        self._turns = cycle(self._voices)
        # A player that leaves the tree pauses its sound. If it is stopped while the mixer takes
        # that pause in, the stop is lost and the sound leaks, so it stops before it leaves.
        for player in (*self._voices, *self._decks):
            player.tree_exiting.connect(player.stop)
        self._settings.changed.connect(self._apply_volumes)
        self._apply_volumes()

    def prepare(self, name: str) -> None:
        """Loads an effect now, which would otherwise take a millisecond of its first frame."""
        if name not in self._streams:
            self._streams[name] = self._load_effect(name)

    def play(self, name: str, volume_db: float = 0.0, pitch: float = 1.0) -> None:
        self.prepare(name)
        voice = next((one for one in self._voices if not one.playing), None) or next(self._turns)
        voice.stream = self._streams[name]
        voice.volume_db = volume_db
        voice.pitch_scale = pitch
        voice.play()

    def play_music(self, name: str) -> None:
        if name == self.music:
            return
        self.music = name
        # The quieter deck is taken, so that two changes in a row cut off nothing that is heard.
        rising, falling = sorted(self._decks, key=lambda deck: deck.playing * deck.volume_linear)
        if self._fade is not None:
            self._fade.kill()
        self._fade = self.create_tween().set_parallel()
        self._fade.tween_property(falling, "volume_linear", 0.0, self.fade_seconds)
        rising.stop()
        if name:
            rising.stream = load(music_file(name), AudioStream)
            rising.volume_linear = 0.01
            rising.play()
            self._fade.tween_property(rising, "volume_linear", 1.0, self.fade_seconds)
        self._fade.chain().tween_callback(falling.stop)

    def stop_music(self) -> None:
        self.play_music("")

    def _exit_tree(self) -> None:
        # Only the mixer's thread lets go of a stopped sound. Unless it gets another turn, the
        # engine reports every sound that was playing as leaked.
        deadline = time.monotonic() + 3  # Only a stalled mixer takes this long.
        mixes = 0
        since = AudioServer.get_time_since_last_mix()
        while mixes < 2 and time.monotonic() < deadline:
            time.sleep(0.002)
            earlier = since
            since = AudioServer.get_time_since_last_mix()
            mixes += since < earlier

    def _load_effect(self, name: str) -> AudioStream:
        effect = AudioStreamRandomizer.new()
        effect.add_stream(0, _load(f"{name}.wav"))
        effect.random_pitch = 1.0 if name in _TUNED else 1.0 + self.pitch_spread
        return effect

    def _apply_volumes(self) -> None:
        values = self._settings.values
        for bus, volume in (("Music", values.music_volume), ("Effects", values.effects_volume)):
            # The volume is squared, so that equal steps of the slider sound equal.
            AudioServer.set_bus_volume_linear(AudioServer.get_bus_index(bus), volume * volume)


def music_file(name: str) -> str:
    return f"res://assets/audio/{name}.ogg"


def _load(file_name: str) -> AudioStream:
    return load(f"res://assets/audio/{file_name}", AudioStream)
