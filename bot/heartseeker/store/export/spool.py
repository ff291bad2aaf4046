"""A list that may be too large for memory."""

import pickle
from collections.abc import Iterator
from tempfile import SpooledTemporaryFile
from typing import Generic, TypeVar
from weakref import finalize

T = TypeVar("T")

_BYTES_IN_MEMORY = 8 * 2**20


class Spool(Generic[T]):
    """Append to it, and then read it as often as needed. A large one is a temporary file."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_BYTES_IN_MEMORY)  # noqa: SIM115 (`finalize` closes it)
        self._count = 0
        finalize(self, self._file.close)

    def append(self, item: T) -> None:
        pickle.dump(item, self._file)
        self._count += 1

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[T]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._count))
