#pragma once

#include "app/python/bindings/bound_class.h"
#include "model/match/episode.h"

namespace tf::python {

/// Raises a ValueError unless the game has that encoding.
void checkVersion(const Game &game, int version);

void defineEpisode(py::module_ &module);

} // namespace tf::python

template <>
class pybind11::detail::type_caster<tf::Episode> : public tf::python::InitialisedCaster<tf::Episode>
{
};
