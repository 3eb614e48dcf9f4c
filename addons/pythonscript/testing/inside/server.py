"""Answers the outside half's requests. No frame passes while it waits for one."""

import json
import os
from collections.abc import Awaitable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from godot import OS, SceneTree

from ..protocol import REPLY_PREFIX, Message, Play
from .game import Game, Restart
from .session import Session, play_options
from .stage import Stage

# The inner pytest has acted on these marks already.
_SPENT_MARKS = ("play", "parametrize", "skip", "skipif", "xfail", "usefixtures", "filterwarnings")


def _describe(name: str, item: Any, options: list[str]) -> Message:
    return {
        "name": name,
        "line": item.location[1],
        "play": asdict(play_options(item, options)),
        "marks": [mark.name for mark in item.iter_markers() if mark.name not in _SPENT_MARKS],
    }


class Server:
    def __init__(self, tree: SceneTree, root: Path, profile: Path, options: list[str]) -> None:
        self._tree = tree
        self._root = root
        self._profile = profile
        self._options = options
        self._stage = Stage(tree)
        self._session = Session(root)
        self._game: Any = None

    async def serve(self) -> None:
        await self._tree.process_frame
        for line in os.fdopen(0, "rb", closefd=False):
            request = json.loads(line)
            if (action := request.pop("do")) == "quit":
                break
            reply = await getattr(self, f"_{action}")(**request)
            reply["user_folder"] = OS.get_user_data_dir()
            os.write(1, f"{REPLY_PREFIX}{json.dumps(reply)}\n".encode())
        self._session.close()
        self._game = None
        await self._stage.quit()

    async def _collect(self, path: str) -> Message:
        try:
            items, problem = self._session.collect(path)
            return problem or {
                "outcome": "passed",
                "tests": [_describe(name, item, self._options) for name, item in items.items()],
            }
        except TypeError as error:
            return {"outcome": "failed", "text": f"Bad @pytest.mark.play: {error}"}

    async def _run(self, path: str, name: str, play: Message) -> Message:
        item = self._session.collect(path)[0][name]
        await self._begin(Play(**play), wants_scene="game" in item.fixturenames)
        return await self._finish(self._session.run(item, self._game))

    async def _resume(self, path: str, name: str, values: Message, play: Message) -> Message:
        item = next(iter(self._session.collect(path)[0].values()))
        await self._begin(Play(**play), wants_scene=True)
        function = getattr(item.module, name)
        return await self._finish(self._session.call(item, lambda: function(self._game, **values)))

    async def _reset(self, play: Message) -> Message:
        self._game.release_everything()
        await self._stage.clear()
        return {}

    async def _begin(self, play: Play, wants_scene: bool) -> None:
        self._game = Game(self._tree, self._profile, play, self._root / "build/screenshots")
        await self._stage.start(play, wants_scene)

    async def _finish(self, running: Awaitable[Message]) -> Message:
        try:
            reply = await running
        except Restart as restart:
            reply = {"outcome": "restart", **restart.request}
        return reply | {"expected_errors": self._game.expected_errors}
