"""Answers the outside half's requests. No frame passes while it waits for one."""

import json
import os
from dataclasses import asdict
from pathlib import Path

from tests.harness.inside.game import Game, Restart
from tests.harness.inside.session import Session, play_options
from tests.harness.inside.stage import Stage
from tests.harness.protocol import REPLY_PREFIX, Play


def _describe(name, item):
    return {
        "name": name,
        "line": item.location[1],
        "play": asdict(play_options(item)),
        "is_slow": item.get_closest_marker("slow") is not None,
    }


class Server:
    def __init__(self, tree):
        self._tree = tree
        self._stage = Stage(tree)
        self._session = Session(Path(os.environ["HARNESS_ROOT"]))
        self._game = None

    async def serve(self):
        await self._tree.process_frame
        for line in os.fdopen(0, "rb", closefd=False):
            request = json.loads(line)
            if (action := request.pop("do")) == "quit":
                break
            reply = await getattr(self, f"_{action}")(**request)
            os.write(1, f"{REPLY_PREFIX}{json.dumps(reply)}\n".encode())
        self._session.close()
        self._game = None
        await self._stage.quit()

    async def _collect(self, path):
        try:
            items, problem = self._session.collect(path)
            return problem or {
                "outcome": "passed",
                "tests": [_describe(name, item) for name, item in items.items()],
            }
        except TypeError as error:
            return {"outcome": "failed", "text": f"Bad @pytest.mark.play: {error}"}

    async def _run(self, path, name, play):
        item = self._session.collect(path)[0][name]
        await self._begin(Play(**play), wants_scene="game" in item.fixturenames)
        return await self._finish(self._session.run(item, self._game))

    async def _resume(self, path, name, values, play):
        item = next(iter(self._session.collect(path)[0].values()))
        await self._begin(Play(**play), wants_scene=True)
        function = getattr(item.module, name)
        return await self._finish(self._session.call(item, lambda: function(self._game, **values)))

    async def _reset(self, play):
        self._game.release_everything()
        await self._stage.clear()
        return {}

    async def _begin(self, play, wants_scene):
        self._game = Game(self._tree, Path(os.environ["HARNESS_HOME"], "profile"), play)
        await self._stage.start(play, wants_scene)

    async def _finish(self, running):
        try:
            reply = await running
        except Restart as restart:
            reply = {"outcome": "restart", **restart.request}
        return reply | {"expected_errors": self._game.expected_errors}
