import pytest

from tests.device.probe import build


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A folder that holds the probe under the sub-path /cribbage/."""
    folder = tmp_path_factory.mktemp("site")
    build(folder / "cribbage")
    return folder
