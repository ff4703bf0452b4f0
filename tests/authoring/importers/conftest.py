import pytest

from tutor.authoring.importers.read import read_material


@pytest.fixture(scope="session")
def imported(tmp_path_factory):
    """Save a file in a folder of its own, with any others beside it, and read it."""

    def read(name, content, **beside):
        folder = tmp_path_factory.mktemp("import")
        for file, data in {name: content, **beside}.items():
            (folder / file).write_bytes(data.encode() if isinstance(data, str) else data)
        return read_material([folder / name])

    return read
