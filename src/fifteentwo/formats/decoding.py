"""A file's bytes as text."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def decoded(data: bytes, *, known_by: str) -> str | None:
    """None if it is not text. `known_by` is a character that every such file is full of."""
    from charset_normalizer import from_bytes  # not needed to write a file

    texts = map(str, from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False))
    # The library ranks by how natural the text looks, which garbles a rare name. A wrong reading loses that
    # character, or else is longer.
    return min(texts, key=lambda each: (-each.count(known_by), len(each)), default=None)
