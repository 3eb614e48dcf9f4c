from godot import CanvasLayer, Control, exposed, onready

from scripts.app.catalogue import Game
from scripts.puzzle.puzzle_view import AnySession
from scripts.puzzle.victory_panel import VictoryPanel
from scripts.rules.maker.sources import TrialSource
from scripts.rules.puzzle.puzzle_id import PuzzleId
from scripts.rules.puzzle.rules import NoHint
from scripts.rules.text import translatable as _
from scripts.services.autoload import autoload
from scripts.services.clock import Clock
from scripts.ui.offer import Offer


@exposed
class PuzzlePanels(CanvasLayer):
    """Shows what a session has to say over the game: its offers, and its victory."""

    victory = onready(VictoryPanel, "%VictoryPanel")
    waiting = onready(Control, "%Waiting")
    _clock = autoload(Clock)
    _rewind = onready(Offer, "%RewindOffer")
    _bring_back = onready(Offer, "%BringBackOffer")

    def prepare(self, game: Game, victory_title: str, score_text: str) -> None:
        self._game = game
        self._victory_title = victory_title
        self._score_text = score_text

    def place_rewind(self, height: float) -> None:
        """Show the offer to rewind this far above the safe area's lower edge."""
        self._rewind.get_parent().add_theme_constant_override("margin_bottom", round(height))

    def place_bring_back(self, depth: float) -> None:
        """Show the offer to bring an attempt back this far below the safe area's upper edge."""
        self._bring_back.get_parent().add_theme_constant_override("margin_top", round(depth))

    def show_session(self, session: AnySession, cause_of_loss: str) -> None:
        dead_end = _dead_end_reason(session, cause_of_loss)
        offers_return = session.can_bring_back and not dead_end
        self._rewind.show_reason(dead_end)
        self._bring_back.show_reason(_("Oops?") if offers_return else "")
        if session.victory is None:
            return
        source = session.source
        today = self._clock.today
        score = self.tr(self._score_text).format(cost=session.puzzle.cost, par=session.par_text)
        next_text = self.tr("Next level")
        if isinstance(source, TrialSource):
            next_text = self.tr("Back to the maker")
        elif source.is_detour:
            next_text = f"{session.following.title(today).render(self.tr)} ➜"
        elif session.victory.ends_campaign and self._game.ending:
            next_text = self.tr("Ending")
        self.victory.show_texts(self._victory_title, score, next_text)
        self.victory.show_news(self._game, session.victory)
        self.victory.show_aim(session.victory.stars, session.par_text)
        self.victory.show_extras(
            session.victory.coins, source.code, is_todays=source.puzzle_id == PuzzleId.daily(today)
        )


def _dead_end_reason(session: AnySession, cause_of_loss: str) -> str:
    if not isinstance(session.advice, NoHint):
        return ""
    if session.advice.lost:
        return cause_of_loss or _("There is no way to win from here.")
    return _("No hint found from here.")
