#pragma once

#include "app/python/bindings/bound_class.h"
#include "model/match/match.h"

namespace tf::python {

/// threefronts.Game, which _core.pyi describes.
struct HeldGame
{
    Match played;
    std::optional<qint64> ms;

    const Match &match() const { return played; }
    HeldGame copy() const { return {played.copy(), ms}; }
};

void defineGame(py::module_ &module);

} // namespace tf::python

template <>
class pybind11::detail::type_caster<tf::python::HeldGame>
    : public tf::python::InitialisedCaster<tf::python::HeldGame>
{
};
