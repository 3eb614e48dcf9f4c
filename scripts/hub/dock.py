from godot import Container, Control, Vector2, exposed

_GAP = 6
_Item = tuple[Control, Vector2]


@exposed
class Dock(Container):
    """Lays the hub's buttons out in centred rows, and is as tall as they need.

    A child that is a plain Control is a group, whose own children take their places in the rows.
    Unless one row holds everything, a child with the metadata `starts_row` begins a new one.
    """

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

    def _rows(self) -> list[list[_Item]]:
        groups = [(child, _items(child)) for child in self.get_children() if child.visible]
        is_split = _width([item for _, items in groups for item in items]) > self.size.x
        rows: list[list[_Item]] = [[]]
        for child, items in groups:
            if is_split and child.has_meta("starts_row"):
                rows.append([])
            for item in items:
                if _width([*rows[-1], item]) > self.size.x:
                    rows.append([])
                rows[-1].append(item)
        return [row for row in rows if row]


def _items(child: Control) -> list[_Item]:
    controls = child.get_children() if child.get_class() == "Control" else [child]
    return [(control, control.get_combined_minimum_size()) for control in controls]


def _width(row: list[_Item]) -> float:
    return sum(size.x + _GAP for _, size in row) - _GAP
