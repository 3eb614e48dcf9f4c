from godot import HBoxContainer, Texture2D, TextureRect, export, exposed


@exposed
class Stars(HBoxContainer):
    """A row of stars, of which the first few are won."""

    won_texture = export(Texture2D)
    open_texture = export(Texture2D)

    def show_count(self, count: int) -> list[TextureRect]:
        """Returns the stars that are won."""
        stars: list[TextureRect] = list(self.get_children())
        for index, star in enumerate(stars):
            star.texture = self.won_texture if index < count else self.open_texture
            star.z_index = 1 if index < count else 2  # This batches the stars of one texture.
        return stars[:count]
