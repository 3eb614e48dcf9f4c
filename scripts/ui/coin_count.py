from godot import Label, exposed, onready

from scripts.app.profile import Profile


@exposed
class CoinCount(Label):
    _profile = onready(Profile, "/root/Profile")

    def _ready(self) -> None:
        self._profile.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.text = str(self._profile.wallet.coins)
