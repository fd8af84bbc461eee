import os
from pathlib import Path

import pytest


@pytest.fixture
def public_data():
    if not (folder := os.environ.get("POSNAME_TEST_DATA")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("POSNAME_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture(autouse=True)
def spare_the_users_catalogue(tmp_path, monkeypatch):
    monkeypatch.setenv("POSNAME_CATALOG", str(tmp_path / "default.sqlite"))
