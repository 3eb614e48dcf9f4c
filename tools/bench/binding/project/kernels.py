"""Plain typed logic. Each kernel returns a checksum. kernels.gd does the same, line for line."""

import math


def integers() -> int:
    """The longest Collatz chain."""
    longest = 0
    for start in range(1, 1000):
        number = start
        steps = 0
        while number != 1:
            number = number // 2 if number % 2 == 0 else 3 * number + 1
            steps += 1
        longest = max(longest, steps)
    return longest


def floats() -> int:
    """An orbit, in small steps."""
    x = 1.0
    y = 0.0
    speed_x = 0.0
    speed_y = 1.1
    for _ in range(30_000):
        distance = math.sqrt(x * x + y * y)
        pull = 0.001 / (distance * distance * distance)
        speed_x -= x * pull
        speed_y -= y * pull
        x += speed_x * 0.001
        y += speed_y * 0.001
    return int(x * 1_000_000.0)


def lists() -> int:
    """An insertion sort."""
    numbers: list[int] = []
    state = 1
    for _ in range(500):
        state = state * 75 % 65_537
        numbers.append(state)
    for index in range(1, len(numbers)):
        number = numbers[index]
        place = index
        while place > 0 and numbers[place - 1] > number:
            numbers[place] = numbers[place - 1]
            place -= 1
        numbers[place] = number
    total = 0
    for index in range(len(numbers)):
        total += index * numbers[index]
    return total


def calls() -> int:
    return _fibonacci(21)


def dictionaries() -> int:
    """A histogram."""
    counts: dict[int, int] = {}
    state = 1
    for _ in range(20_000):
        state = state * 75 % 65_537
        key = state % 1000
        counts[key] = counts.get(key, 0) + 1
    total = 0
    for key in counts:
        total += key * counts[key]
    return total


def classes() -> int:
    """Bouncing balls."""
    balls: list[Ball] = []
    for number in range(200):
        balls.append(Ball(1.0 + number * 0.01))
    for _ in range(100):
        for ball in balls:
            ball.step(0.02)
    total = 0
    for ball in balls:
        total += ball.bounces
    return total


def grid() -> int:
    """A breadth-first search among scattered walls."""
    side = 100
    is_wall = [False] * (side * side)
    state = 1
    for cell in range(side * side):
        state = state * 75 % 65_537
        row = cell // side
        column = cell % side
        is_edge = row == 0 or column == 0 or row == side - 1 or column == side - 1
        is_wall[cell] = is_edge or state % 5 == 0
    distances = [-1] * (side * side)
    steps = [1, -1, side, -side]
    queue = [side * side // 2 + side // 2]
    distances[queue[0]] = 0
    head = 0
    total = 0
    while head < len(queue):
        cell = queue[head]
        head += 1
        total += distances[cell]
        for step in steps:
            neighbour = cell + step
            if not is_wall[neighbour] and distances[neighbour] < 0:
                distances[neighbour] = distances[cell] + 1
                queue.append(neighbour)
    return total


def strings() -> int:
    """Writes the lines of a save, and reads them back."""
    lines: list[str] = []
    for number in range(3000):
        lines.append("level_" + str(number) + "=" + str(number * 7))
    total = 0
    for line in "\n".join(lines).split("\n"):
        parts = line.split("=")
        if parts[0].endswith("7"):
            total += int(parts[1])
        total += len(parts[0].upper())
    return total


class Ball:
    def __init__(self, height: float) -> None:
        self.height = height
        self.speed = 0.0
        self.bounces = 0

    def step(self, delta: float) -> None:
        self.speed -= 9.8 * delta
        self.height += self.speed * delta
        if self.height < 0.0:
            self.height = 0.0
            self.speed *= -0.8
            self.bounces += 1


def _fibonacci(number: int) -> int:
    if number < 2:
        return number
    return _fibonacci(number - 1) + _fibonacci(number - 2)
