"""Stand-ins for what the tests cannot download: three templates, and CPython for Android.

They have the shape that the engine's exporter and the addon's build need, and hold no engine.
"""
