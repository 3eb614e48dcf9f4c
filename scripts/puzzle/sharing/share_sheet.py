from godot import (
    BoxContainer,
    Button,
    Control,
    DisplayServer,
    ImageTexture,
    Label,
    TextureRect,
    exposed,
    onready,
    start,
)

from scripts.app.app import App
from scripts.app.catalogue import find_game
from scripts.app.makers import maker_of
from scripts.puzzle.sharing.entry_texts import name_of
from scripts.puzzle.sharing.file_chooser import FileChooser
from scripts.puzzle.sharing.postcard import Postcard
from scripts.puzzle.sharing.studio import Studio
from scripts.rules.jobs import Sliced
from scripts.rules.maker.library import Entry
from scripts.rules.maker.names import file_stem
from scripts.rules.maker.receiving import RejectedError
from scripts.rules.maker.sending import code_of, file_of, picture_with_code
from scripts.rules.maker.verdict import Solvable
from scripts.services.autoload import autoload
from scripts.services.device import Device
from scripts.services.my_levels import MyLevels
from scripts.services.scheduler import LOADING, Scheduler
from scripts.services.settings import Settings
from scripts.ui.motion import pop_in
from scripts.ui.sheet import Sheet

_PORTRAIT_PIXELS = 1000
_WIDE_PX = 480


@exposed
class ShareSheet(Sheet):
    """Replays a level's proof, and then offers the level as a code, a picture and a file."""

    _app = autoload(App)
    _device = autoload(Device)
    _my_levels = autoload(MyLevels)
    _scheduler = autoload(Scheduler)
    _settings = autoload(Settings)
    _sides = onready(BoxContainer, "%Sides")
    _preview = onready(TextureRect, "%Preview")
    _message = onready(Label, "%Message")
    _copy = onready(Button, "%CopyCode")
    _save_picture = onready(Button, "%SavePicture")
    _save_file = onready(Button, "%SaveFile")
    _studio = onready(Studio, "Studio")
    _postcard = onready(Postcard, "Postcard")
    _chooser = onready(FileChooser, "FileChooser")

    def __init__(self) -> None:
        self.entry_id = ""
        self.code = ""

    def _ready(self) -> None:
        self._message.text = self.tr("Checking the level…")
        self._scheduler.run(self._prove(), owner=self).budget = LOADING

    def _prove(self) -> Sliced[None]:
        if (entry := self._my_levels.library.find(self.entry_id)) is None:
            self._refuse(self.tr("Build a level first, and then share it."))
            return
        try:
            verdict = yield from self._app.inbox.prover_of(entry).prove()
        except RejectedError as error:
            self._refuse(error.why.render(self.tr))
            return
        if isinstance(verdict, Solvable):
            self._offer(entry, verdict)
        else:
            self._refuse(self.tr("Only a proved level can be shared. Win it once to prove it."))

    def _refuse(self, why: str) -> None:
        self._message.text = why
        self._preview.hide()

    def _offer(self, entry: Entry, proof: Solvable) -> None:
        self._stem = file_stem(entry.name)
        self._file = file_of(proof, entry.name)
        _enable(self._save_file)
        try:
            self.code = code_of(maker_of(entry.game), proof, entry.name)
        except ValueError:
            self._refuse(self.tr("This level is too big for a code. Send it as a file."))
            return
        self._message.text = self.tr("Your friend pastes the code into My levels, and plays.")
        _enable(self._copy)
        self._device.focus(self._copy)
        start(self._draw_postcard(entry, proof))

    async def _draw_postcard(self, entry: Entry, proof: Solvable) -> None:
        image = await self._postcard.draw_card(
            self.tr(find_game(entry.game).title),
            name_of(entry, self),
            self.tr("Par {par}").format(par=proof.par),
            await self._studio.picture_of(entry, _PORTRAIT_PIXELS),
            self.code,
        )
        if image is not None:
            self._image = image
            preview = image.duplicate()
            preview.generate_mipmaps()
            self._preview.texture = ImageTexture.create_from_image(preview)
            pop_in(self._preview, self._settings.values.reduced_motion)
            _enable(self._save_picture)

    def _fit(self) -> None:
        super()._fit()
        self._sides.vertical = self._panel.custom_minimum_size.x < _WIDE_PX

    def _on_copy_pressed(self) -> None:
        if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD):
            DisplayServer.clipboard_set(self.code)
            self._message.text = self.tr("Code copied. Send it to a friend!")

    def _on_save_picture_pressed(self) -> None:
        content = picture_with_code(bytes(self._image.save_png_to_buffer()), self.code)
        self._chooser.save(self._stem, ".png", content, self._message.set_text)

    def _on_save_file_pressed(self) -> None:
        self._chooser.save(self._stem, ".json", self._file, self._message.set_text)


def _enable(button: Button) -> None:
    button.disabled = False
    button.focus_mode = Control.FOCUS_ALL
