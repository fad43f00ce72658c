"""Copies and pickles the C++ classes, with whatever a subclass adds."""
import copy
import copyreg
from typing import Any


def _slots_of(instance: object) -> dict[str, Any]:
    names = getattr(copyreg, "_slotnames")(type(instance))
    return {name: getattr(instance, name)
            for name in names if hasattr(instance, name)}


def _blank_like(instance: Any) -> Any:
    kind: Any = type(instance)
    return kind.__new__(kind)


def make_copyable(base: Any) -> None:
    """Takes a class that the bindings have given a state."""
    get_plain, set_plain = base.__getstate__, base.__setstate__

    def __getstate__(self: Any) -> Any:
        if type(self) is base:
            return get_plain(self)
        return (self._plain_copy(), dict(getattr(self, "__dict__", {})),
                _slots_of(self))

    def __setstate__(self: Any, state: Any) -> None:
        if not isinstance(state, tuple) or len(state) != 3:
            set_plain(self, state)
            return
        plain, attributes, slots = state
        set_plain(self, plain)
        if attributes:
            vars(self).update(attributes)
        for name, value in slots.items():
            setattr(self, name, value)

    def __reduce_ex__(self: Any, protocol: int) -> Any:
        # What protocol 2 reduces to can be written in the older ones too.
        return object.__reduce_ex__(self, max(protocol, 2))

    def __copy__(self: Any) -> Any:
        if type(self) is base:
            return self._plain_copy()
        twin = _blank_like(self)
        twin.__setstate__(self.__getstate__())
        return twin

    def __deepcopy__(self: Any, memo: dict[int, Any]) -> Any:
        if type(self) is base:
            return self._plain_copy()
        twin = memo[id(self)] = _blank_like(self)
        twin.__setstate__(copy.deepcopy(self.__getstate__(), memo))
        return twin

    for method in (__getstate__, __setstate__, __reduce_ex__, __copy__,
                   __deepcopy__):
        setattr(base, method.__name__, method)
