"""What set-up does differently on Windows and macOS, as far as any system can check it."""

import hashlib
import http.server
import platform
import shutil
import ssl
import sys
import threading

import lief
import pytest

from addons.pythonscript.builder import binaries, download, environments, paths, targets
from addons.pythonscript.builder.cache import scratch_folder
from addons.pythonscript.builder.distribution import Distribution
from addons.pythonscript.builder.steps import SetupError, run
from tools.setup import cache as game_cache


def test_on_windows_nothing_is_kept_where_the_stores_python_would_hide_it(monkeypatch, tmp_path):
    for name in ("WHISKERWORKS_CACHE", "XDG_CACHE_HOME", paths.CACHE_VARIABLE):
        monkeypatch.delenv(name, raising=False)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "AppData/Local"))
    monkeypatch.setattr(sys, "platform", "win32")
    game_cache.choose()
    with scratch_folder() as scratch:
        assert scratch.is_relative_to(tmp_path / ".cache/whiskerworks")


def test_an_old_macos_is_told_what_building_needs(monkeypatch):
    monkeypatch.setattr(platform, "mac_ver", lambda: ("12.7.4", ("", "", ""), "arm64"))
    with pytest.raises(SetupError, match=r"macOS 13 or later; this is 12\.7\.4"):
        environments.for_building()


@pytest.fixture
def libraries():
    return Distribution.of(targets.host()).library_folders


def test_lief_never_gets_a_path(libraries, monkeypatch):
    given = []
    parse = lief.parse
    monkeypatch.setattr(lief, "parse", lambda source: given.append(source) or parse(source))
    assert binaries.libraries_in(libraries)
    assert {type(source) for source in given} == {bytes}


@pytest.mark.skipif(sys.platform != "linux", reason="it names Linux's libraries")
def test_a_library_is_found_without_the_links_that_windows_cannot_unpack(libraries, tmp_path):
    shutil.copy((libraries[0] / "libz.so.1").resolve(), tmp_path)
    assert not (tmp_path / "libz.so.1").exists()
    module = binaries.Library(tmp_path / "zlib.so", "zlib.so", ["libz.so.1", "libc.so.6"])
    needed = binaries.with_dependencies([module], binaries.libraries_in([tmp_path]))
    assert [library.name for library in needed] == ["zlib.so", "libz.so.1"]


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_a_python_without_certificates_uses_the_systems(cache, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key.pem", tmp_path / "cert.pem"
    options = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-nodes"]
    run(
        [
            "openssl",
            "req",
            "-x509",
            "-newkey",
            "rsa:2048",
            *options,
            "-keyout",
            key,
            "-out",
            certificate,
        ]
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with http.server.HTTPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        url = f"https://127.0.0.1:{server.server_port}/cert.pem"
        checksum = hashlib.sha256(certificate.read_bytes()).hexdigest()
        with pytest.raises(SetupError, match="CERTIFICATE_VERIFY_FAILED"):
            download.download(url, checksum)
        monkeypatch.setattr(download, "_SYSTEM_CERTIFICATES", certificate)
        assert download.download(url, checksum).exists()
        server.shutdown()
