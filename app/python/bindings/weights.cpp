#include "app/python/bindings/weights.h"

#include "model/learning/weight_file.h"

#include <algorithm>
#include <cmath>
#include <cstring>

using namespace pybind11::literals;

namespace tf::python {

py::list layersOf(const learning::Architecture &architecture)
{
    py::list layers;
    for (const learning::Layer &layer : architecture.layers())
        layers.append(py::dict("kind"_a = learning::kindName(layer.kind), "name"_a = layer.name,
                               "rows"_a = layer.weightRows, "width"_a = layer.width,
                               "sources"_a = layer.sources));
    for (const learning::Head &head : architecture.heads())
        layers.append(py::dict("kind"_a = "head", "name"_a = head.name, "rows"_a = head.outputs,
                               "width"_a = architecture.layers().back().width,
                               "sources"_a = py::list()));
    return layers;
}

learning::Network networkOf(const learning::Architecture &architecture,
                            const std::vector<std::string> &matrices)
{
    learning::Network network(architecture);
    std::vector<std::span<float>> places;
    for (learning::Matrix &matrix : network.weights().matrices) {
        if (matrix.rows() > 0)
            places.push_back(matrix.values());
    }
    if (matrices.size() != places.size())
        throw py::value_error(py::str("expected {} matrices").format(places.size()));
    for (std::size_t index = 0; index < places.size(); ++index) {
        const std::span values = places[index];
        if (matrices[index].size() != values.size_bytes())
            throw py::value_error(
                py::str("matrix {} must have {} 32-bit numbers").format(index, values.size()));
        std::memcpy(values.data(), matrices[index].data(), values.size_bytes());
        if (!std::ranges::all_of(values, [](float weight) { return std::isfinite(weight); }))
            throw py::value_error(
                py::str("matrix {} has a weight that is not finite").format(index));
    }
    return network;
}

py::list matricesOf(const learning::Network &network)
{
    py::list matrices;
    for (const learning::Matrix &matrix : network.weights().matrices) {
        if (const std::span values = matrix.values(); !values.empty())
            matrices.append(
                py::bytes(reinterpret_cast<const char *>(values.data()), values.size_bytes()));
    }
    return matrices;
}

py::list matricesIn(const std::string &file, const learning::Architecture &architecture)
{
    return matricesOf(
        valueOf(learning::decodeNetwork(QByteArray::fromStdString(file), architecture)));
}

} // namespace tf::python
