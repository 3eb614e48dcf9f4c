from godot import Label, exposed

from scripts.services.autoload import autoload
from scripts.services.profile import Profile


@exposed
class CoinCount(Label):
    _profile = autoload(Profile)

    def _ready(self) -> None:
        self._profile.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.text = str(self._profile.wallet.coins)
