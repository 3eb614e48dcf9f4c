"""The addon's version. The builder reads it from here too."""

VERSION = "1.1.0"
