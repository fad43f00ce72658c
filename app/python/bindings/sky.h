#pragma once

#include <pybind11/pybind11.h>

namespace tf::python {

void defineSky(pybind11::module_ &module);

} // namespace tf::python
