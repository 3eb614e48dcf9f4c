"""Marks texts for translation. The English text is the key."""


def translatable(text: str) -> str:
    """Marks a text that is translated later, where it is shown, so that the tests find it."""
    return text
