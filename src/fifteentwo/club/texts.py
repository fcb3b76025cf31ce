"""What people type: names, usernames, passwords and chat."""

import re
import unicodedata

from fifteentwo.club.errors import BadValueError

MAX_NAME = 40
MAX_CHAT = 300
PASSWORD_LENGTHS = range(8, 201)
PHRASES = (
    "Hello!",
    "Good luck!",
    "Nice hand!",
    "Well played!",
    "Ouch!",
    "One moment",
    "Thanks!",
    "Good game!",
)

_USERNAME = re.compile(r"[\w.\-@+]{3,40}")
# Control characters, line breaks, halves of surrogate pairs, and marks that reverse the text after them.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def clean_name(typed: str | None) -> str | None:
    return _line(typed or "", "A name", MAX_NAME) or None


def clean_chat(typed: str) -> str:
    if text := _line(typed, "A message", MAX_CHAT):
        return text
    raise BadValueError("Type a message first.")


def clean_username(typed: str) -> str:
    username = folded(typed)
    if not _USERNAME.fullmatch(username):
        raise BadValueError(
            "A username is 3 to 40 letters or digits, with no spaces. An email address will do."
        )
    return username


def folded(username: str) -> str:
    """Phones add capitals and spaces of their own accord, so neither counts."""
    return unicodedata.normalize("NFKC", username).strip().lower()


def check_password(password: str) -> None:
    if len(password) not in PASSWORD_LENGTHS:
        raise BadValueError(f"A password needs {PASSWORD_LENGTHS[0]} to {PASSWORD_LENGTHS[-1]} characters.")


def _line(typed: str, what: str, limit: int) -> str:
    if _CONTROL.search(typed):
        raise BadValueError(f"{what} cannot hold line breaks or other control characters.")
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(text) > limit:
        raise BadValueError(f"{what} can be {limit} characters long at most.")
    return text if any(unicodedata.category(letter) != "Cf" for letter in text.replace(" ", "")) else ""
