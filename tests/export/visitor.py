"""An autoload that plays a release by clicks, knowing only its groups and input actions."""

import os
import traceback
from types import BuiltinFunctionType

from godot import (
    MOUSE_BUTTON_LEFT,
    Input,
    InputEventAction,
    InputEventMouseButton,
    Node,
    RenderingServer,
    TranslationServer,
    exposed,
)

_MOST_TURNS = 150


@exposed
class Visitor(Node):
    async def _ready(self):
        self.process_mode = Node.PROCESS_MODE_ALWAYS
        try:
            TranslationServer.set_locale("en")
            RenderingServer.render_loop_enabled = False  # Software rendering is slow.
            await self._wait(1)
            await getattr(self, os.environ["VISIT"])()
            await self._wait(2)
            if picture := os.environ.get("PICTURE"):
                await self._photograph(picture)
        except Exception:
            traceback.print_exc()
        else:
            print("VISITED")
        self.get_tree().quit()

    async def unbolt(self):
        for _ in self._turns_until_empty("bolts"):
            (bolt,) = await self._hinted()
            await self._wait(1)  # The turntable brings it round.
            tool = next(tool for tool in self._group("tools") if tool.color == bolt.color)
            await self._click(tool.get_global_rect().get_center())
            await self._click(self._place_of(bolt))

    async def wood_bolts(self):
        for _ in self._turns_until_empty("planks"):
            hinted = sorted(await self._hinted(), key=lambda node: node.is_in_group("holes"))
            for place in [self._place_of(node) for node in hinted]:
                await self._click(place)
            await self._wait(5)

    async def purr_clean(self):
        camera = self.get_viewport().get_camera_3d()
        clear_of_hud = self.get_viewport().get_visible_rect().grow(-110)
        for _ in self._turns_until_empty("mess"):
            seen = [
                self._place_of(mess)
                for mess in self._group("mess")
                if not camera.is_position_behind(mess.global_position)
            ]
            if reachable := [place for place in seen if clear_of_hud.has_point(place)]:
                await self._click(reachable[0])
                await self._wait(5)
            await self._press("look_left", 0.4)
            if not reachable:
                await self._press("move_forward", 0.3)

    async def look(self):
        assert self._group("planks") or self._group("bolts") or self._group("mess")
        TranslationServer.set_locale("zh_CN")
        assert self.tr("Undo") == "撤销"

    async def find_compiled_rules(self):
        from scripts.rules.home.saving import read_home
        from scripts.rules.wood_bolts.physics.contact import solve

        assert all(isinstance(each, BuiltinFunctionType) for each in (read_home, solve))

    async def shop(self):
        await self._press("shop")
        await self._wait(1)
        buttons = self.get_tree().root.find_children("*", "Button", True, False)
        on_sale = [each for each in buttons if each.text == "Unlock" and each.is_visible_in_tree()]
        await self._click(on_sale[0].get_global_rect().get_center())

    async def _photograph(self, file):
        RenderingServer.render_loop_enabled = True
        for _ in range(3):
            await RenderingServer.frame_post_draw
        self.get_viewport().get_texture().get_image().save_png(file)

    def _turns_until_empty(self, group):
        assert self._group(group), f"the game shows no {group}"
        for turn in range(_MOST_TURNS):
            if not self._group(group):
                return
            yield turn
        raise AssertionError(f"{len(self._group(group))} {group} are left")

    def _group(self, name):
        return list(self.get_tree().get_nodes_in_group(name))

    def _place_of(self, node):
        return self.get_viewport().get_camera_3d().unproject_position(node.global_position)

    async def _wait(self, seconds):
        await self.get_tree().create_timer(seconds).timeout

    async def _hinted(self):
        await self._press("hint")
        await self._wait(0.5)
        return self._group("hinted")

    async def _press(self, action, seconds=0.05):
        await self._tap(InputEventAction, seconds, action=action)

    async def _click(self, place):
        position = self.get_viewport().get_final_transform() * place
        await self._tap(
            InputEventMouseButton, 0.05, button_index=MOUSE_BUTTON_LEFT, position=position
        )
        await self._wait(0.5)

    async def _tap(self, kind, seconds, **properties):
        for pressed in (True, False):
            event = kind()
            for name, value in {**properties, "pressed": pressed}.items():
                setattr(event, name, value)
            Input.parse_input_event(event)
            await self._wait(seconds if pressed else 0.05)
