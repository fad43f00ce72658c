#pragma once

#include "app/python/bindings/conversions.h"

namespace tf::python {

void defineAgent(py::module_ &module);

} // namespace tf::python
