from godot import Container, Control, Vector2, export, exposed

_GAP = 6


@exposed
class Dock(Container):
    """Lays the hub's buttons out in centred rows, and is as tall as they need.

    A child that is a plain Control is a group, whose own children take their places in the rows.
    """

    row_start = export(Control)  # Unless one row holds everything, this child begins a new one.

    def _notification(self, what: int) -> None:
        if what == Container.NOTIFICATION_SORT_CHILDREN:
            self._arrange()

    def _arrange(self) -> None:
        top = 0.0
        for row in self._rows():
            height = max(size.y for _, size in row)
            left = (self.size.x - _width(row)) / 2
            for item, size in row:
                item.position = Vector2(left, top + (height - size.y) / 2).round()
                item.size = size
                left += size.x + _GAP
            top += height + _GAP
        self.custom_minimum_size = Vector2(0, max(top - _GAP, 0))

    def _rows(self) -> list[list[tuple[Control, Vector2]]]:
        groups = [
            (child, child.get_children() if child.get_class() == "Control" else [child])
            for child in self.get_children()
            if child.visible
        ]
        items = [(one, one.get_combined_minimum_size()) for _, group in groups for one in group]
        first = next((group[0] for child, group in groups if child is self.row_start), None)
        is_split = _width(items) > self.size.x
        rows: list[list[tuple[Control, Vector2]]] = []
        for item in items:
            if (
                not rows
                or (is_split and item[0] is first)
                or _width([*rows[-1], item]) > self.size.x
            ):
                rows.append([])
            rows[-1].append(item)
        return rows


def _width(row: list[tuple[Control, Vector2]]) -> float:
    return sum(size.x + _GAP for _, size in row) - _GAP
