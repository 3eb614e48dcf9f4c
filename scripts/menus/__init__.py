"""The pause menu, the settings, the controls and the credits."""
