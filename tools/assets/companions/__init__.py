"""The cats and vacuums of the shop. They face +Z and rest on the origin."""
