"""Every released name that has moved, with the place where it is now."""

# A whole module. A name in it that was also renamed has a row in NAMES as well.
MODULES = {
    "scripts.app.device": "scripts.services.device",
    "scripts.app.display": "scripts.services.display",
    "scripts.app.overlays": "scripts.ui.overlays",
    "scripts.app.profile": "scripts.services.profile",
    "scripts.app.puzzle_flow": "scripts.puzzle.puzzle_flow",
    "scripts.app.puzzle_view": "scripts.puzzle.puzzle_view",
    "scripts.app.scheduler": "scripts.services.scheduler",
    "scripts.app.settings": "scripts.services.settings",
    "scripts.app.sound": "scripts.services.sound",
    "scripts.rules.profile.document": "scripts.compatibility.document",
    "scripts.rules.puzzle.choice": "scripts.rules.puzzle.puzzle_id",
    "scripts.rules.unbolt.rigging": "scripts.rules.unbolt.generator_v1.fitting",
    "scripts.rules.wood_bolts.lattice": "scripts.rules.wood_bolts.generator_v1.lattice",
    "scripts.rules.wood_bolts.memo": "scripts.rules.wood_bolts.settle_cache",
    "scripts.rules.wood_bolts.outlook": "scripts.rules.wood_bolts.estimates",
    "scripts.rules.wood_bolts.sketch": "scripts.rules.wood_bolts.generator_v1.sketch",
}

# One name, as "module.name". Its old module may still exist, or be gone.
NAMES = {
    "scripts.rules.fields.shown": "scripts.rules.fields.printable_name",
    "scripts.rules.puzzle.choice.Choice": "scripts.rules.puzzle.puzzle_id.PuzzleId",
    "scripts.rules.unbolt.lessons.due": "scripts.rules.unbolt.lessons.next_lesson",
    "scripts.rules.unbolt.lessons.shown_by": "scripts.rules.unbolt.lessons.learnt_in",
    "scripts.rules.unbolt.memory.recalled": "scripts.rules.unbolt.memory.saved_names",
    "scripts.rules.unbolt.memory.remembering": "scripts.rules.unbolt.memory.with_saved_names",
    "scripts.rules.unbolt.rigging.rig": "scripts.rules.unbolt.generator_v1.fitting.fit_puzzle",
    "scripts.rules.unbolt.solver.Reach": "scripts.rules.unbolt.reach.Reach",
    "scripts.rules.unbolt.solver.T": "scripts.rules.jobs.T",
    "scripts.rules.unbolt.solver.Work": "scripts.rules.jobs.Sliced",
    "scripts.rules.unbolt.solver.greedy_changes": (
        "scripts.rules.unbolt.generator_v1.search.greedy_changes"
    ),
    "scripts.rules.unbolt.solver.is_solvable": "scripts.rules.unbolt.reach.is_solvable",
    "scripts.rules.unbolt.solver.moves_of": "scripts.rules.unbolt.solver.moves_for_tools",
    "scripts.rules.unbolt.solver.reach_of": "scripts.rules.unbolt.reach.reach_of",
    "scripts.rules.unbolt.solver.reaches": "scripts.rules.unbolt.reach.reach_by_tool",
    "scripts.rules.unbolt.solver.sweep": "scripts.rules.unbolt.reach.remove_reachable",
    "scripts.rules.wood_bolts.hints.Adviser": "scripts.rules.wood_bolts.hints.HintFinder",
    "scripts.rules.wood_bolts.level_file.LEVEL_COUNT": (
        "scripts.compatibility.level_count.LEVEL_COUNT"
    ),
    "scripts.rules.wood_bolts.memo.Memo": "scripts.rules.wood_bolts.settle_cache.SettleCache",
    "scripts.rules.wood_bolts.motion.Left": "scripts.rules.wood_bolts.motion.LeftScreen",
    "scripts.rules.wood_bolts.outlook.Outlook": "scripts.rules.wood_bolts.estimates.MoveEstimates",
    "scripts.rules.wood_bolts.sketch.stack": (
        "scripts.rules.wood_bolts.generator_v1.sketch.stack_planks"
    ),
    "scripts.rules.wood_bolts.solver.position": "scripts.rules.wood_bolts.solver.position_key",
    "scripts.rules.wood_bolts.state.members": "scripts.rules.wood_bolts.state.holes_in",
}

# The engine has no such table, so the old path holds a scene that only inherits the new one.
SCENES = {
    "res://scenes/app/puzzle_flow.tscn": "res://scenes/puzzle/puzzle_flow.tscn",
}
