"""A watch link's token, from which only the club can tell the table."""

import hmac
import re
from base64 import b32decode, b32encode
from functools import lru_cache

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from fifteentwo.table.errors import MissingError
from fifteentwo.table.ids import id_from
from fifteentwo.table.state import Table

_TOKEN = re.compile("[a-z2-7]{26}")
_NUMBERS = 256  # a link's number has one byte


class WatchLinks:
    """Derived, never stored: the table's id and the link's number, enciphered as one block of AES.

    A made-up token deciphers to a random id, so finding a table by one is as hard as guessing its id.
    """

    def __init__(self, secret: str) -> None:
        key = hmac.digest(secret.encode(), b"watch links", "sha256")
        self._cipher = Cipher(algorithms.AES(key), modes.ECB())
        self.token = lru_cache(maxsize=4096)(self._token)

    def table_id(self, token: str) -> str:
        if not _TOKEN.fullmatch(token):
            raise no_link()
        return id_from(self._cipher.decryptor().update(b32decode(f"{token}======", casefold=True)))

    def check(self, token: str, table: Table) -> None:
        if not (table.watchers_allowed and token == self.token(table.id, table.watch_link)):
            raise no_link()

    def _token(self, table_id: str, number: int) -> str:
        block = b32decode(table_id, casefold=True) + bytes([number % _NUMBERS])
        return b32encode(self._cipher.encryptor().update(block)).decode().rstrip("=").lower()


def no_link() -> MissingError:
    return MissingError(
        "no-watch-link", "There is no game to watch here. The link has been turned off, or was cut short."
    )
