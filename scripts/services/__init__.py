"""The autoloads that know no screen: saves, settings, sound, the device and the scheduler."""
