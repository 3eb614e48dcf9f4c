from godot import Node, exposed

from scripts.app.catalogue import GAMES
from scripts.rules.profile.progress import Progress
from scripts.rules.puzzle.record import Record
from scripts.services.autoload import autoload
from scripts.services.profile import Profile
from scripts.ui.overlays import Overlays


@exposed
class BackPay(Node):
    """Pays the difference, once, for wins that were paid at the first release's flat rates."""

    _overlays = autoload(Overlays)
    _profile = autoload(Profile)

    def _ready(self) -> None:
        progress = self._profile.progress
        if coins := _repriced(progress).wallet.coins - progress.wallet.coins:
            self._profile.update(_repriced)
            text = self.tr("Your past wins are worth more now: +{coins} coins!")
            self._overlays.toast(text.format(coins=coins), seconds=6)


def _repriced(progress: Progress) -> Progress:
    for game in GAMES:
        if game.tariff is not None:
            progress = Record(progress, game.section).repriced(game.tariff)
    return progress
