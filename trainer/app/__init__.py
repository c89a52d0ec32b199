"""One typed function for each thing that a user does. Each returns plain data, with its sentences.

The front ends import nothing below this package. It uses no Rich, threads or sockets, so that it can run in a browser.
"""

from trainer.errors import AbandonedError, CutcardError, CutcardWarning, FileError, InputError, StorageError
from trainer.progress import Progress

__all__ = ["AbandonedError", "CutcardError", "CutcardWarning", "FileError", "InputError", "Progress", "StorageError"]
