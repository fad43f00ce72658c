#include "app/python/bindings/episode.h"

#include "app/python/bindings/game.h"
#include "app/python/bindings/queries.h"

#include <numeric>

using namespace pybind11::literals;

namespace tf::python {
namespace {

/// A caller's array, borrowed by the buffer protocol so that the module fits any version of NumPy.
template <class Number>
class BorrowedArray
{
public:
    BorrowedArray(const py::buffer &array, int size, const char *typeName)
    {
        if (PyObject_GetBuffer(array.ptr(), &m_buffer, PyBUF_CONTIG | PyBUF_FORMAT) != 0)
            throw py::error_already_set();
        if (m_buffer.format == py::format_descriptor<Number>::format()
            && m_buffer.len == Py_ssize_t(size * sizeof(Number)))
            return;
        PyBuffer_Release(&m_buffer);
        throw py::value_error(
            py::str("expected an array of {} numbers of type {}").format(size, typeName));
    }
    ~BorrowedArray() { PyBuffer_Release(&m_buffer); }
    Q_DISABLE_COPY_MOVE(BorrowedArray)

    std::span<Number> zeroed() const
    {
        const std::span numbers(static_cast<Number *>(m_buffer.buf), m_buffer.len / sizeof(Number));
        std::ranges::fill(numbers, Number{});
        return numbers;
    }

private:
    Py_buffer m_buffer{};
};

void observe(const Episode &self, qint64 seat, const py::buffer &observation,
             const py::buffer &mask)
{
    const std::vector<int> shape = self.encoding().shape();
    const int size = std::reduce(shape.begin(), shape.end(), 1, std::multiplies());
    const BorrowedArray<float> features(observation, size, "float32");
    const BorrowedArray<std::int8_t> flags(mask, self.encoding().choiceCount(), "int8");
    self.observe(seatIn(self.match(), seat), features.zeroed(), flags.zeroed());
}

Episode resumed(Match match, const std::vector<int> &draft)
{
    Episode episode(std::move(match));
    for (const int choice : draft)
        valueOf(episode.choose(choice));
    return episode;
}

} // namespace

void defineEpisode(py::module_ &module)
{
    auto type = bindClass<Episode>(module, "Episode",
                                   "A game played by numbered choices, and seen as arrays.");
    addQueries(type);
    type.def(py::init([](const HeldGame &game) { return Episode(game.played.copy()); }), "game"_a);
    type.def_property_readonly(
        "shape", [](const Episode &self) { return py::tuple(py::cast(self.encoding().shape())); });
    type.def_property_readonly("choice_count",
                               [](const Episode &self) { return self.encoding().choiceCount(); });
    type.def("observe", observe, "seat"_a, "observation"_a, "mask"_a);
    type.def("choose", [](Episode &self, int choice) { valueOf(self.choose(choice)); }, "choice"_a);
    type.def(
        "play", [](Episode &self, const QString &action) { valueOf(self.play(action)); },
        "action"_a);
    type.def("game", [](const Episode &self) { return HeldGame{self.match().copy()}; });

    using Pickle = std::pair<py::bytes, std::vector<int>>;
    addState(
        type, [](const Episode &self) { return Pickle(pickled(self.match()), self.draft()); },
        [](const Pickle &state) { return resumed(unpickled(state.first), state.second); },
        [](const Episode &self) { return resumed(self.match().copy(), self.draft()); });
}

} // namespace tf::python
