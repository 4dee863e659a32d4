import errno
import os
import stat
from pathlib import Path

import pytest

from game.saves.crashes import log_crash
from game.saves.files import NotSaved, write_file

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links, pipes and permissions")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "kept").write_bytes(b"old")
    return tmp_path / "kept"


@pytest.mark.parametrize(
    ("error", "raised"), [(OSError(errno.ENOSPC, "No space left"), NotSaved), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_write_that_is_stopped_keeps_the_old_file_and_leaves_no_draft(old, monkeypatch, error, raised):
    def stop(_):
        raise error

    monkeypatch.setattr(os, "fsync", stop)
    with pytest.raises(raised, match=r"kept: No space left|^$"):
        write_file(old, b"new")
    assert [(file.name, file.read_bytes()) for file in old.parent.iterdir()] == [("kept", b"old")]


@posix
def test_the_bytes_reach_the_disk_before_the_name_and_so_does_each_new_folder(tmp_path, monkeypatch):
    path, synced = tmp_path / "a" / "b" / "file", []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append((os.fstat(descriptor).st_ino, path.exists())))
    write_file(path, b"new")
    expected = [(tmp_path, False), (tmp_path / "a", False), (path, False), (path.parent, True)]
    assert synced == [(each.stat().st_ino, named) for each, named in expected]


@posix
def test_a_symlink_stays_and_its_file_keeps_its_permissions(old):
    old.chmod(0o640)
    (link := old.with_name("link")).symlink_to(old)
    write_file(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (True, b"new", 0o640)


@posix
def test_a_symlink_to_itself_is_refused(tmp_path):
    (link := tmp_path / "link").symlink_to("link")
    with pytest.raises(NotSaved, match="not a file"):
        write_file(link, b"new")


@posix
def test_a_pipe_gets_the_bytes_and_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_file(pipe, b"new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)


def test_a_read_only_file_is_not_replaced(old, monkeypatch):
    old.chmod(0o444)
    monkeypatch.setattr(os, "access", lambda path, _: Path(path).stat().st_mode & stat.S_IWUSR)  # as for all but root
    with pytest.raises(NotSaved, match="read-only"):
        write_file(old, b"new")
    assert old.read_bytes() == b"old"


def test_a_log_does_not_show_the_home_folder(home):
    log = log_crash(ValueError(str(home / "cave.tmx")), home / "a.bloodied").log.read_text("utf-8")
    assert f"~{os.sep}cave.tmx" in log and home.name not in log
