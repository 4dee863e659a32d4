"""Writes an archive, and unpacks one into a folder of its own under the user folder."""

import hashlib
import io
import os
import secrets
import stat
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content.archives import limits
from game.content.archives.main_file import main_name
from game.content.file_kinds import wrong_file_message
from game.content.references import check_inside, folded
from game.content.tiled.attributes import quoted, within
from game.content.tiled.documents import read_bytes
from game.model.errors import BadInput
from game.paths import archives_folder

ARCHIVE_SUFFIX = ".zip"
_FILE_MARK, _LISTING_MARK = b"PK\x03\x04", b"PK\x01\x02"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_UNIX = 3
_HASH_DIGITS = 16


def zip_bytes(files: Mapping[str, bytes]) -> bytes:
    """Returns an archive of files, of which the first is the one to play. The same files give the same bytes."""
    limits.check_size(sum(map(len, files.values())))
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        archive.comment = next(iter(files)).encode()
        for name, data in files.items():
            entry = ZipInfo(name)  # dated 1980
            entry.create_system, entry.external_attr = _UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
        _checked_entries(archive, archives_folder())
    limits.check_size(buffer.tell())
    return buffer.getvalue()


def archive_file(path: Path) -> Path | None:
    """Returns the archive that a path names, by itself or with a file in it as in "maps.zip/cave.tmx"."""
    file = next(filter(os.path.exists, (path, *path.parents)), None)
    with suppress(OSError):
        if file and file.is_file():
            with file.open("rb") as opened:
                return file if file.suffix.lower() == ARCHIVE_SUFFIX or opened.read(4) == _FILE_MARK else None
    return None


def unpack(path: Path) -> Path:
    """Returns the unpacked map or adventure of an archive, and any other path as it is. Raises `BadInput`.

    The folder is named after the archive's bytes, and is kept, so that the saves of its battles find their art.
    """
    if (file := archive_file(path)) is None:
        return path
    with within(file):
        data = read_bytes(file, limits.MEGABYTES)
        folder = archives_folder() / hashlib.sha256(data).hexdigest()[:_HASH_DIGITS] / file.name
        files, comment = _read(data, file, folder)
        main = main_name(files, comment, "/".join(path.relative_to(file).parts), file)
        try:
            for name, content in files.items():
                _write(folder / name, content)
        except OSError as error:
            raise BadInput(f"it cannot be unpacked to {folder}: {error.strerror}.") from None
    return folder / main


def _read(data: bytes, file: Path, folder: Path) -> tuple[dict[str, bytes], str]:
    """Returns an archive's files by name, and its comment."""
    limits.check_count(data.count(_LISTING_MARK))  # zipfile would take seconds to list millions
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            files = {}
            for name, entry in _checked_entries(archive, folder).items():
                with archive.open(entry) as opened:
                    # With no size, zipfile inflates up to 1 GB before it finds that the stated size was false.
                    files[name] = opened.read(entry.file_size + 1)
            return files, archive.comment.decode(errors="replace")
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError) as error:
        damaged = f"the archive is damaged or incomplete ({str(error)[:200] or 'it ends early'}). Get another copy."
        raise BadInput(wrong_file_message(file, "archive") or damaged) from None


def _checked_entries(archive: ZipFile, folder: Path) -> dict[str, ZipInfo]:
    """Returns the files to unpack to a folder, by name, once all of them are known to be safe and within the limits."""
    limits.check_size(sum(entry.file_size for entry in archive.infolist()))
    entries: dict[str, ZipInfo] = {}
    is_file: dict[str, bool] = {}
    for entry in archive.infolist():
        written = _name(entry)
        if len(written) > limits.NAME_LENGTH:
            raise BadInput(f"the name {quoted(written)} is longer than the limit of {limits.NAME_LENGTH} characters.")
        check_inside(folder, folder, written, "the name of a file in it")
        name = PurePosixPath(os.path.normpath(written).replace(os.sep, "/"))
        if written.endswith("/") or not name.name or "__MACOSX" in name.parts or name.name.startswith("._"):
            continue
        _check_readable(entry, written)
        key = folded(str(name))
        if key in is_file or any(is_file.setdefault(str(parent), False) for parent in PurePosixPath(key).parents):
            raise BadInput(f"it holds {quoted(name)} twice, or under two names that differ only in letter case.")
        is_file[key], entries[str(name)] = True, entry
        limits.check_count(len(is_file) - 1)
    return entries


def _name(entry: ZipInfo) -> str:
    name = entry.filename.replace("\\", "/")
    with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
        return name if entry.flag_bits & _UTF8_NAME else name.encode("cp437").decode()
    return name


def _check_readable(entry: ZipInfo, name: str) -> None:
    if stat.S_ISLNK(entry.external_attr >> 16):
        cause = "is a link, which could point outside the archive"
    elif entry.flag_bits & _ENCRYPTED:
        cause = "needs a password"
    elif entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # zipfile puts no bound on what the others unpack to
        cause = "is compressed by another method than the usual one, Deflate"
    else:
        return
    raise BadInput(f'{quoted(name)} {cause}. Make the archive with "bloodied pack".')


def _write(path: Path, content: bytes) -> None:
    """Writes a file unless it is already right. Another game that is reading it never sees half of it."""
    with suppress(FileNotFoundError):
        if path.read_bytes() == content:
            return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
