#pragma once

#include "app/python/bindings/conversions.h"
#include "model/learning/network.h"

#include <string>
#include <vector>

// How networks pass between PyTorch and C++. A matrix is 32-bit floats, row by row. Layers that
// have no weights have no matrix.

namespace tf::python {

/// A dict for each layer and then each head, from which the trainer builds the same network.
py::list layersOf(const learning::Architecture &architecture);
learning::Network networkOf(const learning::Architecture &architecture,
                            const std::vector<std::string> &matrices);
py::list matricesOf(const learning::Network &network);
/// Takes the bytes of a .tfnet file.
py::list matricesIn(const std::string &file, const learning::Architecture &architecture);

} // namespace tf::python
