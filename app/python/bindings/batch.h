#pragma once

#include <pybind11/pybind11.h>

namespace tf::python {

void defineBatch(pybind11::module_ &module);

} // namespace tf::python
