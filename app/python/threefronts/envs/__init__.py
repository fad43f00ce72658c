"""PettingZoo and Gymnasium environments. They need the `rl` extra."""
import gymnasium

for _title, _version in (("EvoPawness", 0), ("Battleship", 0),
                         ("Betelgeuse", 0), ("Betelgeuse", 1)):
    _module = f"threefronts.envs.{_title.lower()}_v{_version}"
    gymnasium.register(f"threefronts/{_title}-v{_version}",
                       entry_point=f"{_module}:single",
                       vector_entry_point=f"{_module}:vector")
