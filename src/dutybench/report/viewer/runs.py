"""The runs in view, opened again when one is deleted or made anew."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from dutybench.report.viewer.catalogue import Catalogue
from dutybench.store.database import FILE_NAME
from dutybench.store.reader import open_if_any


class OpenRuns:
    """An open file outlives its name: it can still be read, and what is written to it is lost."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = folders
        self._stores = ExitStack()
        self._open()

    def catalogue(self) -> Catalogue:
        """Of what the folders hold now. It is a new one if any run's file is."""
        if self._files != list(map(_file_in, self.folders)):
            self._open()
        self._catalogue.refresh()
        return self._catalogue

    def close(self) -> None:
        self._stores.close()

    def _open(self) -> None:
        files = list(map(_file_in, self.folders))
        with ExitStack() as stack:
            stores = [stack.enter_context(open_if_any(folder)) for folder in self.folders]
            self._catalogue = Catalogue([store for store in stores if store])
            self.close()
            self._stores = stack.pop_all()
        self._files = [file if store else None for file, store in zip(files, stores, strict=True)]


def _file_in(folder: Path) -> tuple[int, int] | None:
    """The identity of the run's file, which no other file gets while this one is open."""
    try:
        status = (folder / FILE_NAME).stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
