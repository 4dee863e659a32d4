import pytest

from game.content.catalog import load_catalog


@pytest.fixture
def load(tmp_path):
    """Loads text, or bytes, as an author's d20 content file."""

    def load_content(content):
        file = tmp_path / "my content é.toml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_catalog("d20", file)

    return load_content
