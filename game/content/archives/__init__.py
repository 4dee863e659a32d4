"""A map or an adventure in one .zip: `collect` gathers its files, `zip_bytes` packs them, and `unpack` opens them."""

from game.content.archives.collecting import collect
from game.content.archives.zips import ARCHIVE_SUFFIX, archive_file, unpack, zip_bytes

__all__ = ["ARCHIVE_SUFFIX", "archive_file", "collect", "unpack", "zip_bytes"]
