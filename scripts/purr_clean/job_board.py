from collections.abc import Iterator
from functools import partial

from godot import (
    Button,
    Control,
    GridContainer,
    InputEvent,
    Label,
    Node,
    PackedScene,
    export,
    exposed,
    onready,
)

from scripts.purr_clean.job_card import JobCard
from scripts.rules.purr_clean import album, visits
from scripts.rules.purr_clean.job import Job
from scripts.rules.purr_clean.jobs.board import JOBS
from scripts.rules.purr_clean.jobs.daily import daily_job
from scripts.services.autoload import autoload
from scripts.services.clock import Clock
from scripts.services.profile import Profile
from scripts.ui.presses import is_press
from scripts.ui.sheet import Sheet

_CARD_WIDTH = 150
_CARDS_PER_FRAME = 4


@exposed
class JobBoard(Sheet):
    """Today's job and the board's, with the stars won in each."""

    card = export(PackedScene)

    _clock = autoload(Clock)
    _profile = autoload(Profile)
    _cards = onready(GridContainer, "%Cards")
    _tally = onready(Label, "%Tally")
    _home = onready(Button, "%Home")

    def fill_gradually(self) -> Iterator[None]:
        self._fit()
        yield
        progress = self._profile.progress
        open_count = album.open_job_count(progress)
        self._first_choice: Control = self._add_card(daily_job(self._clock.today), is_open=True)
        cards = []
        for index, job in enumerate(JOBS):
            if (index + 1) % _CARDS_PER_FRAME == 0:
                yield
            cards.append(self._add_card(job, index < open_count))
        stars = [len(album.stars(progress, job.id)) for job in JOBS]
        if 0 in stars[:open_count]:
            self._first_choice = cards[stars.index(0)]
            self._first_choice.theme_type_variation = "NextTile"
        self._tally.text = self.tr("⭐ {stars}/{most} • Keepsakes {found}/{all}").format(
            stars=sum(stars),
            most=len(album.Star) * len(JOBS),
            found=len(album.keepsakes(progress)),
            all=len(album.KEEPSAKES),
        )
        self._home.visible = visits.current_visit(progress).tour is None

    def slow_to_free(self) -> list[Node]:
        return list(self._cards.get_children())

    def focus_target(self) -> Control:
        return self._first_choice

    def _unhandled_input(self, event: InputEvent) -> None:
        if is_press(event, "job_board"):
            self.get_viewport().set_input_as_handled()
            self.close()

    def _add_card(self, job: Job, is_open: bool) -> JobCard:
        card: JobCard = self.card.instantiate()
        self._cards.add_child(card)
        stars = len(album.stars(self._profile.progress, job.id))
        card.show_job(job, stars, is_open or stars > 0)
        card.pressed.connect(partial(self._on_job_chosen, job))
        return card

    def _fit(self) -> None:
        self._cards.columns = max(2, int(min(self.width, self._room.size.x) // _CARD_WIDTH))
        super()._fit()

    def _on_job_chosen(self, job: Job) -> None:
        self.close()
        self._profile.update(partial(visits.take_job, job=job))

    def _on_home_pressed(self) -> None:
        self.close()
        self._profile.update(visits.return_to_tour)
