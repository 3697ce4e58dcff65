"""A save is never half written, and the file stays the one that was there."""

import errno
import os
import stat
import time

import pytest

from cellsolitaire import Game, ParseError, Stats, formats

GAME = Game.new("freecell", 1)
STATS = Stats().record(GAME.play("1a"))
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def test_files_are_replaced_and_read_back(tmp_path):
    path = tmp_path / "save.json"
    formats.save_stats(STATS, str(path))
    assert formats.load_stats(str(path)) == STATS
    formats.save_game(GAME, path)
    assert formats.load_game(path) == GAME
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("error", [OSError, KeyboardInterrupt])
@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_leaves_the_old_save_whole(tmp_path, monkeypatch, step, error):
    def fail(*args):
        raise error

    path = tmp_path / "save.json"
    formats.save_game(GAME, path)
    with monkeypatch.context() as patch:
        patch.setattr(os, step, fail)
        with pytest.raises(error):
            formats.save_game(GAME.play("1a"), path)
    assert formats.load_game(path) == GAME
    assert list(tmp_path.iterdir()) == [path]


def test_a_path_that_cannot_be_written_is_named(tmp_path):
    for path in (tmp_path / "no folder" / "save.json", tmp_path):
        with pytest.raises((FileNotFoundError, PermissionError)) as caught:
            formats.save_game(GAME, path)
        assert caught.value.filename == str(path)
    assert not list(tmp_path.iterdir())


@posix_only
def test_a_link_and_permissions_survive_saving(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch()
    real.chmod(0o640)
    link.symlink_to(real)
    formats.save_game(GAME, link)
    assert link.is_symlink()
    assert formats.load_game(real) == GAME
    assert stat.S_IMODE(real.stat().st_mode) == 0o640


@posix_only
def test_a_new_save_has_the_permissions_of_any_new_file(tmp_path):
    save, other = tmp_path / "save.json", tmp_path / "other"
    other.touch()
    formats.save_game(GAME, save)
    assert save.stat().st_mode == other.stat().st_mode


@posix_only
@pytest.mark.parametrize(
    "path", ["saves/", "saves/.", "saves/../new", "old/", "", "loop", "to-a-folder"]
)
def test_a_path_that_is_no_files_is_refused(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old").touch()
    os.symlink("loop", "loop")
    os.symlink("saves/", "to-a-folder")
    with pytest.raises(OSError, match=repr(path)):
        formats.save_game(GAME, path)
    assert sorted(os.listdir()) == ["loop", "old", "to-a-folder"]
    assert os.path.islink("loop")
    assert not os.path.getsize("old")


@posix_only
def test_links_to_a_save_that_is_not_there_yet_are_followed(tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "first").symlink_to("saves/second")
    (tmp_path / "saves/second").symlink_to("real.json")
    formats.save_game(GAME, tmp_path / "first")
    assert formats.load_game(tmp_path / "saves/real.json") == GAME


@posix_only
def test_the_owner_and_group_survive_saving(tmp_path):
    path = tmp_path / "save.json"
    path.touch()
    # Anyone but root can test only another group of their own.
    ids = (os.getuid(), max(os.getgroups(), default=os.getgid()))
    ids = ids if os.getuid() else (1234, 5678)
    os.chown(path, *ids)
    formats.save_game(GAME, path)
    assert (path.stat().st_uid, path.stat().st_gid) == ids


@pytest.mark.parametrize("refused", ["chown", "utime", "chmod", "chown utime chmod"])
@pytest.mark.parametrize("mode", [0o600, 0o666])
def test_a_save_is_replaced_where_attributes_are_refused(
    refused, mode, tmp_path, monkeypatch
):
    def refuse(*arguments, **options):
        raise OSError(errno.EOPNOTSUPP, "Operation not supported")

    path = tmp_path / "save.json"
    path.touch()
    path.chmod(mode)
    before = path.stat().st_mode
    for name in refused.split():
        monkeypatch.setattr(os, name, refuse, raising=False)
    formats.save_game(GAME, path)
    assert formats.load_game(path) == GAME
    after = path.stat().st_mode
    assert not after & ~before, "more people may use the file"
    assert after == before or "chmod" in refused


def test_a_byte_that_is_not_utf_8_cannot_alter_a_title(tmp_path):
    path = tmp_path / "save.json"
    path.write_bytes(formats.write_game(GAME).encode().replace(b"FreeCell", b"Caf\xe9"))
    with pytest.raises(ParseError, match="UTF-8"):
        formats.load_game(path)


def test_a_save_has_the_time_of_its_writing(tmp_path):
    path = tmp_path / "save.json"
    path.touch()
    os.utime(path, (0, 0))
    formats.save_game(GAME, path)
    assert path.stat().st_mtime > 0


def test_a_save_waits_for_a_reader_only_if_it_must(tmp_path, monkeypatch):
    path = tmp_path / "save.json"
    formats.save_stats(STATS, path)
    with path.open() as reader:
        monkeypatch.setattr(time, "sleep", lambda seconds: reader.close())
        formats.save_game(GAME, path)
        assert reader.closed == (os.name == "nt")
    assert formats.load_game(path) == GAME


@pytest.mark.skipif(os.name != "nt", reason="only Windows protects an open file")
def test_a_save_that_is_kept_open_stays_whole(tmp_path):
    path = tmp_path / "save.json"
    formats.save_game(GAME, path)
    with path.open(), pytest.raises(PermissionError, match=r"save\.json'$"):
        formats.save_stats(STATS, path)
    assert formats.load_game(path) == GAME
    assert list(tmp_path.iterdir()) == [path]
