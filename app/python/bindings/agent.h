#pragma once

#include "app/python/bindings/bound_class.h"

namespace tf::python {

void defineAgent(py::module_ &module);

} // namespace tf::python
