import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def spare_user_folder(tmp_path_factory):
    """For fixtures that outlive a test, and for a test that undoes its patches."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BLOODIED_HOME", str(tmp_path_factory.mktemp("user")))
        yield


@pytest.fixture(autouse=True)
def user_folder(tmp_path, monkeypatch):
    """Keeps every test out of the real user folders."""
    folder = tmp_path / "user"
    monkeypatch.setenv("BLOODIED_HOME", str(folder))
    return folder


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The home folder of a user with a name of her own."""
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path / "wilhelmina"))
    return tmp_path / "wilhelmina"
