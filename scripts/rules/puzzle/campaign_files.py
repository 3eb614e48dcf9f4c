"""Where a game's campaign levels are. Each path is relative to the project's folder."""


def campaign_folder(section: str) -> str:
    return f"assets/levels/{section}"


def campaign_file(section: str, number: int) -> str:
    return f"{campaign_folder(section)}/{number:02}.json"
