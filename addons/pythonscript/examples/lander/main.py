import json
from pathlib import Path

from godot import (
    InputEvent,
    Label,
    Node2D,
    ProjectSettings,
    Vector2,
    export,
    exposed,
    onready,
    signal,
)
from ground import Ground
from moon import Moon
from rocket import Rocket, Touchdown

SAFE_SPEED = 60
START = Vector2(576, 60)


@exposed
class Main(Node2D):
    moons = export(list[Moon])
    ground = onready(Ground, "Ground")
    rocket = onready(Rocket, "Rocket")
    status = onready(Label, "Status")
    accepted = signal()

    async def _ready(self) -> None:
        save = Path(ProjectSettings.globalize_path("user://save.json"))
        landings = json.loads(save.read_text())["landings"] if save.exists() else 0
        while True:
            if await self.fly(self.moons[landings % len(self.moons)]):
                landings += 1
                save.write_text(json.dumps({"landings": landings}))
            await self.accepted

    async def fly(self, moon: Moon) -> bool:
        self.ground.moon = moon
        self.rocket.launch(START, moon.gravity)
        self.set_process(True)
        touchdown: Touchdown = await self.rocket.touched_down
        self.set_process(False)
        left, right = self.ground.pad()
        if not left.x <= touchdown.x <= right.x:
            self.status.text = "You missed the pad. Press Enter."
        elif touchdown.speed > SAFE_SPEED:
            self.status.text = "Too fast! Press Enter."
        else:
            self.status.text = f"Landed, with {touchdown.fuel:.1f} s of fuel. Press Enter."
            return True
        return False

    def _process(self, delta: float) -> None:
        title = self.ground.moon.title if self.ground.moon else ""
        speed = self.rocket.velocity.length()
        self.status.text = (
            f"{title}\nSpeed {speed:.0f} of {SAFE_SPEED}\nFuel {self.rocket.fuel:.1f}"
        )

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_accept"):
            self.accepted.emit()
