"""Runs on the emulated engine alone, so that its tests cannot pass on another by mistake."""

import ctypes
import platform

import godot


def test_it_is_arm64_and_the_heap_is_tagged():
    assert godot.OS.has_feature("arm64") and platform.machine() == "aarch64"
    assert ctypes.addressof(ctypes.create_string_buffer(4096)) >> 56 == 0xB4
