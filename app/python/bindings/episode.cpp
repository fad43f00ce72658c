#include "app/python/bindings/episode.h"

#include "app/python/bindings/borrowed_array.h"
#include "app/python/bindings/game.h"
#include "app/python/bindings/queries.h"

using namespace pybind11::literals;

namespace tf::python {
namespace {

void observe(const Episode &self, qint64 seat, const py::buffer &observation,
             const py::buffer &mask)
{
    const BorrowedArray<float> features(observation, self.encoding().observationSize(), "float32");
    const BorrowedArray<std::int8_t> flags(mask, self.encoding().choiceCount(), "int8");
    self.observe(seatIn(self.match(), seat), features.zeroed(), flags.zeroed());
}

Episode resumed(Match match, int version, const std::vector<int> &draft)
{
    checkVersion(match.game(), version);
    Episode episode(std::move(match), version);
    for (const int choice : draft)
        valueOf(episode.choose(choice));
    return episode;
}

} // namespace

void checkVersion(const Game &game, int version)
{
    if (version < 0 || version >= std::ssize(game.encodings))
        throw py::value_error(py::str("{} has no encoding of version {}; its latest is {}")
                                  .format(game.title, version, game.encodings.size() - 1));
}

void defineEpisode(py::module_ &module)
{
    auto type = bindClass<Episode>(module, "Episode",
                                   "A game played by numbered choices, and seen as arrays.");
    addQueries(type);
    type.def(py::init([](const HeldGame &game, int version) {
                 return resumed(game.played.copy(), version, {});
             }),
             "game"_a, "version"_a = 0);
    type.def_property_readonly("version", &Episode::version);
    type.def_property_readonly(
        "shape", [](const Episode &self) { return py::tuple(py::cast(self.encoding().shape())); });
    type.def_property_readonly("choice_count",
                               [](const Episode &self) { return self.encoding().choiceCount(); });
    type.def("observe", observe, "seat"_a, "observation"_a, "mask"_a);
    type.def(
        "lead",
        [](const Episode &self, qint64 seat) { return self.lead(seatIn(self.match(), seat)); },
        "seat"_a);
    type.def(
        "action_after",
        [](const Episode &self, int choice) { return valueOf(self.actionAfter(choice)); },
        "choice"_a);
    type.def("choose", [](Episode &self, int choice) { valueOf(self.choose(choice)); }, "choice"_a);
    type.def(
        "play", [](Episode &self, const QString &action) { valueOf(self.play(action)); },
        "action"_a);
    type.def("game", [](const Episode &self) { return HeldGame{self.match().copy()}; });

    // The version goes with the draft. The first has none, so that its pickles stay as they were.
    using Draft = std::vector<int>;
    using Pickle = std::pair<py::bytes, std::variant<Draft, std::pair<int, Draft>>>;
    addState(
        type,
        [](const Episode &self) {
            return self.version() == 0
                       ? Pickle(pickled(self.match()), self.draft())
                       : Pickle(pickled(self.match()), std::pair(self.version(), self.draft()));
        },
        [](const Pickle &state) {
            const auto *first = std::get_if<Draft>(&state.second);
            const auto [version, draft] = first ? std::pair(0, *first) : std::get<1>(state.second);
            return resumed(unpickled(state.first), version, draft);
        },
        [](const Episode &self) {
            return resumed(self.match().copy(), self.version(), self.draft());
        });
}

} // namespace tf::python
