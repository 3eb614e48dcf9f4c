import functools
import http.server
import threading
from types import SimpleNamespace

import pytest


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty download cache."""
    folder = tmp_path / "é cache"
    monkeypatch.setenv("PYTHONSCRIPT_CACHE", str(folder))
    return folder


@pytest.fixture
def server(tmp_path, monkeypatch):
    """Serves `folder` on this machine. It cuts the next `cuts` replies short."""
    state = SimpleNamespace(folder=tmp_path / "served", requests=[], cuts=0)
    state.folder.mkdir()

    class Handler(http.server.SimpleHTTPRequestHandler):
        def copyfile(self, source, output):
            state.requests.append(self.path)
            output.write(source.read(3 if state.cuts > 0 else -1))
            state.cuts -= 1

        def log_message(self, *_):
            pass

    handler = functools.partial(Handler, directory=state.folder)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as listener:
        threading.Thread(target=listener.serve_forever, args=[0.01], daemon=True).start()
        state.url = f"http://127.0.0.1:{listener.server_port}"
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield state
        listener.shutdown()
